/* A game of a match depends on its seed and number alone. */
#include "lab/match.h"
#include "patients.h"

#include <math.h>

enum { MOST_KEPT = 5000 };

static GameRecord kept[MOST_KEPT];
static uint64_t next_number, cancel_at;
static atomic_bool cancel;
static bool all_agree;
static Tally tally;

static bool keep(uint64_t number, const GameRecord *game) {
    all_agree &= number == next_number++;
    kept[number] = *game;
    return true;
}

static bool compare(uint64_t number, const GameRecord *game) {
    all_agree &= number == next_number++;
    if (number < MOST_KEPT)
        all_agree &= game->length == kept[number].length &&
                     game->outcome.result == kept[number].outcome.result &&
                     game->fingerprint == kept[number].fingerprint;
    if (number == cancel_at)
        cancel = true;
    return true;
}

static void play(const MatchPlan *plan) {
    tally = (Tally){0};
    next_number = plan->first_game;
    all_agree = true;
    cancel = false;
    match_run(plan, &tally, NULL, &cancel);
    assert_true(all_agree);
}

static MatchPlan plan_for(const Rules *rules, Player player, uint64_t games) {
    cancel_at = UINT64_MAX;
    return (MatchPlan){.rules = rules,
                       .start = rules ? rules_start(rules) : (Position){0},
                       .pig = {2, PIG_USUAL_GOAL},
                       .players = {player, player},
                       .seed = 7,
                       .games = games,
                       .max_moves = USUAL_MAX_MOVES,
                       .threads = 1};
}

static void check_any_split(MatchPlan plan) {
    plan.on_game = keep;
    play(&plan);
    plan.on_game = compare;
    plan.threads = 5;
    plan.first_game = plan.games / 3;
    plan.games -= plan.first_game;
    play(&plan);
    assert_int_equal(tally.games, plan.games);
}

static void threads_and_splits_change_nothing(void **state) {
    (void)state;
    Rules *repeating = load_rules("lines-of-action", "end.repetitions=2");
    Rules *rolling = load_rules("breakthrough", "turn.moves=die");
    check_any_split(plan_for(repeating, (Player){PLAYER_RANDOM, 0}, 500));
    check_any_split(plan_for(rolling, (Player){PLAYER_NODES, 300}, 30));
    check_any_split(plan_for(NULL, (Player){PLAYER_HOLD, 20}, MOST_KEPT));
    rules_release(repeating);
    rules_release(rolling);
}

static void a_cancel_keeps_the_first_games(void **state) {
    (void)state;
    MatchPlan plan = plan_for(NULL, (Player){PLAYER_RANDOM, 0}, MOST_KEPT);
    plan.on_game = keep;
    play(&plan);
    plan.on_game = compare;
    plan.games = 1000000000000;
    plan.threads = 3;
    cancel_at = 2000;
    play(&plan);
    assert_in_range(tally.games, 2001, 200000);
    assert_int_equal(tally.games, next_number);
}

static void results_match_known_figures(void **state) {
    (void)state;
    Rules *rules = load_rules("breakthrough", NULL);
    MatchPlan plan = plan_for(rules, (Player){PLAYER_RANDOM, 0}, 30000);
    play(&plan);
    assert_true(fabs(tally_mean_length(&tally) - 64.09) < 0.4);
    assert_true(fabs(tally_result(&tally, RESULT_BLUE).value - 0.509) < 0.012);
    plan = plan_for(NULL, (Player){PLAYER_HOLD, 20}, 40000);
    play(&plan);
    assert_true(fabs(tally_result(&tally, RESULT_BLUE).value - 0.5202) < 0.01);
    rules_release(rules);
}

static void computer_games_differ(void **state) {
    (void)state;
    Rules *rules = load_rules("clobber", NULL);
    const MatchPlan plan = plan_for(rules, (Player){PLAYER_NODES, 500}, 60);
    play(&plan);
    assert_int_equal(tally.distinct, 60);
    rules_release(rules);
}

static void long_games_are_stopped(void **state) {
    (void)state;
    Rules *rules = rules_basic();
    const Player players[] = {{PLAYER_RANDOM, 0}, {PLAYER_EASY, 0}};
    for (size_t i = 0; i < 3; i++) {
        MatchPlan plan = plan_for(i < 2 ? rules : NULL, players[i == 1], 20);
        plan.max_moves = 4;
        play(&plan);
        assert_int_equal(tally.results[RESULT_NONE], 20);
        assert_true(tally_mean_length(&tally) == 4);
    }
    rules_release(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_and_splits_change_nothing),
        cmocka_unit_test(a_cancel_keeps_the_first_games),
        cmocka_unit_test(results_match_known_figures),
        cmocka_unit_test(computer_games_differ),
        cmocka_unit_test(long_games_are_stopped)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
