#include "lab/checkup/verdict.h"

#include "lab/checkup/criteria.h"
#include "lab/report/results.h"

#include <math.h>

enum { TITLES_IN_VERDICT = 3, CONVINCING_GAMES = 60 };

static void write_titles(const Checkup *checkup, size_t count, Text *out) {
    for (size_t i = 0; i < count && i < TITLES_IN_VERDICT; i++)
        text_addf(out, " %s.", text_string(&checkup->findings[i].title));
}

static void write_pig_health(const PigTable *table, Text *out) {
    text_addf(out,
              "This game looks sound. Under best play whoever starts wins %s, "
              "and the best simple policy is to hold at %s.",
              percent(pig_table_starter_chance(table)).chars,
              count_figure(table->players[table->best].amount).chars);
}

static void write_grid_health(const Checkup *checkup, Text *out) {
    const Tally *tally = &main_trial(checkup)->tally;
    const bool is_convincing = tally->distinct >= CONVINCING_GAMES;
    const double decided = 100 * tally_share(tally, tally_decided(tally)).value;
    text_addf(out,
              "%s Careful players had a winner in %.0f%% of their games%s.",
              is_convincing ? "This game looks sound."
                            : "No serious flaw showed, but in too few games to "
                              "be sure.",
              decided < 100 ? fmin(decided, 99) : decided, /* 100% means all */
              thought_pays(&checkup->evidence.span)
                  ? ", and thinking longer wins more"
                  : "");
}

void write_verdict(const Checkup *checkup, Text *out) {
    const size_t serious = serious_findings(checkup);
    if (serious > 0) {
        text_add(out, "This game needs work.");
        write_titles(checkup, serious, out);
    } else if (checkup->plan.rules) {
        write_grid_health(checkup, out);
        write_titles(checkup, checkup->finding_count, out);
    } else {
        write_pig_health(&checkup->pig, out);
    }
}

static void write_lengths(const Tally *tally, Text *out) {
    const Figure mean =
        count_figure((uint64_t)llround(tally_mean_length(tally)));
    if (tally->shortest == tally->longest)
        text_addf(out, "Every game took %s action%s.\n", mean.chars,
                  plural(tally->longest));
    else
        text_addf(out, "A game took %s actions on average, from %s to %s.\n",
                  mean.chars, count_figure(tally->shortest).chars,
                  count_figure(tally->longest).chars);
}

static void summarise_results(const Trial *trial, Text *out) {
    const Tally *tally = &trial->tally;
    text_addf(out, "%s played itself %s times, and finished %s.\n",
              player_name(trial->plan.subject).chars,
              count_figure(tally->games).chars,
              share_figure(finished_share(tally)).chars);
    text_addf(out, "Blue won %s, Red won %s and %s were drawn.\n",
              share_figure(tally_result(tally, RESULT_BLUE)).chars,
              share_figure(tally_result(tally, RESULT_RED)).chars,
              share_figure(tally_result(tally, RESULT_DRAW)).chars);
    write_lengths(tally, out);
}

void checkup_summary(const Checkup *checkup, Text *out) {
    const Trial *span = &checkup->evidence.span;
    const Share wins = tally_of_decided(&span->tally, span->won);
    summarise_results(main_trial(checkup), out);
    if (wins.total > 0)
        text_addf(out, "%s beat %s in %s of their decided games.\n",
                  player_name(span->plan.subject).chars,
                  player_name(span->plan.opponent).chars,
                  share_figure(wins).chars);
}
