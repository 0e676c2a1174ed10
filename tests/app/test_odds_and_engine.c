#include "app/engine_search.h"
#include "base/memory.h"
#include "support/program.h"

#include <stdlib.h>

static void odds_are_given_to_people_and_scripts(void **state) {
    (void)state;
    Run run = run_parlour("", "odds pig --at 10,90,40");
    assert_contains(run.out, "Blue  0.519559  optimal");
    assert_contains(run.out, "roll  0.135589  better");
    assert_contains(run.out, "hold  0.111675\n");
    run =
        run_parlour("", "odds pig-one-die --blue hold:20 --red hold:20 --json");
    assert_contains(run.out, "0.534698");
    assert_lacks(run.out, "roll");
}

static void odds_refuses_what_it_cannot_answer(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"basic", "parlour match"},
        {"pig --goal 201", "up to 200"},
        {"pig --at 1,2", "such as 10,90,40"},
        {"pig --at 1,2,3,4", "such as 10,90,40"},
        {"pig --at 90,0,10", "the game is over"},
        {"pig --red human", "Only computers"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Run run = run_parlour("", "odds %s", CASES[i][0]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, CASES[i][1]);
    }
}

static const char *talk(const char *input) {
    const Run run = run_parlour(input, "engine breakthrough --seed 1");
    assert_int_equal(run.status, 0);
    return run.out;
}

static void the_engine_introduces_itself(void **state) {
    (void)state;
    assert_contains(talk("ugi\r\nuginewgame\n\nisready"), "ugiok\nreadyok\n");
}

static void queries_follow_the_position(void **state) {
    (void)state;
    assert_string_equal(
        talk("position startpos moves a2a3\nquery p1turn\nquery result\n"
             "position fen 8/R7/8/8/8/8/B7/8 b moves A7-A8\n"
             "query gameover\nquery result\nuginewgame\nquery p1turn\n"),
        "response false\nresponse none\nresponse true\nresponse p1win\n"
        "response true\n");
}

static void a_piped_search_is_finished_before_leaving(void **state) {
    (void)state;
    assert_contains(talk("go nodes 5000\nquit\n"), " nodes 500");
    assert_contains(talk("go depth 3\n"), "info depth 3 ");
    assert_contains(talk("go movetime 1\n"), "bestmove ");
    assert_contains(talk("position fen 8/R7/8/8/8/8/B6R/8 r\ngo p2time 50\n"),
                    "bestmove A2-");
}

static void an_endless_search_listens_until_it_is_stopped(void **state) {
    (void)state;
    const char *out = talk("go infinite\nisready\nstop\nquery gameover\n");
    assert_true(strstr(out, "readyok") < strstr(out, "bestmove"));
    assert_true(strstr(out, "bestmove") < strstr(out, "response false"));
    assert_contains(talk("go infinite\n"), "bestmove ");
    assert_contains(talk("go movetime 100000\nstop\n"), "bestmove ");
}

static void bad_input_is_answered_and_loses_nothing(void **state) {
    (void)state;
    const char *out = talk("position startpos moves A2-A3\n"
                           "position startpos moves A2-A3 A7-A6 A3-A5\n"
                           "position fen BBB b\nposition\nisredy\ngo nodes x\n"
                           "go far\nsetoption name Hash value 1\nquery\n"
                           "query p1turn\n");
    assert_contains(out, "info string action 3, 'A3-A5', is not legal. ");
    assert_contains(out, "Did you mean 'isready'?");
    assert_contains(out, "info string 'nodes' needs a whole number");
    assert_contains(out, "info string The only option");
    assert_contains(out, "\nresponse false\n");
    assert_contains(out, "bestmove none");
    assert_lacks(out, "info depth");
}

static void an_overlong_line_is_skipped(void **state) {
    (void)state;
    Text input = {0};
    text_addf(&input, "isready%*s\nquery p1turn", 1024 * 1024, "");
    const char *out = talk(text_string(&input));
    assert_contains(out, "over 1 MB");
    assert_lacks(out, "readyok");
    assert_contains(out, "\nresponse true\n");
    text_free(&input);
}

static void a_finished_game_has_no_best_move(void **state) {
    (void)state;
    assert_contains(talk("position fen 8/R7/8/8/8/8/8/B7 r\ngo\n"),
                    "bestmove none");
}

