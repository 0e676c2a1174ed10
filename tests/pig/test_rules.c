#include "support/testing.h"

#include "pig/dice.h"
#include "pig/english.h"

static const PigRules TWO_DICE = {2, 100}, ONE_DIE = {1, 100};

static PigState after(PigRules rules, PigState state, const char *text) {
    PigAction action;
    assert_true(pig_action_parse(text, &action, NULL));
    assert_true(pig_allow(rules, &state, action, NULL));
    pig_apply(rules, &state, action);
    return state;
}

static void assert_state(PigState state, int blue, int total, Side mover) {
    assert_int_equal(state.scores[BLUE], blue);
    assert_int_equal(state.scores[RED], 40);
    assert_int_equal(state.turn_total, total);
    assert_int_equal(state.mover, mover);
}

static void each_roll_scores_as_specified(void **state) {
    const PigState start = {{30, 40}, 10, BLUE};
    assert_state(after(TWO_DICE, start, "roll:2,4"), 30, 16, BLUE);
    assert_state(after(TWO_DICE, start, "roll:6,1"), 30, 0, RED);
    assert_state(after(TWO_DICE, start, "roll:1,1"), 0, 0, RED);
    assert_state(after(TWO_DICE, start, "hold"), 40, 0, RED);
    assert_state(after(ONE_DIE, start, "roll:1"), 30, 0, RED);
    assert_state(after(ONE_DIE, start, "roll:5"), 30, 15, BLUE);
}

static void the_goal_wins_in_mid_turn(void **state) {
    const PigState won =
        after(TWO_DICE, (PigState){{93, 40}, 0, BLUE}, "roll:5,4");
    assert_int_equal(won.scores[BLUE], 102);
    assert_int_equal(pig_judge(TWO_DICE, &won).result, RESULT_BLUE);
    assert_int_equal(pig_perft(TWO_DICE, &won, 1), 0);
}

static void impossible_actions_are_refused(void **state) {
    const PigState start = {{0, 0}, 0, BLUE};
    const char *const bad[] = {"roll",    "roll:",      "roll:7", "roll:0,2",
                               "roll:2,", "roll:2,3,4", "A2-A3"};
    PigAction action;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_false(pig_action_parse(bad[i], &action, NULL));
    assert_false(pig_allow(TWO_DICE, &start, (PigAction){{0, 0}}, NULL));
    assert_false(pig_allow(TWO_DICE, &start, (PigAction){{3, 0}}, NULL));
    assert_false(pig_allow(ONE_DIE, &start, (PigAction){{3, 3}}, NULL));
}

static void sequences_are_counted(void **state) {
    const PigState start = {{0, 0}, 0, BLUE};
    assert_int_equal(pig_perft(TWO_DICE, &start, 1), 36);
    assert_int_equal(pig_perft(TWO_DICE, &start, 2), 25 * 37 + 11 * 36);
    assert_int_equal(pig_perft(ONE_DIE, &start, 2), 5 * 7 + 6);
}

static void pairs_of_dice_are_fair(void **state) {
    enum { EACH = 10000 };
    int counts[PIG_FACES][PIG_FACES] = {{0}};
    for (uint64_t i = 0; i < 36 * EACH; i++) {
        /* As the referee rolls them: a stream for each die. */
        Random first = random_stream(7, 2 * i);
        Random second = random_stream(7, 2 * i + 1);
        counts[die_roll(&first, 6) - 1][die_roll(&second, 6) - 1]++;
    }
    double chi_square = 0;
    for (int i = 0; i < 36; i++) {
        const int excess = counts[i / 6][i % 6] - EACH;
        chi_square += (double)excess * excess / EACH;
    }
    assert_true(chi_square < 66.6); /* one in a thousand, with 35 degrees */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_roll_scores_as_specified),
        cmocka_unit_test(the_goal_wins_in_mid_turn),
        cmocka_unit_test(impossible_actions_are_refused),
        cmocka_unit_test(sequences_are_counted),
        cmocka_unit_test(pairs_of_dice_are_fair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
