/* The solver against brute force, on random tiny games. */
#include "ai/grid/solve/grid_solver.h"
#include "ai/grid/solve/prover.h"
#include "base/memory.h"
#include "brute_force.h"
#include "grid/file/load.h"
#include "grid/file/write.h"
#include "grid/notation.h"
#include "support/random_rules.h"
#include "support/testing.h"

#include <stdlib.h>

enum { GAMES = 150, MOST_STATES = 3000, WORK = 400000, LONGEST_GAME = 14 };

/* One line is taken from each list; a mix that does not load is dropped. */
typedef const char *const Menu[10];

static Menu ANY_GAMES[] = {
    {"[board]\nB.\n..\n.R", "[board]\nB..\n..R", "[board]\n.B.\n...\n.R.",
     "[board]\nBB\n..\nRR", "[board]\nBK . B\n. . .\nR . RK",
     "[board]\nB..\n.X.\n..R", "[board]\nBR.\n.RB", "[board]\nB...\n.R.R"},
    {"[piece king]"},
    {"", "", "royal = yes", "hand = 1"},
    {"[piece man]"},
    {"", "hand = 1", "hand = 2", "becomes = king"},
    {"[move]"},
    {"", "directions = orthogonal", "directions = forward, sideways",
     "directions = sideways", "directions = (1,0), (0,1), (-1,-1)"},
    {"", "", "onto = empty, enemy", "captures = adjacent", "distance = die",
     "distance = until-blocked", "leaves = wall", "then = other",
     "onto = empty, enemy\npush = yes"},
    {"[move other]"},
    {"side = none", "side = none", "from = hand", "from = hand\nfor = king",
     "puts = wall", "copy = yes", "directions = diagonal\nonto = enemy",
     "directions = orthogonal\ncaptures = adjacent\ncaptured = converted",
     "from = hand\nneeds = support"},
    {"[turn]\ndie = 2"},
    {"", "", "", "moves = 2", "moves = 1, 2", "moves = 1, 2, 1, 1, 2",
     "moves = 2, 2, 1", "moves = die"},
    {"", "", "chain = optional", "must-capture = yes", "place-first = yes"},
    {"[end]"},
    {"", "goal = none", "goal = none\nline = 3", "goal-pieces = all",
     "goal = none\nmin-pieces = 1", "goal = none\nline-loses = 2",
     "goal = A2\nmin-pieces = 1"},
    {"", "", "stuck = win", "stuck = draw", "stuck = pass"},
    {"", "repetitions = 2", "repetitions = 3"},
    {"", "", "", "quiet-turns = 2", "quiet-turns = 3", "quiet-turns = 6"}};

/* So cramped that boards keep coming back, and history decides the result. */
static Menu CIRCLING_GAMES[] = {
    {"[board]\nBXR\n.X.\n.XX\n.XX", "[board]\nBX\n.X\n.X\n.R",
     "[board]\nB..XR\nX..X.", "[board]\nB..R.", "[board]\nB.\n..\n.R",
     "[board]\n.B.\nXXX\n.R.", "[board]\nBB.R.R", "[board]\nB..\n..R"},
    {"[move]\ndirections = orthogonal"},
    {"", "", "onto = empty, enemy", "captures = adjacent\ncaptured = converted",
     "[move drop]\nfrom = hand\nto = B1\n[move take]\nonto = enemy"},
    {"[turn]"},
    {"", "", "moves = 2", "moves = 1, 1, 1, 1, 2", "moves = 2, 2, 2, 1",
     "moves = 1, 1, 2, 2, 1", "moves = 2, 2, 2, 2, 2, 3"},
    {"[end]\nred-goal = none"},
    {"blue-goal = far-row", "blue-goal = none", "blue-goal = A2",
     "blue-goal = none\nmin-pieces = 1", "blue-goal = none\nline = 2"},
    {"", "stuck = win", "stuck = pass"},
    {"repetitions = 2", "repetitions = 2", "repetitions = 3"},
    {"", "", "quiet-turns = 3", "quiet-turns = 7"}};

static RuleSpec spec;
static GridGame game;
static Truth truth;
static Solution solution;

/* How often an answer could be checked in full, and how often it was missing.
 */
static size_t checked[RESULT_DRAW + 1], missed;

static void expect(bool holds, const char *what) {
    if (holds)
        return;
    Text story = {0};
    spec_write(&spec, &story);
    for (size_t i = 0; i < game.length; i++)
        text_addf(&story, " %s", grid_action_name(game.actions[i]).chars);
    fail_msg("Wrong %s (%s in %u) after:\n%s", what,
             result_word(solution.value), solution.length, story.chars);
}

static bool is_known(unsigned length) {
    return length < NO_FORCED_WIN && length <= truth.horizon;
}

static const unsigned *truth_after(GridAction action) {
    size_t index = 0;
    while (!grid_action_equal(truth.actions.actions[index], action))
        expect(++index < truth.actions.count, "action");
    return truth.after[index];
}

static bool keeps_value(const unsigned *after) {
    return solution.value == RESULT_DRAW
               ? after[!grid_game_position(&game)->mover] == NO_FORCED_WIN
               : after[winner_of(solution.value)] < NO_FORCED_WIN;
}

