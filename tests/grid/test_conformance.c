/* What every rule set promises, checked along random games of each. */
#include "base/paths.h"
#include "games.h"
#include "grid/file/load.h"
#include "support/random_rules.h"
#include "support/testing.h"

#include <stdlib.h>

/* NOLINTNEXTLINE(bugprone-suspicious-include): the example itself is tested */
#include "../../examples/konane.c"

enum { RULE_SETS = 300 };

/* Trying every pair of squares is slow, so only some positions get that. */
enum { LONGEST_GAME = 120, SWEEP_INTERVAL = 40, REASONS_PER_POSITION = 6 };

static const parlour_rules *defined;

parlour_status parlour_define_rules(const parlour_rules *rules) {
    defined = rules;
    return PARLOUR_OK;
}

static bool is_listed(const GridActionList *list, GridAction action) {
    for (size_t i = 0; i < list->count; i++)
        if (grid_action_equal(list->actions[i], action))
            return true;
    return false;
}

/* Returns whether `typed` is allowed. */
static bool check_typed(const Rules *rules, const Position *position,
                        const GridActionList *list, GridAction typed,
                        Text *why) {
    Position scratch = *position;
    GridAction action = typed;
    const bool allowed = rules_allow(rules, &scratch, &action, why);
    assert_true(position_equal(&scratch, position));
    assert_int_equal(is_listed(list, action), allowed);
    if (!allowed)
        assert_memory_equal(&action, &typed, sizeof typed);
    else if (!grid_action_equal(action, typed))
        assert_true(action.to == typed.to && action.from < typed.from &&
                    rules_effect(rules, position, action).copied);
    return allowed;
}

static void check_every_pair(const Rules *rules, const Position *position,
                             const GridActionList *list) {
    GridAction move = {.kind = GRID_MOVE};
    for (move.from = 0; move.from < SQUARE_COUNT; move.from++) {
        const Bitboard targets = rules_targets(rules, position, move.from);
        for (move.to = 0; move.to < SQUARE_COUNT; move.to++)
            assert_int_equal(check_typed(rules, position, list, move, NULL),
                             has_square(targets, move.to));
    }
}

static void check_reason(const Rules *rules, const Position *position,
                         const GridActionList *list, GridAction typed) {
    Text why = {0};
    const bool allowed = check_typed(rules, position, list, typed, &why);
    assert_int_equal(why.length == 0, allowed);
    /* This is what is said when no other reason is found. */
    if (strstr(text_string(&why), "must capture"))
        assert_true(rules_spec(rules)->turn.must_capture);
    text_free(&why);
}

static void check_reasons(const Rules *rules, const Position *position,
                          const GridActionList *list, Random *random) {
    const uint8_t face = (uint8_t)random_below(random, 8);
    check_reason(rules, position, list, (GridAction){.kind = GRID_PASS});
    check_reason(rules, position, list,
                 (GridAction){.kind = GRID_ROLL, .detail = face});
    for (size_t i = 0; i < REASONS_PER_POSITION; i++) {
        GridAction move = {.kind = GRID_MOVE};
        move.from = i < list->count
                        ? list->actions[i].from
                        : (Square)random_below(random, SQUARE_COUNT);
        move.to = (Square)random_below(random, SQUARE_COUNT);
        check_reason(rules, position, list, move);
    }
}

static void check_effect(const Rules *rules, const Position *position,
                         GridAction move, const Position *after) {
    const MoveEffect effect = rules_effect(rules, position, move);
    Bitboard own = position->pieces[position->mover] | square_bit(move.to);
    Bitboard enemy = position->pieces[!position->mover];
    if (!effect.copied)
        own ^= square_bit(move.from);
    if (effect.pushed_to != NO_SQUARE)
        enemy ^= square_bit(effect.pushed_from) | square_bit(effect.pushed_to);
    assert_int_equal(effect.removed & effect.converted, 0);
    assert_int_equal(after->pieces[position->mover], own | effect.converted);
    assert_int_equal(after->pieces[!position->mover],
                     enemy ^ effect.removed ^ effect.converted);
}

/* A listed action, written and typed again, must do the same. */
static void check_action(const Rules *rules, const Position *position,
                         GridAction listed) {
    GridAction typed = action_from(grid_action_name(listed).chars);
    assert_true(rules_allow(rules, position, &typed, NULL));
    assert_true(grid_action_equal(typed, listed));
    Position after = *position;
    Position after_typed = *position;
    rules_apply(rules, &after, listed);
    rules_apply(rules, &after_typed, typed);
    assert_true(position_equal(&after, &after_typed));
    if (listed.kind == GRID_MOVE)
        check_effect(rules, position, typed, &after);
}

