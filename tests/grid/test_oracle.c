/* The compiled engine against the oracle, on random rules. */
#include "games.h"
#include "grid/file/load.h"
#include "oracle.h"
#include "support/random_rules.h"
#include "support/testing.h"

enum { RULE_SETS = 1200 };

enum { LONGEST_GAME = 40 };

static OracleActions expected;

/* The engine keeps only the counters that matter, so they are judged by their
 * consequences instead. */
static bool look_alike(const Position *first, const Position *second) {
    return first->pieces[BLUE] == second->pieces[BLUE] &&
           first->pieces[RED] == second->pieces[RED] &&
           first->mover == second->mover && first->die == second->die &&
           first->moves_made == second->moves_made &&
           first->chain == second->chain;
}

static const OracleAction *expected_for(GridAction action) {
    for (size_t i = 0; i < expected.count; i++)
        if (grid_action_equal(expected.items[i].action, action))
            return &expected.items[i];
    return NULL;
}

static bool actions_agree(const Rules *rules, const Position *position,
                          const GridActionList *list) {
    for (size_t i = 0; i < list->count; i++) {
        const GridAction action = list->actions[i];
        const OracleAction *match = expected_for(action);
        Position after = *position;
        rules_apply(rules, &after, action);
        if (!match || !look_alike(&after, &match->after) ||
            (action.kind == GRID_MOVE &&
             rules_effect(rules, position, action).section !=
                 match->action.detail))
            return false;
    }
    return list->count == expected.count;
}

/* Plays one random game on both, and tells whether they agreed throughout. */
static bool game_agrees(GridGame *game, const RuleSpec *spec, Random *random) {
    Position positions[LONGEST_GAME + 1] = {*grid_game_position(game)};
    GridActionList list;
    for (size_t length = 0;; length++) {
        const Outcome outcome = oracle_judge(spec, positions, length + 1);
        if (outcome.result != game->outcome.result ||
            outcome.ending != game->outcome.ending)
            return false;
        if (is_over(outcome) || length == LONGEST_GAME)
            return true;
        oracle_actions(spec, &positions[length], &expected);
        rules_actions(game->rules, grid_game_position(game), &list);
        if (!actions_agree(game->rules, grid_game_position(game), &list))
            return false;
        const GridAction action =
            list.actions[random_below(random, (uint32_t)list.count)];
        positions[length + 1] = expected_for(action)->after;
        grid_game_play(game, action);
    }
}

static void random_rules_play_as_the_format_says(void **state) {
    (void)state;
    GridGame game = {0};
    bool endings_seen[ENDING_COUNT] = {false};
    for (unsigned seed = 0; seed < RULE_SETS; seed++) {
        Random random = random_stream(1, seed);
        RuleSpec spec;
        random_spec(&random, &spec);
        Rules *rules = rules_from_spec(&spec);
        const Position start = rules_start(rules);
        grid_game_start(&game, rules, &start);
        if (!game_agrees(&game, &spec, &random))
            fail_msg("rule set %u differs at %s", seed,
                     text_of(rules, grid_game_position(&game)));
        endings_seen[game.outcome.ending] |= game.length > 0;
        rules_release(rules);
    }
    for (Ending ending = ENDING_NONE; ending <= ENDING_QUIET_TURNS; ending++)
        assert_true(endings_seen[ending]);
    grid_game_free(&game);
}

/* Adds every step that points its own way, which makes the most lanes. */
static void point_every_way(MoveSpec *move) {
    move->direction_count = 0;
    for (int across = -MAX_DISTANCE; across <= MAX_DISTANCE; across++)
        for (int ahead = -MAX_DISTANCE; ahead <= MAX_DISTANCE; ahead++) {
            bool is_shortest = true;
            for (int factor = 2; factor <= MAX_DISTANCE; factor++)
                is_shortest =
                    is_shortest && (across % factor || ahead % factor);
            if (is_shortest)
                move->directions[move->direction_count++] =
                    (Direction){(int8_t)across, (int8_t)ahead};
        }
}

static void the_largest_rules_fit(void **state) {
    (void)state;
    RuleSpec spec;
    spec_default(&spec);
    spec.end.goal_pieces = ALL_PIECES;
    point_every_way(&spec.moves[0]);
    assert_int_equal(spec.moves[0].direction_count, MAX_DIRECTIONS);
    spec.moves[0].farthest = MAX_DISTANCE;
    for (; spec.move_count < MAX_MOVE_SECTIONS; spec.move_count++) {
        MoveSpec *move = &spec.moves[spec.move_count];
        *move = spec.moves[0];
        move->over = (unsigned)spec.move_count;
        move->copy = spec.move_count % 2;
    }
    Rules *rules = rules_from_spec(&spec);
    const Position start = rules_start(rules);
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    assert_true(game_agrees(&game, &spec, &(Random){1}));
    grid_game_free(&game);
    rules_release(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rules_play_as_the_format_says),
        cmocka_unit_test(the_largest_rules_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
