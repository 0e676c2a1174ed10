#include "lab/report/match_report.h"

#include "base/unicode.h"
#include "lab/report/figure_table.h"

#include <inttypes.h>
#include <math.h>

const ResultRow RESULT_ROWS[RESULT_ROW_COUNT] = {
    {"Unfinished", "unfinished", RESULT_NONE},
    {"Drawn", "draws", RESULT_DRAW},
    {"Blue won", "blue_wins", RESULT_BLUE},
    {"Red won", "red_wins", RESULT_RED}};

void write_repeats(const Tally *tally, Text *out) {
    if (tally->distinct == tally->compared)
        return;
    text_addf(out,
              " Of %s%s games, %s %s different; the intervals do not count "
              "the repeats.",
              tally->compared < tally->games ? "the first " : "these ",
              count_figure(tally->compared).chars,
              count_figure(tally->distinct).chars,
              tally->distinct == 1 ? "was" : "were");
}

json_t *json_of_string(const char *string) {
    Text printable = {0};
    text_add_printable(&printable, string);
    json_t *value = json_string(text_string(&printable));
    text_free(&printable);
    return value;
}

json_t *json_report_open(uint64_t seed) {
    json_t *digits = json_sprintf("%" PRIu64, seed);
    /* Jansson's own numbers are signed. */
    json_t *number = seed <= INT64_MAX ? json_integer((json_int_t)seed)
                                       : json_incref(digits);
    return json_pack("{so so}", "seed", number, "seed_text", digits);
}

json_t *json_of_interval(Share share) {
    return json_pack("[ff]", floor(share.low * 1e6) / 1e6,
                     ceil(share.high * 1e6) / 1e6);
}

static void add_count(json_t *object, const char *key, uint64_t count) {
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

void json_add_tally(json_t *object, const Tally *tally,
                    const Player players[SIDE_COUNT]) {
    for (Side side = BLUE; side <= RED; side++)
        json_object_set_new(object, side_word(side),
                            json_string(player_name(players[side]).chars));
    add_count(object, "games", tally->games);
    json_t *intervals = json_object(), *endings = json_object();
    for (size_t i = 0; i < RESULT_ROW_COUNT; i++) {
        const ResultRow *row = &RESULT_ROWS[i];
        add_count(object, row->key, tally->results[row->result]);
        json_object_set_new(intervals, row->key,
                            json_of_interval(tally_result(tally, row->result)));
    }
    for (Ending ending = ENDING_NONE + 1; ending < ENDING_COUNT; ending++)
        if (tally->endings[ending])
            add_count(endings, ending_word(ending), tally->endings[ending]);
    json_object_set_new(object, "mean_length",
                        json_real(tally_mean_length(tally)));
    json_object_set_new(object, "intervals", intervals);
    json_object_set_new(object, "endings", endings);
}

static FigureTable table_of_shares(const char *heading) {
    FigureTable table = {.columns = 3};
    add_cell(&table, "%s", heading);
    add_cell(&table, "Games");
    add_cell(&table, "Share (95%% interval)");
    return table;
}

static void add_share(FigureTable *table, const char *label, Share share) {
    add_cell(table, "%s", label);
    add_cell(table, "%s", count_figure(share.hits).chars);
    add_cell(table, "%s", share_figure(share).chars);
}

static void write_shares(const Tally *tally, Text *out) {
    FigureTable table = table_of_shares("Result");
    add_share(&table, "Finished", finished_share(tally));
    for (size_t i = 0; i < RESULT_ROW_COUNT; i++)
        add_share(&table, RESULT_ROWS[i].label,
                  tally_result(tally, RESULT_ROWS[i].result));
    figure_table_write(&table, out);
    table = table_of_shares("Ending");
    for (Ending ending = 0; ending < ENDING_COUNT; ending++)
        if (tally->endings[ending])
            add_share(&table, ending_title(ending),
                      tally_share(tally, tally->endings[ending]));
    figure_table_write(&table, out);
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
    json_t *object = json_report_open(plan->seed);
    json_add_tally(object, tally, plan->players);
    return object;
}
