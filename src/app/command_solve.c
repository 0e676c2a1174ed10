/* parlour solve: who wins with best play, and how. */
#include "ai/grid/solve/grid_solver.h"
#include "app/long_run.h"
#include "app/output.h"
#include "base/unicode.h"
#include "grid/english/describe.h"
#include "grid/notation.h"
#include "lab/tally.h"

enum {
    LINE_WORK_PARTS = 4, /* the line may add a quarter to the work */
    LONGEST_WINNING_LINE = 1000,
    LONGEST_DRAWING_LINE = 24
};

/* The end of a game, and what the solver made of it. */
typedef struct {
    GridGame game; /* goes on past `start` with the line of best play */
    size_t start;
    Solution solution;
} Answer;

static void add_actions(const GridAction *actions, size_t count, Text *out) {
    for (size_t i = 0; i < count; i++)
        text_addf(out, " %s", grid_action_name(actions[i]).chars);
    text_add(out, "\n");
}

static void add_ending(const GridGame *game, Text *out) {
    const Result result = game->outcome.result;
    if (result == RESULT_DRAW)
        text_add(out, "The game is drawn. ");
    else
        text_addf(out, "%s has won. ", side_name(winner_of(result)));
    describe_ending(game->rules, grid_game_position(game), game->outcome, out);
    text_add(out, "\n");
}

static void add_unknown(const Answer *answer, Text *out) {
    const Solution *solution = &answer->solution;
    if (solution->depends_on_dice) {
        text_add(out, "Unknown: it depends on the die. No win holds for every "
                      "roll; 'parlour match' measures chances.\n");
        return;
    }
    text_add(out, "Unknown: no proof was found.");
    if (solution->length)
        text_addf(out, " Neither side can force a win within %u action%s.",
                  solution->length, plural(solution->length));
    text_add(out, " Try a larger --effort, a later position or a smaller "
                  "board.\n");
}

static void add_value(const Answer *answer, Text *out) {
    const Solution *solution = &answer->solution;
    if (solution->value == RESULT_DRAW)
        text_add(out, "A draw with best play: neither side can force a win.\n");
    else
        text_addf(out, "%s wins with best play, within %u action%s%s.\n",
                  side_name(winner_of(solution->value)), solution->length,
                  plural(solution->length),
                  rules_die(answer->game.rules) ? ", whatever is rolled" : "");
}

static void add_best(const Answer *answer, Text *out) {
    const Solution *solution = &answer->solution;
    const GridActionList *best = &solution->best;
    const Side mover = position_mover(&answer->game.positions[answer->start]);
    const bool wins = solution->value == win_for(mover);
    if (best->actions[0].kind == GRID_ROLL)
        return;
    text_addf(out, "%s %s:", side_name(mover),
              solution->value == RESULT_DRAW ? "holds the draw with"
              : wins                         ? "wins soonest with"
                                             : "holds out longest with");
    add_actions(best->actions, solution->foremost, out);
    if (wins && best->count > solution->foremost) {
        text_add(out, "And more slowly with:");
        add_actions(best->actions + solution->foremost,
                    best->count - solution->foremost, out);
    }
    if (!solution->is_complete)
        text_addf(out, "Other actions may %s too.\n", wins ? "win" : "draw");
}

static void add_line(const Answer *answer, Text *out) {
    const GridGame *game = &answer->game;
    if (game->length == answer->start)
        return;
    text_add(out, is_over(game->outcome) ? "\nA line of best play:"
                                         : "\nA line of best play begins:");
    add_actions(game->actions + answer->start, game->length - answer->start,
                out);
    if (is_over(game->outcome))
        add_ending(game, out);
}

