/* What must hold under rules that nobody has thought of. */
#include "base/memory.h"
#include "bout.h"
#include "support/random_rules.h"
#include "support/testing.h"

enum { RULE_SETS = 100, MOST_ACTIONS = 30, WORK = 1 };

static void check_choice(Bout *bout) {
    static const Player PLAYERS[] = {{PLAYER_EASY},
                                     {PLAYER_NODES, 200},
                                     {PLAYER_GUARD, 50},
                                     {PLAYER_MIRROR, 50}};
    bout_choose(bout, PLAYERS[random_below(&bout->random, COUNT_OF(PLAYERS))]);
}

/* Search jumps about, so this does too. */
static void check_updated_values(Bout *bout, Appraiser *kept) {
    static Appraiser fresh;
    const GridGame *game = &bout->game;
    const size_t steps[] = {
        game->length, random_below(&bout->random, (uint32_t)game->length + 1)};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const Position *position = &game->positions[steps[i]];
        appraiser_start(&fresh, bout->evaluator);
        assert_int_equal(appraise(kept, position), appraise(&fresh, position));
    }
}

/* Both are checked together, since most of the time goes on studying. */
static void choices_are_legal_and_updated_values_equal_fresh(void **state) {
    (void)state;
    static RuleSpec spec;
    static Appraiser kept;
    Random random = {1};
    for (int i = 0; i < RULE_SETS; i++) {
        (i % 2 ? random_spec_2 : random_spec)(&random, &spec);
        Bout bout = bout_start_after(rules_from_spec(&spec), WORK);
        appraiser_start(&kept, bout.evaluator);
        while (!is_over(bout.game.outcome) && bout.game.length < MOST_ACTIONS) {
            check_choice(&bout);
            check_updated_values(&bout, &kept);
            grid_game_play(&bout.game,
                           bout_choose(&bout, (Player){PLAYER_RANDOM}).action);
        }
        bout_free(&bout);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_are_legal_and_updated_values_equal_fresh)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
