/* The compiled engine against the oracle, on random rules. Given a number, it
 * tries that many rule sets of each format. */
#include "games.h"
#include "grid/file/load.h"
#include "grid/file/write.h"
#include "oracle.h"
#include "support/random_rules.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHORT_GAME = 40, LONGEST_GAME = 200, TIMES_EACH_KEY_MATTERS = 5 };

static unsigned long rule_sets = 600;

static OracleActions expected;

/* The game that is being compared, which stops where the two differ. */
static GridGame game;
static GridAction last_compared;

/* The engine keeps only the counters that matter, so they are judged by their
 * consequences instead. */
static bool look_alike(const Position *first, const Position *second) {
    return oracle_alike(first, second) && first->die == second->die &&
           first->moves_made == second->moves_made &&
           first->chain == second->chain &&
           first->follower == second->follower &&
           first->landed == second->landed;
}

static const OracleAction *expected_for(GridAction action) {
    for (size_t i = 0; i < expected.count; i++)
        if (grid_action_equal(expected.items[i].action, action))
            return &expected.items[i];
    return NULL;
}

static bool path_agrees(const MoveSpec *section, const Position *position,
                        GridAction move) {
    Square path[SQUARE_COUNT];
    const size_t length = rules_path(game.rules, position, move, path);
    for (size_t i = 1; section->repeat && i < length; i++)
        if (!has_square(oracle_hops(section, position, move.from, path[i - 1]),
                        path[i]))
            return false;
    return (length == 2 || section->repeat) && path[0] == move.from &&
           path[length - 1] == move.to;
}

static bool action_agrees(const RuleSpec *spec, const Position *position,
                          GridAction action) {
    const OracleAction *match = expected_for(action);
    Position after = *position;
    last_compared = action;
    rules_apply(game.rules, &after, action);
    if (!match || !look_alike(&after, &match->after))
        return false;
    const uint8_t section = match->action.detail;
    return !changes_board(action) ||
           (rules_effect(game.rules, position, action).section == section &&
            path_agrees(&spec->moves[section], position, action));
}

static bool targets_agree(const Position *position) {
    Bitboard targets[SQUARE_COUNT] = {0};
    for (size_t i = 0; i < expected.count; i++) {
        const OracleAction *move = &expected.items[i];
        for (Bitboard rest = move->origins;
             rest && move->action.kind == GRID_MOVE;)
            targets[take_square(&rest)] |= square_bit(move->action.to);
    }
    for (Bitboard rest = position->pieces[position->mover]; rest;) {
        const Square from = take_square(&rest);
        if (rules_targets(game.rules, position, from) != targets[from])
            return false;
    }
    return true;
}

/* Plays one random game on both, and tells whether they agreed throughout. */
static bool game_agrees(const Rules *rules, const RuleSpec *spec, Random random,
                        size_t limit) {
    Position positions[LONGEST_GAME + 1] = {oracle_start(spec)};
    const Position start = rules_start(rules);
    GridActionList list;
    grid_game_start(&game, rules, &start);
    for (size_t length = 0;; length++) {
        const Position *position = grid_game_position(&game);
        const Outcome outcome = oracle_judge(spec, positions, length + 1);
        if (!look_alike(position, &positions[length]) ||
            outcome.result != game.outcome.result ||
            outcome.ending != game.outcome.ending)
            return false;
        if (is_over(outcome) || length == limit)
            return true;
        oracle_actions(spec, &positions[length], &expected);
        rules_actions(game.rules, position, &list);
        for (size_t i = 0; i < list.count; i++)
            if (!action_agrees(spec, position, list.actions[i]))
                return false;
        if (list.count != expected.count || !targets_agree(position))
            return false;
        const GridAction action =
            list.actions[random_below(&random, (uint32_t)list.count)];
        positions[length + 1] = expected_for(action)->after;
        grid_game_play(&game, action);
    }
}

static void check_game(const Rules *rules, uint64_t seed, size_t limit) {
    if (game_agrees(rules, rules_spec(rules), (Random){seed}, limit))
        return;
    Text file = {0};
    spec_write(rules_spec(rules), &file);
    fputs(text_string(&file), stderr);
    fail_msg("game %lu differs at %s, by %s or later", (unsigned long)seed,
             text_of(rules, grid_game_position(&game)),
             grid_action_name(last_compared).chars);
}

static void format_1_plays_as_the_manual_says(void **state) {
    (void)state;
    bool endings_seen[ENDING_COUNT] = {false};
    for (unsigned seed = 0; seed < rule_sets; seed++) {
        Random random = random_stream(1, seed);
        RuleSpec spec;
        random_spec(&random, &spec);
        Rules *rules = rules_from_spec(&spec);
        check_game(rules, seed, SHORT_GAME);
        endings_seen[game.outcome.ending] |= game.length > 0;
        rules_release(rules);
    }
    for (Ending ending = ENDING_NONE; ending <= ENDING_QUIET_TURNS; ending++)
        assert_true(endings_seen[ending]);
}

/* The keys of format 2, a bit for each. */
enum {
    FOR = 1 << 0,
    FROM = 1 << 1,
    FROM_HAND = 1 << 2,
    TO = 1 << 3,
    UNTIL_BLOCKED = 1 << 4,
    CAPTURE = 1 << 5,
    SUPPORT = 1 << 6,
    HOSTILE = 1 << 7,
    REPEAT = 1 << 8,
    LEAVES = 1 << 9,
    PUTS = 1 << 10,
    THEN = 1 << 11,
    BECOMES = 1 << 12,
    ROYAL = 1 << 13,
    HAND = 1 << 14,
    PLACE_FIRST = 1 << 15,
    GOAL_FOR = 1 << 16,
    LINE_LOSES = 1 << 17,
    KINDS = 1 << 18,
    KEY_COUNT = 19
};