static void the_engine_is_not_for_pig(void **state) {
    (void)state;
    assert_contains(run_parlour("", "engine pig").err, "parlour odds");
}

static double seconds_for(const char *words, Side mover) {
    char *copy = copy_string(words);
    const Limits limits =
        engine_read_go(copy, PROTOCOL_UGI, mover, NULL).limits;
    free(copy);
    return limits.seconds;
}

static void a_clock_is_never_overdrawn(void **state) {
    (void)state;
    assert_true(seconds_for("movetime 50", BLUE) < 0.05);
    assert_true(seconds_for("p1time 100 p2time 90000 p1inc 5000", BLUE) < 0.05);
    assert_true(seconds_for("p1time 100 p2time 90000", RED) > 1);
    assert_true(seconds_for("p1time -20 p2time 90000", BLUE) == 0.001);
    assert_true(seconds_for("nodes 10", BLUE) == 0);
}

static void every_go_gets_a_best_move(void **state) {
    (void)state;
    assert_contains(talk("go wtime 50 btime 50\n"), "info depth");
    assert_contains(talk("go ponder mate 3 depth 1\n"), "info depth 1");
    assert_contains(talk("go depth 1 nodes\n"), "\nbestmove ");
    assert_contains(talk("position startpos moves a2a5\ngo\n"),
                    "bestmove none");
    assert_contains(talk("position startpos moves draw\ngo\n"),
                    "bestmove none");
    assert_lacks(talk("position\nposition startpos\ngo depth 1\n"), "none");
    assert_lacks(talk("position\nuginewgame\ngo depth 1\n"), "none");
}

static void the_ataxx_protocol_has_its_own_notation(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"7/7/7/7/ooo4/ooo4/xoo4 x 0 1", "bestmove 0000\n"},
        {"7/7/7/7/ooo4/oo1o3/xoo4 x 0 1", "bestmove a1c2\n"},
        {"7/7/7/7/--o4/-1-4/x--4 x 0 1", "bestmove b2\n"},
        {"7/7/7/7/ooo4/o1o4/xoo4 x 0 1", "bestmove b2\n"},
        {"7/7/7/7/ooo4/ooo4/xoo4 x 0 1 moves 0000 c2e2", "bestmove a1c2\n"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text input = {0};
        text_addf(&input,
                  "uai\nuainewgame\nposition fen %s\n"
                  "go btime 50 wtime 50 binc 1 winc 1\n",
                  CASES[i][0]);
        const Run run = run_parlour(text_string(&input), "engine ataxx");
        assert_contains(run.out, "\nuaiok\n");
        assert_contains(run.out, CASES[i][1]);
        assert_lacks(run.out, "info string");
        text_free(&input);
    }
}

static void black_moves_first_only_in_the_ataxx_protocol(void **state) {
    (void)state;
    char ugi[] = "wtime 25 btime 90000", uai[] = "btime 25 wtime 90000";
    char clock[] = "p1time 100", fixed[] = "movetime 100 p2time 100";
    assert_true(engine_read_go(clock, PROTOCOL_UGI, BLUE, NULL).is_on_clock);
    assert_false(engine_read_go(fixed, PROTOCOL_UGI, BLUE, NULL).is_on_clock);
    assert_true(engine_read_go(ugi, PROTOCOL_UGI, BLUE, NULL).limits.seconds <
                1);
    assert_true(engine_read_go(uai, PROTOCOL_UAI, BLUE, NULL).limits.seconds <
                1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_go_gets_a_best_move),
        scratch_test(the_ataxx_protocol_has_its_own_notation),
        scratch_test(black_moves_first_only_in_the_ataxx_protocol),
        scratch_test(odds_are_given_to_people_and_scripts),
        scratch_test(odds_refuses_what_it_cannot_answer),
        scratch_test(the_engine_introduces_itself),
        scratch_test(queries_follow_the_position),
        scratch_test(a_piped_search_is_finished_before_leaving),
        scratch_test(an_endless_search_listens_until_it_is_stopped),
        scratch_test(bad_input_is_answered_and_loses_nothing),
        scratch_test(an_overlong_line_is_skipped),
        scratch_test(a_finished_game_has_no_best_move),
        scratch_test(the_engine_is_not_for_pig),
        cmocka_unit_test(a_clock_is_never_overdrawn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
