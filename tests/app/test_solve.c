/* parlour solve, as people and scripts use it. */
#include "support/program.h"

#include <jansson.h>

static void assert_json(const char *arguments, const char *value,
                        const char *first_best) {
    const Run run = run_parlour("", "solve %s --json", arguments);
    assert_int_equal(run.status, 0);
    json_t *object = json_loads(run.out, 0, NULL), *best;
    const char *word;
    json_int_t positions;
    assert_int_equal(json_unpack(object, "{ss so sI !}", "value", &word, "best",
                                 &best, "positions", &positions),
                     0);
    assert_string_equal(word, value);
    assert_true(positions > 0);
    if (first_best)
        assert_string_equal(json_string_value(json_array_get(best, 0)),
                            first_best);
    else
        assert_int_equal(json_array_size(best), 0);
    json_decref(object);
}

static void json_has_the_value_and_the_best_actions(void **state) {
    (void)state;
    assert_json("tic-tac-toe --after A1", "draw", "B2");
    assert_json("tic-tac-toe --position 'BB1/RR1/B2 r' --threads 1", "red",
                "C2");
    assert_json("tic-tac-toe --after 'A1 A2 B1 B2 C1'", "blue", NULL);
    assert_json("reversi --effort 0.01", "unknown", NULL);
}

static void text_says_who_wins_and_how(void **state) {
    (void)state;
    const char *out =
        run_parlour("", "solve tic-tac-toe --after 'B2 B1 A1 A2'").out;
    assert_contains(out, "Blue wins with best play, within 1 action.\n"
                         "Blue wins soonest with: C3\n"
                         "And more slowly with: C1 A3\n");
    assert_contains(out, "A line of best play: C3\nBlue has won.");
    assert_contains(run_parlour("", "solve tic-tac-toe").out, "5,478");
}

static void an_unknown_value_comes_with_its_reason(void **state) {
    (void)state;
    assert_contains(run_parlour("", "solve reversi --effort 0.01").out,
                    "Try a larger --effort");
    assert_contains(
        run_parlour("", "solve tic-tac-toe --set turn.moves=die").out,
        "it depends on the die");
}

static void what_cannot_be_solved_is_refused(void **state) {
    (void)state;
    Run run = run_parlour("", "solve pig");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "parlour odds");
    run = run_parlour("", "solve tic-tac-toe --effort 0");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "from 0.01 to 1000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(json_has_the_value_and_the_best_actions),
        scratch_test(text_says_who_wins_and_how),
        scratch_test(an_unknown_value_comes_with_its_reason),
        scratch_test(what_cannot_be_solved_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
