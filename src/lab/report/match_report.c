#include "lab/report/match_report.h"

#include "base/unicode.h"
#include "lab/report/results.h"
#include "lab/report/sheet.h"

#include <inttypes.h>

static Sheet sheet_of_shares(const char *heading) {
    Sheet sheet = {.columns = 3};
    sheet_add(&sheet, "%s", heading);
    sheet_add(&sheet, "Games");
    sheet_add(&sheet, "Share (95%% interval)");
    return sheet;
}

static void add_share(Sheet *sheet, const char *label, Share share) {
    sheet_add(sheet, "%s", label);
    sheet_add(sheet, "%s", count_figure(share.hits).chars);
    sheet_add(sheet, "%s", share_figure(share).chars);
}

static void write_shares(const Tally *tally, Text *out) {
    Sheet sheet = sheet_of_shares("Result");
    add_share(&sheet, "Finished", finished_share(tally));
    for (size_t i = 0; i < RESULT_ROW_COUNT; i++)
        add_share(&sheet, RESULT_ROWS[i].label,
                  tally_result(tally, RESULT_ROWS[i].result));
    sheet_write(&sheet, out);
    sheet = sheet_of_shares("Ending");
    for (Ending ending = 0; ending < ENDING_COUNT; ending++)
        if (tally->endings[ending])
            add_share(&sheet, ending_label(ending),
                      tally_share(tally, tally->endings[ending]));
    sheet_write(&sheet, out);
}

void match_write(const char *title, const MatchPlan *plan, const Tally *tally,
                 Text *out) {
    text_add(out, "# ");
    text_add_one_line(out, title);
    text_addf(out, "\n%s game%s of %s (Blue) against %s (Red), seed %" PRIu64,
              count_figure(tally->games).chars, plural(tally->games),
              player_name(plan->players[BLUE]).chars,
              player_name(plan->players[RED]).chars, plan->seed);
    if (plan->first_game)
        text_addf(out, ", from game %" PRIu64, plan->first_game);
    text_add(out, ".\n");
    if (tally->games == 0)
        return;
    write_shares(tally, out);
    text_addf(out,
              "\nGames took %.1f actions on average (standard deviation %.1f), "
              "from %" PRIu32 " to %" PRIu32 ".",
              tally_mean_length(tally), tally_length_deviation(tally),
              tally->shortest, tally->longest);
    write_repeats(tally, out);
    text_add(out, "\n");
}

json_t *match_json(const MatchPlan *plan, const Tally *tally) {
    json_t *object = json_pack("{so}", "seed", json_of_seed(plan->seed));
    json_add_tally(object, tally, plan->players);
    return object;
}
