/* parlour check: errors, and slips that load but cannot be meant. */
#include "app/output.h"
#include "app/subcommand.h"
#include "base/memory.h"
#include "base/words.h"
#include "lab/match.h"
#include "lab/warnings.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PIG_GAMES = 200 };

static void try_grid(const Game *game, Tally *tally, Text *warnings) {
    warnings_find(game->grid, tally, warnings);
}

static void try_pig(const Game *game, Tally *tally, Text *warnings) {
    (void)warnings;
    const MatchPlan plan = {.pig = game->pig,
                            .players = {{PLAYER_RANDOM, 0}, {PLAYER_RANDOM, 0}},
                            .games = PIG_GAMES,
                            .max_moves = MOST_MAX_MOVES / PIG_GAMES,
                            .threads = 1};
    match_run(&plan, tally, NULL, NULL);
}

static void (*const TRIALS[])(const Game *game, Tally *tally,
                              Text *warnings) = {
    [GAME_GRID] = try_grid, [GAME_PIG] = try_pig};

static void add_results(const Tally *tally, Text *report) {
    text_addf(report,
              "In %" PRIu64 " random games Blue won %" PRIu64
              " and Red %" PRIu64 ", with %" PRIu64 " drawn and %" PRIu64
              " unfinished. They lasted %.0f actions on average.\n",
              tally->games, tally->results[RESULT_BLUE],
              tally->results[RESULT_RED], tally->results[RESULT_DRAW],
              tally->results[RESULT_NONE], tally_mean_length(tally));
}

static size_t add_warnings(Text *warnings, Text *report) {
    size_t count = 0;
    char *rest = warnings->chars;
    for (const char *line; (line = next_piece(&rest, '\n')) && *line; count++)
        text_addf(report, "warning: %s\n", line);
    return count;
}

static Exit run_check(const Options *options, const Record *record,
                      Text *error) {
    (void)options, (void)error;
    const Game *game = &record->game;
    Tally *tally = allocate(1, sizeof *tally);
    Text warnings = {0}, report = {0};
    TRIALS[game->kind](game, tally, &warnings);
    const size_t count = add_warnings(&warnings, &report);
    if (tally->games > 0)
        add_results(tally, &report);
    if (count > 0)
        text_addf(&report, "The rules of %s load, with %zu warning%s.\n",
                  game_title(game), count, plural(count));
    else
        text_addf(&report,
                  "The rules of %s are in order. 'parlour lab' tells whether "
                  "they make a good game.\n",
                  game_title(game));
    print_paragraphs(text_string(&report), 0);
    text_free(&warnings);
    text_free(&report);
    free(tally);
    return EXIT_DONE;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GAME_OPTIONS,
    .summary = "Look for mistakes in a game's rules",
    .details = "Reports every error, then plays some quick random games and "
               "warns of rules\nthat cannot work as meant. Errors give exit "
               "status 1; warnings alone give 0.",
    .examples = "  parlour check mine.rules\n"
                "  parlour check basic --set end.goal=none\n",
    .run_on_game = run_check};
