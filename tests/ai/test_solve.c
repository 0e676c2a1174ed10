/* The solver on games whose answers are known. */
#include "ai/grid/solve/grid_solver.h"
#include "bout.h"
#include "grid/notation.h"
#include "grid/strategy.h"
#include "support/testing.h"

#define TIC_TAC_TOE "extends = tic-tac-toe\n"

/* Blue has to walk to A4, while Red can only wait. */
#define WALK                                                                   \
    "[board]\nBXR\n.X.\n.XX\n.XX\n[move]\ndirections = orthogonal\n"           \
    "[end]\nblue-goal = A4\nred-goal = none\n"

#define SMALL_BREAKTHROUGH                                                     \
    "extends = breakthrough\n[board]\nBBBB\n....\n....\n....\nRRRR\n"

static Bout bout;
static Solver *solver;
static Solution solution;

static const SolveRequest USUAL = {
    .work = 16000000, .threads = 1, .lists_all = true};

static int put_away(void **state) {
    (void)state;
    solver_free(solver);
    solver = NULL;
    bout_free(&bout);
    return 0;
}

static Result solve_afresh(SolveRequest request) {
    solver_free(solver);
    solver = solver_create();
    solver_solve(solver, &bout.game, request, &solution);
    return solution.value;
}

static Result solve(const char *rules_text, const char *actions) {
    if (solver)
        put_away(NULL);
    bout = bout_start(rules_text);
    bout_play(&bout, actions);
    return solve_afresh(USUAL);
}

static void assert_best(const char *expected) {
    Text best = {0};
    for (size_t i = 0; i < solution.best.count; i++)
        text_addf(&best, "%s%s", i ? " " : "",
                  grid_action_name(solution.best.actions[i]).chars);
    assert_string_equal(text_string(&best), expected);
    text_free(&best);
}

static void tic_tac_toe_is_a_draw_of_5478_positions(void **state) {
    (void)state;
    assert_int_equal(solve(TIC_TAC_TOE, ""), RESULT_DRAW);
    assert_int_equal(solution.positions, 5478);
    assert_int_equal(solution.best.count, 9);
    assert_int_equal(solve(TIC_TAC_TOE, "A1"), RESULT_DRAW);
    assert_best("B2");
}

static void the_quickest_win_and_slowest_loss_come_first(void **state) {
    (void)state;
    assert_int_equal(solve(TIC_TAC_TOE, "B2 B1 A1 A2"), RESULT_BLUE);
    assert_best("C3 C1 A3");
    assert_int_equal(solution.foremost, 1);
    assert_int_equal(solve(TIC_TAC_TOE, "B2 B1 A1"), RESULT_BLUE);
    assert_best("C3 C1 A2 C2 A3 B3");
    assert_int_equal(solution.length, 4);
}

static void a_win_never_goes_round_in_a_circle(void **state) {
    (void)state;
    assert_int_equal(solve(WALK, "A1-A2 C1-C2"), RESULT_BLUE);
    assert_best("A2-A3");
    assert_false(solution.is_complete);
}

static void endless_play_is_a_draw(void **state) {
    (void)state;
    assert_int_equal(solve(WALK "goal-pieces = 2", ""), RESULT_DRAW);
}

static void a_win_must_come_before_the_quiet_turns_run_out(void **state) {
    (void)state;
    assert_int_equal(solve(WALK "quiet-turns = 5", ""), RESULT_BLUE);
    assert_int_equal(solve(WALK "quiet-turns = 4", ""), RESULT_DRAW);
    assert_int_equal(solve(WALK "quiet-turns = 8", "A1-A2 C1-C2"), RESULT_BLUE);
    assert_best("A2-A3");
    assert_true(solution.is_complete);
}

static void earlier_positions_can_bar_the_way_to_a_win(void **state) {
    (void)state;
    const char *there_and_back = "A1-A2 C1-C2 A2-A3 C2-C1 A3-A2";
    assert_int_equal(solve(WALK "repetitions = 3", "A1-A2 C1-C2 A2-A3 C2-C1"),
                     RESULT_BLUE);
    assert_best("A3-A4 A3-A2");
    assert_int_equal(solve(WALK "repetitions = 2", "A1-A2 C1-C2 A2-A3 C2-C1"),
                     RESULT_BLUE);
    assert_best("A3-A4");
    assert_int_equal(solve(WALK "repetitions = 3", there_and_back),
                     RESULT_BLUE);
    bout_play(&bout, "C1-C2 A2-A1 C2-C1");
    assert_int_equal(solve_afresh(USUAL), RESULT_DRAW);
}