static void drop_move_keys(MoveSpec *move, unsigned keys) {
    if (keys & (FOR | KINDS))
        move->kinds = ANY_KIND;
    if (keys & FROM)
        move->from[BLUE] = move->from[RED] = UINT64_MAX;
    if (keys & TO)
        move->to[BLUE] = move->to[RED] = UINT64_MAX;
    if (keys & HOSTILE)
        move->hostile[BLUE] = move->hostile[RED] = 0;
    if (keys & UNTIL_BLOCKED && move->distance == DISTANCE_UNTIL_BLOCKED)
        move->distance = DISTANCE_RANGE;
    if (keys & THEN)
        move->then = 0;
    move->needs &= (keys & CAPTURE ? 0U : NEEDS_CAPTURE) |
                   (keys & SUPPORT ? 0U : NEEDS_SUPPORT);
    move->from_hand &= !(keys & FROM_HAND);
    move->repeat &= !(keys & REPEAT);
    move->leaves_wall &= !(keys & LEAVES);
    move->puts_wall &= !(keys & PUTS);
}

static void drop_keys(RuleSpec *spec, unsigned keys) {
    for (size_t i = 0; i < spec->move_count; i++)
        drop_move_keys(&spec->moves[i], keys);
    for (size_t i = 0; i < spec->kind_count; i++) {
        PieceSpec *piece = &spec->kinds[i];
        if (keys & (BECOMES | KINDS))
            piece->becomes = NO_KIND;
        if (keys & HAND)
            piece->hands[BLUE] = piece->hands[RED] = ANY_HAND;
        piece->royal &= !(keys & ROYAL);
    }
    if (keys & KINDS) {
        spec->kind_count = 1;
        memset(spec->board.kinds, 0, sizeof spec->board.kinds);
    }
    if (keys & (GOAL_FOR | KINDS))
        spec->end.goal_kinds = ANY_KIND;
    if (keys & LINE_LOSES)
        spec->end.line_loses = 0;
    spec->turn.place_first &= !(keys & PLACE_FIRST);
}

/* A key has come up in a game if an oracle that ignores it disagrees. */
static void count_keys_that_matter(const Rules *rules, uint64_t seed,
                                   int counts[KEY_COUNT]) {
    for (unsigned key = 0; key < KEY_COUNT; key++)
        if (counts[key] < TIMES_EACH_KEY_MATTERS) {
            RuleSpec without = *rules_spec(rules);
            drop_keys(&without, 1U << key);
            counts[key] +=
                !game_agrees(rules, &without, (Random){seed}, SHORT_GAME);
        }
}

static void format_2_plays_as_the_manual_says(void **state) {
    (void)state;
    bool endings_seen[ENDING_COUNT] = {false};
    int counts[KEY_COUNT] = {0};
    for (unsigned seed = 0; seed < rule_sets; seed++) {
        Random random = random_stream(4, seed);
        RuleSpec spec;
        random_spec_2(&random, &spec);
        /* The engine has quicker ways to play games with few of the keys. */
        for (unsigned round = 0; round < seed % 4; round++)
            drop_keys(&spec, random_below(&random, 1U << KEY_COUNT));
        Rules *rules = rules_from_spec(&spec);
        check_game(rules, seed, SHORT_GAME);
        endings_seen[game.outcome.ending] |= game.length > 0;
        count_keys_that_matter(rules, seed, counts);
        rules_release(rules);
    }
    for (Ending ending = ENDING_NONE; ending <= ENDING_LINE_LOSES; ending++)
        assert_true(endings_seen[ending]);
    for (unsigned key = 0; key < KEY_COUNT; key++)
        if (counts[key] < TIMES_EACH_KEY_MATTERS)
            fail_msg("key %u mattered in only %d games", key, counts[key]);
}

static void shipped_games_play_as_the_manual_says(void **state) {
    (void)state;
    for (const EmbeddedFile *file = SHIPPED_RULES; file->name; file++) {
        Rules *rules = rules_saying(file->contents);
        for (unsigned seed = 0; seed <= rule_sets / 200; seed++)
            check_game(rules, seed, LONGEST_GAME);
        rules_release(rules);
    }
}

/* Random rules seldom leave a side with hops but nowhere to end them. */
static void hops_that_cannot_end_in_their_zone_are_no_move(void **state) {
    (void)state;
    Rules *rules = rules_saying("[board]\nB.\n..\n..\n.R\n"
                                "[move]\ndirections = forward\n"
                                "repeat = yes\nto = row 3\n");
    const Position clear = position_from(rules, "B1/2/2/1R b");
    const Position blocked = position_from(rules, "B1/2/R1/2 b");
    assert_int_equal(rules_judge(rules, &clear, NULL).result, RESULT_NONE);
    assert_int_equal(rules_judge(rules, &blocked, NULL).result, RESULT_RED);
    rules_release(rules);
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
    check_game(rules, 1, SHORT_GAME);
    rules_release(rules);
}

int main(int argc, char **argv) {
    if (argc > 1)
        rule_sets = strtoul(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_plays_as_the_manual_says),
        cmocka_unit_test(format_2_plays_as_the_manual_says),
        cmocka_unit_test(shipped_games_play_as_the_manual_says),
        cmocka_unit_test(hops_that_cannot_end_in_their_zone_are_no_move),
        cmocka_unit_test(the_largest_rules_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