static void check_best(void) {
    expect(solution.foremost > 0, "number of best actions");
    const bool is_whole = truth.horizon == NO_FORCED_WIN;
    for (size_t i = 0; i < solution.best.count; i++) {
        const unsigned *after = truth_after(solution.best.actions[i]);
        if (is_whole || solution.value == RESULT_DRAW)
            expect(keeps_value(after), "best action");
        if (i < solution.foremost && solution.value != RESULT_DRAW &&
            is_known(solution.length))
            expect(after[winner_of(solution.value)] + 1 == solution.length,
                   "foremost action");
    }
    size_t keepers = 0;
    for (size_t i = 0; i < truth.actions.count; i++)
        keepers += keeps_value(truth.after[i]);
    if (is_whole && solution.is_complete)
        expect(keepers == solution.best.count, "list of actions");
}

static void check_solution(void) {
    for (Side side = BLUE; side <= RED; side++) {
        const unsigned length = truth.lengths[side];
        if (solution.value == win_for(side))
            expect(is_known(length) ? length == solution.length
                                    : solution.length > truth.horizon,
                   "win");
        else if (solution.value || solution.depends_on_dice)
            expect(length == NO_FORCED_WIN, "denial of a win");
        else
            expect(length > solution.length, "bound");
    }
    if (solution.value)
        check_best();
    expect(solution.value != RESULT_DRAW || !rules_die(game.rules), "draw");
}

static void check_solver(Solver *solver, bool lists_all) {
    solver_solve(
        solver, &game,
        (SolveRequest){.work = WORK, .threads = 1, .lists_all = lists_all},
        &solution);
    check_solution();
    if (truth.horizon == NO_FORCED_WIN || is_known(truth.lengths[BLUE]) ||
        is_known(truth.lengths[RED])) {
        checked[solution.value]++;
        missed += !solution.value && !solution.depends_on_dice;
    }
}

/* The count would answer first, so the search is also tried alone, with a table
 * that is too small. */
static void check_prover(Prover *prover) {
    Puzzle puzzle = puzzle_open(&game);
    prover_take_up(prover, &puzzle, 4000, true);
    prover_search(prover, WORK / 20, NULL);
    solution = (Solution){0};
    solution_read(&solution, &puzzle, NULL);
    check_solution();
    puzzle_close(&puzzle);
}

/* One solver follows the whole game, so what it keeps is tested too. */
static void check_a_game(Random *random) {
    Rules *rules = rules_from_spec(&spec);
    const Position start = rules_start(rules);
    Solver *solver = solver_create();
    Prover *prover = prover_create();
    grid_game_start(&game, rules, &start);
    while (!is_over(game.outcome) && game.length < LONGEST_GAME) {
        brute_force(&game, MOST_STATES, &truth);
        check_solver(solver, random_below(random, 3));
        check_prover(prover);
        play_at_random(&game, random,
                       game.length + 1 + random_below(random, 3));
    }
    prover_free(prover);
    solver_free(solver);
    grid_game_free(&game);
    rules_release(rules);
}

static bool order_from(Menu *menus, size_t count, Random *random) {
    Text file = {0}, error = {0};
    for (size_t i = 0; i < count; i++) {
        const char *line = NULL;
        while (!line)
            line = menus[i][random_below(random, COUNT_OF(menus[i]))];
        text_addf(&file, "%s\n", line);
    }
    const bool loads =
        spec_parse(file.chars, "menu", 1, (Overrides){0}, &spec, &error);
    text_free(&file);
    text_free(&error);
    return loads;
}

static bool order_any(Random *random) {
    return order_from(ANY_GAMES, COUNT_OF(ANY_GAMES), random);
}

static bool order_circling(Random *random) {
    return order_from(CIRCLING_GAMES, COUNT_OF(CIRCLING_GAMES), random);
}

static bool mix_every_key(Random *random) {
    random_spec_2(random, &spec);
    return spec.board.columns * spec.board.rows <= 12;
}

static void check_games(bool (*make_spec)(Random *random), uint64_t seed) {
    Random random = {seed};
    memset(checked, 0, sizeof checked);
    missed = 0;
    for (size_t i = 0; i < GAMES; i++) {
        while (!make_spec(&random))
            continue;
        check_a_game(&random);
    }
    const size_t wins = checked[RESULT_BLUE] + checked[RESULT_RED];
    print_message("%zu wins, %zu draws, %zu left to dice, %zu missed\n", wins,
                  checked[RESULT_DRAW], checked[RESULT_NONE] - missed, missed);
    assert_true(wins > GAMES / 4 && checked[RESULT_DRAW] > GAMES / 20);
    assert_true(missed * 50 <= wins);
}

static void loops_long_turns_and_draw_rules(void **state) {
    (void)state;
    check_games(order_any, 1);
}

static void history_that_bars_the_way(void **state) {
    (void)state;
    check_games(order_circling, 3);
}

static void any_mix_of_keys(void **state) {
    (void)state;
    check_games(mix_every_key, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loops_long_turns_and_draw_rules),
        cmocka_unit_test(history_that_bars_the_way),
        cmocka_unit_test(any_mix_of_keys)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