static void with_a_die_only_a_sure_win_is_an_answer(void **state) {
    (void)state;
    assert_int_equal(solve(TIC_TAC_TOE "[turn]\nmoves = die", ""), RESULT_NONE);
    assert_true(solution.depends_on_dice);
    assert_int_equal(solve("[board]\nBX\n.X\n.X\n.R\n[move]\ndirections = "
                           "forward\n[turn]\nmoves = die\n[end]\nstuck = pass",
                           ""),
                     RESULT_BLUE);
}

static void a_plug_in_is_solved_as_its_rules_file_is(void **state) {
    (void)state;
    static parlour_rules narrow;
    narrow = BASIC_RULES;
    narrow.start = "B1/2/2/2/2/2/2/1R r";
    solve("[board]\nB.\n..\n..\n..\n..\n..\n..\n.R\n[turn]\nfirst = red", "");
    const Result value = solution.value;
    const uint32_t length = solution.length;
    put_away(NULL);
    bout = bout_start_with(rules_from_functions(&narrow, NULL));
    assert_int_not_equal(value, RESULT_NONE);
    assert_int_equal(solve_afresh(USUAL), value);
    assert_int_equal(solution.length, length);
}

static void a_finished_count_serves_the_rest_of_the_game(void **state) {
    (void)state;
    solve(TIC_TAC_TOE, "");
    bout_play(&bout, "B2 B1");
    solver_solve(solver, &bout.game, (SolveRequest){.work = 1}, &solution);
    assert_int_equal(solution.value, RESULT_BLUE);
    assert_int_equal(solution.work, 0);
}

static void the_search_gives_one_answer_on_any_threads(void **state) {
    (void)state;
    static Solution alone;
    assert_int_not_equal(solve(SMALL_BREAKTHROUGH, ""), RESULT_NONE);
    assert_false(solution.is_counted);
    alone = solution;
    SolveRequest request = USUAL;
    request.threads = 2;
    assert_int_equal(solve_afresh(request), alone.value);
    assert_int_equal(solution.work, alone.work);
    assert_int_equal(solution.positions, alone.positions);
    assert_memory_equal(&solution.best, &alone.best, sizeof alone.best);
    solver_play_on(solver, &bout.game, USUAL, 100);
    assert_int_equal(bout.game.outcome.result, alone.value);
    assert_int_equal(bout.game.length, alone.length);
}

static void a_large_game_is_unknown_within_the_work(void **state) {
    (void)state;
    bout = bout_start("extends = breakthrough");
    assert_int_equal(solve_afresh((SolveRequest){.work = 500000}), RESULT_NONE);
    assert_in_range(solution.work, 250000, 510000);
    assert_in_range(solution.length, 2, 10);
    assert_best("");
    const atomic_bool cancel = true;
    assert_int_equal(solve_afresh((SolveRequest){.work = USUAL_SOLVER_WORK,
                                                 .cancel = &cancel}),
                     RESULT_NONE);
    assert_int_equal(solution.work, 0);
}

#define solver_test(test) cmocka_unit_test_teardown(test, put_away)

int main(void) {
    const struct CMUnitTest tests[] = {
        solver_test(tic_tac_toe_is_a_draw_of_5478_positions),
        solver_test(the_quickest_win_and_slowest_loss_come_first),
        solver_test(a_win_never_goes_round_in_a_circle),
        solver_test(endless_play_is_a_draw),
        solver_test(a_win_must_come_before_the_quiet_turns_run_out),
        solver_test(earlier_positions_can_bar_the_way_to_a_win),
        solver_test(with_a_die_only_a_sure_win_is_an_answer),
        solver_test(a_plug_in_is_solved_as_its_rules_file_is),
        solver_test(a_finished_count_serves_the_rest_of_the_game),
        solver_test(the_search_gives_one_answer_on_any_threads),
        solver_test(a_large_game_is_unknown_within_the_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
