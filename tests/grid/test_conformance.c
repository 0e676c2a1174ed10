/* What every rule set promises, checked along random games of each. */
#include "base/paths.h"
#include "games.h"
#include "grid/file/load.h"
#include "oracle.h"
#include "support/random_rules.h"
#include "support/testing.h"

#include <stdlib.h>

/* NOLINTNEXTLINE(bugprone-suspicious-include): the example itself is tested */
#include "../../examples/konane.c"

enum { RULE_SETS = 300, FORMAT_2_RULE_SETS = 100 };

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

/* Tells whether the action adds a piece or a wall, and moves nothing. */
static bool only_adds(const Rules *rules, const Position *position,
                      GridAction action) {
    Position after = *position;
    rules_apply(rules, &after, action);
    return is_placement(action) ||
           (action.kind == GRID_MOVE &&
            has_square(after.pieces[position->mover], action.from));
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
        assert_true(action.to == typed.to &&
                    only_adds(rules, position, action) &&
                    (typed.kind == GRID_PLACE ||
                     (typed.kind == GRID_MOVE && action.from < typed.from)));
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

/* A square alone is the man's placement, or else the one action that adds
 * something there. */
static void check_lone_squares(const Rules *rules, const Position *position,
                               const GridActionList *list) {
    GridAction meant[SQUARE_COUNT];
    int ways[SQUARE_COUNT] = {0};
    for (size_t i = 0; i < list->count; i++)
        if (only_adds(rules, position, list->actions[i])) {
            meant[list->actions[i].to] = list->actions[i];
            ways[list->actions[i].to]++;
        }
    for (int square = 0; square < SQUARE_COUNT; square++) {
        GridAction typed = placement('\0', (Square)square);
        if (is_listed(list, typed)) {
            meant[square] = typed;
            ways[square] = 1;
        }
        assert_int_equal(rules_complete(rules, position, &typed),
                         ways[square] == 1);
        assert_true(ways[square] != 1 ||
                    grid_action_equal(typed, meant[square]));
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
        check_reason(rules, position, list, placement("\0XKS\0Z"[i], move.to));
    }
}

/* Returns the board as the effect alone says that it will be. */
static Position board_after(const Position *before, GridAction move,
                            MoveEffect effect) {
    const Side mover = position_mover(before);
    Position board = *before;
    if (effect.pushed_to != NO_SQUARE) {
        position_clear(&board, effect.pushed_from);
        position_put(&board, effect.pushed_to, other_side(mover),
                     position_kind(before, effect.pushed_from));
    }
    assert_int_equal(effect.removed & effect.converted, 0);
    assert_int_equal(
        (effect.removed | effect.converted) & ~board.pieces[!mover], 0);
    for (Bitboard rest = effect.removed; rest;)
        position_clear(&board, take_square(&rest));
    board.pieces[mover] ^= effect.converted;
    board.pieces[!mover] ^= effect.converted;
    if (effect.wall != move.to) {
        if (!effect.copied)
            position_clear(&board, move.from);
        position_put(&board, move.to, mover, effect.new_kind);
    }
    if (effect.wall != NO_SQUARE)
        board.walls |= square_bit(effect.wall);
    return board;
}

static void check_effect(const Rules *rules, const Position *position,
                         GridAction move, const Position *after) {
    const MoveEffect effect = rules_effect(rules, position, move);
    const Position board = board_after(position, move, effect);
    assert_memory_equal(board.pieces, after->pieces, sizeof board.pieces);
    assert_memory_equal(board.kinds, after->kinds, sizeof board.kinds);
    assert_int_equal(board.walls, after->walls);
    if (effect.wall == move.to)
        return;
    if (move.kind > GRID_PLACE)
        assert_int_equal(rules_spec(rules)->kinds[effect.kind].letter,
                         move.kind);
    else
        assert_int_equal(effect.kind, effect.copied
                                          ? MAN
                                          : position_kind(position, move.from));
}

/* Whatever the piece passes through on its way is empty, and visited once. */
static void check_path(const Rules *rules, const Position *position,
                       GridAction move) {
    Square path[SQUARE_COUNT];
    const size_t length = rules_path(rules, position, move, path);
    assert_true(path[0] == move.from && path[length - 1] == move.to);
    Bitboard unvisited = position_empty(position) & ~square_bit(move.to);
    for (size_t i = 1; i + 1 < length; i++) {
        assert_true(has_square(unvisited, path[i]));
        unvisited ^= square_bit(path[i]);
    }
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
    if (changes_board(listed)) {
        check_effect(rules, position, typed, &after);
        check_path(rules, position, typed);
    }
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
    if (sweep) {
        check_every_pair(rules, position, &list);
        check_lone_squares(rules, position, &list);
    }
}

static void check_identities(const GridGame *game) {
    const Position *positions = game->positions;
    for (size_t i = 0; i <= game->length; i++)
        for (size_t j = 0; j < i; j++) {
            const Identity first = position_identity(&positions[i]);
            const Identity second = position_identity(&positions[j]);
            assert_int_equal(memcmp(&first, &second, sizeof first) == 0,
                             oracle_alike(&positions[i], &positions[j]));
            assert_int_equal(position_hash(&positions[i]) ==
                                 position_hash(&positions[j]),
                             position_equal(&positions[i], &positions[j]));
        }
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
    check_identities(&game);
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
    check_folder("rules-2", 14);
    check_folder("mixed-2", 40);
}

static void random_rules_conform(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < RULE_SETS; seed++) {
        Random random = random_stream(2, seed);
        RuleSpec spec;
        random_spec(&random, &spec);
        check_rules(rules_from_spec(&spec), seed);
        if (seed >= FORMAT_2_RULE_SETS)
            continue;
        random_spec_2(&random, &spec);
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