static void write_answer(const Answer *answer, Text *out) {
    const Solution *solution = &answer->solution;
    if (solution->value == RESULT_NONE) {
        add_unknown(answer, out);
    } else if (!solution->best.count) {
        add_ending(&answer->game, out);
        return;
    } else {
        add_value(answer, out);
        add_best(answer, out);
        add_line(answer, out);
    }
    text_addf(out,
              solution->is_counted ? "\nCounted every position that can "
                                     "follow: %s, with any mirror images.\n"
                                   : "\nLooked at %s positions.\n",
              count_figure(solution->positions).chars);
}

static json_t *json_of_solution(const Solution *solution) {
    json_t *best = json_array();
    for (size_t i = 0; i < solution->best.count; i++)
        json_array_append_new(
            best,
            json_string(grid_action_name(solution->best.actions[i]).chars));
    return json_pack("{ss so sI}", "value",
                     solution->value ? result_word(solution->value) : "unknown",
                     "best", best, "positions",
                     (json_int_t)solution->positions);
}

static void print_answer(const Answer *answer, const char *title,
                         bool is_json) {
    if (is_json) {
        print_json(json_of_solution(&answer->solution));
        return;
    }
    Text text = {0};
    text_add(&text, "# ");
    text_add_one_line(&text, title);
    text_add(&text, "\n");
    write_answer(answer, &text);
    print_paragraphs(text_string(&text), 0);
    text_free(&text);
}

/* Returns false if Ctrl-C was pressed. */
static bool find_answer(Answer *answer, SolveRequest request, bool wants_line) {
    LongRun run = {.parts = 1};
    Solver *solver = solver_create();
    request.cancel = long_run_start(&run, true);
    request.progress = &run.progress;
    solver_solve(solver, &answer->game, request, &answer->solution);
    request.work /= LINE_WORK_PARTS;
    request.progress = NULL;
    if (wants_line && answer->solution.value != RESULT_NONE)
        solver_play_on(solver, &answer->game, request,
                       answer->solution.value == RESULT_DRAW
                           ? LONGEST_DRAWING_LINE
                           : LONGEST_WINNING_LINE);
    solver_free(solver);
    return !long_run_end(&run);
}

static Exit solve(const Options *options, const Record *record, double effort,
                  Text *error) {
    const bool is_json = option_given(options, OPTION_JSON);
    const SolveRequest request = {
        .work = (uint64_t)(effort * USUAL_SOLVER_WORK),
        .threads = (unsigned)option_number(options, OPTION_THREADS, 0),
        .lists_all = true};
    Answer answer = {0};
    record_to_grid_game(record, &answer.game);
    answer.start = answer.game.length;
    const bool is_whole = find_answer(&answer, request, !is_json);
    print_answer(&answer, game_title(&record->game), is_json);
    grid_game_free(&answer.game);
    if (is_whole)
        return EXIT_DONE;
    refuse(error, "Interrupted. That is what had been proved so far.");
    return EXIT_INTERRUPTED;
}

static Exit run_solve(const Options *options, const Record *record,
                      Text *error) {
    double effort;
    if (!read_effort(options, &effort, error))
        return EXIT_BAD_USAGE;
    if (!game_has_board(&record->game)) {
        refuse(error, "Only games on the grid can be solved. For the exact "
                      "chances in Pig, use 'parlour odds'.");
        return EXIT_BAD_USAGE;
    }
    return solve(options, record, effort, error);
}

const Subcommand SOLVE_COMMAND = {
    .name = "solve",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GRID_OPTIONS | TAKES(OPTION_POSITION) | TAKES(OPTION_AFTER) |
               TAKES(OPTION_EFFORT) | TAKES(OPTION_THREADS) |
               TAKES(OPTION_JSON),
    .summary = "Find who wins with best play, and how",
    .details =
        "The answer is proved, or else 'unknown' after about 10 seconds.\n"
        "Endless play is a draw. With a die, only a sure win is an answer.\n",
    .examples = "  parlour solve tic-tac-toe\n"
                "  parlour solve tic-tac-toe --after \"B2 B1\" --json\n",
    .run_on_game = run_solve};
