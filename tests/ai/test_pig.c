#include "ai/pig/coach.h"
#include "ai/pig/computer.h"
#include "ai/pig/matchup.h"
#include "base/memory.h"
#include "pig/dice.h"
#include "support/testing.h"

#include <math.h>

#define assert_six_places(found, expected)                                     \
    assert_true(fabs((found) - (expected)) <= 5e-7)

static const PigRules TWO_DICE = {2, 100}, ONE_DIE = {1, 100};
static const Player OPTIMAL = {PLAYER_OPTIMAL}, HOLD_20 = {PLAYER_HOLD, 20};
static const PigState START = {0};

static int solve_two_dice(void **state) {
    *state = pig_solve(TWO_DICE, NULL);
    return 0;
}

static int free_solution(void **state) {
    pig_solution_free(*state);
    return 0;
}

static double chance_of(PigRules rules, Player blue, Player red,
                        const PigSolution *solution) {
    PigMatchup *matchup =
        pig_matchup_solve(rules, (Player[]){blue, red}, solution, NULL);
    const double chance = pig_matchup_chance(matchup, BLUE);
    pig_matchup_free(matchup);
    return chance;
}

static void one_die_matches_the_published_figures(void **state) {
    (void)state;
    PigSolution *solution = pig_solve(ONE_DIE, NULL);
    assert_six_places(pig_blue_chance(solution, &START), 0.530593);
    assert_six_places(chance_of(ONE_DIE, HOLD_20, HOLD_20, NULL), 0.534698);
    pig_solution_free(solution);
}

static void two_dice_match_the_reference(void **state) {
    const Player hold_23 = {PLAYER_HOLD, 23};
    assert_six_places(pig_blue_chance(*state, &START), 0.519559);
    assert_six_places(chance_of(TWO_DICE, OPTIMAL, OPTIMAL, *state), 0.519559);
    assert_six_places(chance_of(TWO_DICE, HOLD_20, HOLD_20, NULL), 0.520151);
    assert_six_places(chance_of(TWO_DICE, OPTIMAL, HOLD_20, *state), 0.553243);
    assert_six_places((chance_of(TWO_DICE, hold_23, OPTIMAL, *state) + 1 -
                       chance_of(TWO_DICE, OPTIMAL, hold_23, *state)) /
                          2,
                      0.474682);
}

static void odds_within_a_turn_match_the_reference(void **state) {
    static const struct {
        PigState at;
        PigOdds odds;
    } CASES[] = {{{{0, 0}, 20}, {0.576011, 0.575652}},
                 {{{0, 0}, 21}, {0.579785, 0.580820}},
                 {{{10, 90}, 40}, {0.135589, 0.111675}},
                 {{{10, 90}, 6, RED}, {0.966228, 0.958942}}};
    PigMatchup *matchup =
        pig_matchup_solve(TWO_DICE, (Player[]){OPTIMAL, OPTIMAL}, *state, NULL);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const PigState *at = &CASES[i].at;
        const PigOdds expected = CASES[i].odds;
        assert_six_places(pig_odds(*state, at).roll, expected.roll);
        assert_six_places(pig_odds(*state, at).hold, expected.hold);
        assert_six_places(pig_matchup_odds(matchup, at).roll, expected.roll);
        assert_int_equal(
            pig_computer_holds(OPTIMAL, TWO_DICE, at, *state, NULL),
            expected.hold > expected.roll);
    }
    pig_matchup_free(matchup);
}

/* Any roll without a 1 wins, so the starter's chance p is 5/6 + (1 - p)/6. */
static void the_least_goal_can_be_checked_by_hand(void **state) {
    (void)state;
    PigSolution *solution = pig_solve((PigRules){1, PIG_LEAST_GOAL}, NULL);
    assert_six_places(pig_blue_chance(solution, &START), 6.0 / 7);
    pig_solution_free(solution);
}

static void the_largest_goal_fits(void **state) {
    (void)state;
    const PigRules rules = {2, PIG_MOST_SOLVED_GOAL};
    assert_six_places(chance_of(rules, HOLD_20, HOLD_20, NULL), 0.506705);
}

static size_t play(PigRules rules, const Player seats[SIDE_COUNT],
                   const PigSolution *solution, Random *random, PigState *state,
                   PigAction actions[]) {
    size_t count = 0;
    for (*state = START; !is_over(pig_judge(rules, state)); count++) {
        actions[count] = pig_computer_holds(seats[state->mover], rules, state,
                                            solution, random)
                             ? (PigAction){0}
                             : pig_roll(rules, random);
        pig_apply(rules, state, actions[count]);
    }
    return count;
}

static void played_games_agree_with_the_exact_chance(void **state) {
    (void)state;
    enum { GAMES = 20000 };
    const PigRules rules = {2, 40};
    const Player seats[] = {{PLAYER_RANDOM}, {PLAYER_HOLD, 25}};
    Random random = {1};
    int wins = 0;
    for (int i = 0; i < GAMES; i++) {
        PigState end;
        PigAction actions[2000];
        play(rules, seats, NULL, &random, &end, actions);
        wins += end.scores[BLUE] >= rules.goal;
    }
    assert_true(fabs((double)wins / GAMES -
                     chance_of(rules, seats[BLUE], seats[RED], NULL)) < 0.012);
}

static void the_coach_blames_only_poor_decisions(void **state) {
    const Player seats[] = {{PLAYER_HOLD, 6}, OPTIMAL};
    Random random = {2};
    for (int i = 0; i < 20; i++) {
        PigState end;
        PigAction actions[2000];
        const size_t count =
            play(TWO_DICE, seats, *state, &random, &end, actions);
        const PigReview review =
            review_pig_game(*state, &START, actions, count);
        const SideReview *blue = &review.sides[BLUE];
        assert_six_places(review.start_chance + review.luck + review.skill,
                          end.scores[BLUE] >= TWO_DICE.goal);
        assert_int_equal(review.sides[RED].costly_count, 0);
        assert_six_places(review.skill, -blue->lost_to_decisions);
        for (size_t j = 1; j < blue->costly_count; j++)
            assert_true(blue->costliest[j].cost <= blue->costliest[j - 1].cost);
    }
}

static void the_coach_prices_a_decision(void **state) {
    const PigState at = {{10, 90}, 40};
    const PigReview review = review_pig_game(*state, &at, &(PigAction){0}, 1);
    assert_int_equal(review.sides[BLUE].costly_count, 1);
    assert_true(review.sides[BLUE].costliest[0].held);
    assert_true(fabs(review.skill + 0.135589 - 0.111675) < 1e-6);
    assert_six_places(review.luck, 0);
}

static void solving_can_be_cancelled(void **state) {
    (void)state;
    const atomic_bool cancel = true;
    assert_null(pig_solve(TWO_DICE, &cancel));
    assert_null(pig_matchup_solve(TWO_DICE, (Player[]){HOLD_20, HOLD_20}, NULL,
                                  &cancel));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_die_matches_the_published_figures),
        cmocka_unit_test(two_dice_match_the_reference),
        cmocka_unit_test(odds_within_a_turn_match_the_reference),
        cmocka_unit_test(the_least_goal_can_be_checked_by_hand),
        cmocka_unit_test(the_largest_goal_fits),
        cmocka_unit_test(played_games_agree_with_the_exact_chance),
        cmocka_unit_test(the_coach_blames_only_poor_decisions),
        cmocka_unit_test(the_coach_prices_a_decision),
        cmocka_unit_test(solving_can_be_cancelled)};
    return cmocka_run_group_tests(tests, solve_two_dice, free_solution);
}
