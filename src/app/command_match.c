/* parlour match: many games between two computer players. */
#include "app/long_run.h"
#include "app/output.h"
#include "app/setup.h"
#include "base/platform/process.h"
#include "lab/report/match_report.h"

#include <inttypes.h>

enum { USUAL_GAMES = 1000 };

static MatchPlan plan_match(const Options *options, const Record *record) {
    MatchPlan plan = {
        .rules = record->game.grid,
        .pig = record->game.pig,
        .players = {{.kind = PLAYER_RANDOM}, {.kind = PLAYER_RANDOM}},
        .seed = option_number(options, OPTION_SEED, random_fresh_seed()),
        .first_game = option_number(options, OPTION_FIRST_GAME, 0),
        .games = option_number(options, OPTION_GAMES, USUAL_GAMES),
        .max_moves =
            (uint32_t)option_number(options, OPTION_MAX_MOVES, USUAL_MAX_MOVES),
        .threads = (unsigned)option_number(options, OPTION_THREADS, 0)};
    if (plan.rules)
        plan.start = record_now(record)->state.grid;
    else
        plan.pig_start = record_now(record)->state.pig;
    return plan;
}

static bool print_row(uint64_t number, const GameRecord *game) {
    const bool ended = is_over(game->outcome);
    return printf("%" PRIu64 ",%s,%" PRIu32 ",%s\n", number,
                  ended ? result_word(game->outcome.result) : "unfinished",
                  game->length,
                  ended ? ending_word(game->outcome.ending) : "max-moves") > 0;
}

static void start_csv(const Options *options, MatchPlan *plan) {
    announce_seed(options, plan->seed);
    /* A game of thought is worth showing as soon as it is done. */
    if (match_has_thought(plan))
        setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    puts("game,result,length,ending");
    plan->on_game = print_row;
}

static void print_results(const Options *options, const char *title,
                          const MatchPlan *plan, const Tally *tally) {
    if (option_given(options, OPTION_JSON)) {
        print_json(match_json(plan, tally));
    } else if (!plan->on_game) {
        Text text = {0};
        match_write(title, plan, tally, &text);
        print_paragraphs(text_string(&text), 0);
        text_free(&text);
    }
}

static Exit explain_interruption(const MatchPlan *plan, const Tally *tally,
                                 Text *error) {
    refuse(error,
           "Interrupted after %" PRIu64 " of %" PRIu64 " games. For the rest, "
           "use --seed %" PRIu64 " --first-game %" PRIu64 " --games %" PRIu64
           ".",
           tally->games, plan->games, plan->seed,
           plan->first_game + tally->games, plan->games - tally->games);
    return EXIT_INTERRUPTED;
}

static Exit play_match(const Options *options, const char *title,
                       MatchPlan *plan, Text *error) {
    Tally tally = {0};
    LongRun run = {.parts = 1};
    const bool is_csv = option_given(options, OPTION_CSV);
    const atomic_bool *cancel =
        long_run_start(&run, !(is_csv && is_terminal(stdout)));
    if (is_csv)
        start_csv(options, plan);
    const bool needs_solution = plan->players[BLUE].kind == PLAYER_OPTIMAL ||
                                plan->players[RED].kind == PLAYER_OPTIMAL;
    PigSolution *solution =
        needs_solution ? pig_solve(plan->pig, cancel) : NULL;
    plan->solution = solution;
    if (!is_cancelled(cancel))
        match_run(plan, &tally, &run.progress, cancel);
    pig_solution_free(solution);
    const bool was_interrupted = long_run_end(&run);
    print_results(options, title, plan, &tally);
    if (was_interrupted && tally.games < plan->games)
        return explain_interruption(plan, &tally, error);
    return EXIT_DONE;
}

static Exit run_match(const Options *options, const Record *record,
                      Text *error) {
    MatchPlan plan = plan_match(options, record);
    const Exit status =
        setup_seats(options, &record->game, false, plan.players, error);
    return status == EXIT_DONE
               ? play_match(options, game_title(&record->game), &plan, error)
               : status;
}

const Subcommand MATCH_COMMAND = {
    .name = "match",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = LONG_RUN_OPTIONS | TAKES(OPTION_BLUE) | TAKES(OPTION_RED) |
               TAKES(OPTION_GAMES) | TAKES(OPTION_FIRST_GAME),
    .summary = "Play many games between two computer players",
    .details =
        "Both players are random unless you seat others. A game depends only\n"
        "on the seed and its number, so any number of threads gives the same\n"
        "results, and --first-game splits a run. Ctrl-C reports what is "
        "done.\n",
    .examples =
        "  parlour match breakthrough --games 100000\n"
        "  parlour match flank --blue easy --red guard --games 20 --seed 1\n"
        "  parlour match pig --blue optimal --red hold:20 --csv\n",
    .run_on_game = run_match};