static void check_position(const Rules *rules, const Position *position,
                           bool sweep, Random *random) {
    GridActionList list;
    rules_actions(rules, position, &list);
    assert_int_equal(list.count, rules_count_actions(rules, position));
    assert_int_equal(list.count == 0,
                     is_over(rules_judge(rules, position, NULL)));
    const Position reread = position_from(rules, text_of(rules, position));
    assert_true(position_equal(&reread, position));
    for (size_t i = 0; i < list.count; i++)
        check_action(rules, position, list.actions[i]);
    check_reasons(rules, position, &list, random);
    if (sweep)
        check_every_pair(rules, position, &list);
}

/* The same seed must give a playout the very same game. */
static void check_playout(const Rules *rules, const GridGame *game,
                          Random random) {
    Position position = rules_start(rules);
    Past past = {0};
    past_push(&past, &position);
    const Playout playout =
        rules_playout(rules, &position, &past, &random, LONGEST_GAME);
    assert_int_equal(playout.length, game->length);
    assert_int_equal(playout.outcome.result, game->outcome.result);
    assert_int_equal(playout.outcome.ending, game->outcome.ending);
    assert_true(position_equal(&position, grid_game_position(game)));
    assert_int_equal(past.count, 1);
    assert_int_equal(past_occurrences(&past, &game->positions[0]), 1);
    past_free(&past);
}

/* Checks one random game, and releases the rules. */
static void check_rules(Rules *rules, uint64_t seed) {
    const Position start = rules_start(rules);
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    Random random = {seed};
    play_at_random(&game, &random, LONGEST_GAME);
    for (size_t i = 0; i <= game.length; i++)
        check_position(rules, &game.positions[i],
                       (game.length - i) % SWEEP_INTERVAL == 1, &random);
    check_playout(game.rules, &game, (Random){seed});
    for (Processor older = 0; rules_spec(rules) && older < this_processor();
         older++) {
        Rules *slower = rules_from_spec_on(rules_spec(rules), older);
        check_playout(slower, &game, (Random){seed});
        rules_release(slower);
    }
    grid_game_free(&game);
    rules_release(rules);
}

static void basic_conforms(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 5; seed++)
        check_rules(rules_basic(), seed);
}

static void shipped_games_conform(void **state) {
    (void)state;
    for (const EmbeddedFile *file = SHIPPED_RULES; file->name; file++)
        check_rules(rules_saying(file->contents), 1);
}

static void check_folder(const char *folder, size_t file_count) {
    char *path = path_join(COUNTS_FOLDER, folder);
    Listing listing = {0};
    assert_true(folder_list(path, &listing, NULL));
    assert_int_equal(listing.count, file_count);
    for (size_t i = 0; i < listing.count; i++) {
        char *file = path_join(folder, listing.entries[i].name);
        check_rules(reference_rules(file), 2);
        free(file);
    }
    listing_free(&listing);
    free(path);
}

static void reference_games_conform(void **state) {
    (void)state;
    check_folder("rules", 11);
    check_folder("mixed", 30);
}

static void random_rules_conform(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < RULE_SETS; seed++) {
        Random random = random_stream(2, seed);
        RuleSpec spec;
        random_spec(&random, &spec);
        check_rules(rules_from_spec(&spec), seed);
    }
}

static void konane_conforms_and_has_the_known_counts(void **state) {
    (void)state;
    static const uint64_t COUNTS[] = {1, 3, 20, 103, 837, 6024, 58637};
    assert_int_equal(parlour_plugin_start(), PARLOUR_OK);
    Rules *rules = rules_from_functions(defined, NULL);
    assert_non_null(rules);
    for (unsigned depth = 0; depth <= 6; depth++)
        assert_int_equal(perft_from(rules, "start", depth), COUNTS[depth]);
    check_rules(rules_share(rules), 1);
    check_rules(rules, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(basic_conforms),
        cmocka_unit_test(shipped_games_conform),
        cmocka_unit_test(reference_games_conform),
        cmocka_unit_test(random_rules_conform),
        cmocka_unit_test(konane_conforms_and_has_the_known_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
