/* What must hold under rules that nobody has thought of. */
#include "ai/grid/candidates.h"
#include "ai/grid/knowledge/knowledge.h"
#include "base/memory.h"
#include "bout.h"
#include "support/random_rules.h"
#include "support/testing.h"

enum { RULE_SETS = 300, MOST_ACTIONS = 30 };

typedef void Check(Bout *bout, const Knowledge *knowledge);

static void check_random_games(Check *check) {
    static RuleSpec spec;
    static Knowledge knowledge;
    Random random = {1};
    for (int i = 0; i < RULE_SETS; i++) {
        random_spec(&random, &spec);
        knowledge_derive(&knowledge, &spec);
        Bout bout = bout_start_with(rules_from_spec(&spec));
        while (!is_over(bout.game.outcome) && bout.game.length < MOST_ACTIONS) {
            check(&bout, &knowledge);
            grid_game_play(&bout.game,
                           bout_choose(&bout, (Player){PLAYER_RANDOM}).action);
        }
        bout_free(&bout);
    }
}

static void check_choice(Bout *bout, const Knowledge *knowledge) {
    (void)knowledge;
    static const Player PLAYERS[] = {{PLAYER_EASY},
                                     {PLAYER_NODES, 200},
                                     {PLAYER_GUARD, 50},
                                     {PLAYER_MIRROR, 50}};
    bout_choose(bout, PLAYERS[random_below(&bout->random, COUNT_OF(PLAYERS))]);
}

static void every_player_chooses_legally(void **state) {
    (void)state;
    check_random_games(check_choice);
}

/* Search takes can_score() as proof, and looks for captures nowhere else than
 * at capture_spots(). */
static void check_knowledge(Bout *bout, const Knowledge *knowledge) {
    static GridActionList list;
    const Position *position = grid_game_position(&bout->game);
    const Side side = position_mover(position), enemy = other_side(side);
    if (roll_is_due(knowledge, position))
        return;
    rules_actions(bout->rules, position, &list);
    for (size_t i = 0; i < list.count; i++) {
        Position after = *position;
        rules_apply(bout->rules, &after, list.actions[i]);
        if (count_squares(after.pieces[enemy]) <
            count_squares(position->pieces[enemy]))
            assert_true(has_square(capture_spots(knowledge, position),
                                   list.actions[i].to));
    }
    if (position->chain == NO_SQUARE && can_score(knowledge, position, side))
        assert_true(
            keep_actions(&list, wins_at_once, bout->rules, position, NULL));
}

static void knowledge_never_contradicts_the_rules(void **state) {
    (void)state;
    check_random_games(check_knowledge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_player_chooses_legally),
        cmocka_unit_test(knowledge_never_contradicts_the_rules)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
