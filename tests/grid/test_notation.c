/* Actions and positions as text. */
#include "base/memory.h"
#include "games.h"
#include "support/testing.h"

#define SMALL "[board]\nBB..\n.X..\n....\n..RR\n"
#define RICH                                                                   \
    SMALL "[move]\nonto = empty, enemy\n[move dash]\ndistance = "              \
          "die\n[turn]\nmoves = 1, 2\ndie = 3\nchain = "                       \
          "optional\n[end]\nquiet-turns = 9"

static void moves_may_be_typed_in_many_ways(void **state) {
    (void)state;
    static const char *const WAYS[] = {
        "A2-B3", "a2-b3",   "a2b3",       "a2 b3",      " A2 - B3\n",
        "a2xb3", "A2 X B3", "a2\u2013b3", "a2\u00a0b3", "a2->b3"};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++)
        assert_string_equal(grid_action_name(action_from(WAYS[i])).chars,
                            "A2-B3");
    assert_string_equal(grid_action_name(action_from("PASS")).chars, "pass");
    assert_string_equal(grid_action_name(action_from("Roll 4")).chars,
                        "roll:4");
}

static void a_chain_is_several_moves_up_to_a_limit(void **state) {
    (void)state;
    TypedActions typed;
    assert_true(grid_actions_parse("a2-c4xe6", &typed, NULL));
    assert_int_equal(typed.count, 2);
    assert_string_equal(grid_action_name(typed.actions[1]).chars, "C4-E6");
    Text chain = {0};
    for (int i = 0; i <= MAX_TYPED_STEPS; i++)
        text_add(&chain, "a1");
    assert_true(grid_actions_parse(text_string(&chain), &typed, NULL));
    text_add(&chain, "a1");
    assert_false(grid_actions_parse(text_string(&chain), &typed, NULL));
    text_free(&chain);
}

static void other_text_is_not_a_move(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"", "A2-A3"},
                                           {"A", "A2-A3"},
                                           {"A2-", "A2-A3"},
                                           {"A2-A3-", "A2-A3"},
                                           {"A2-A3!", "A2-A3"},
                                           {"hello", "'hello'"},
                                           {"5", "placement as its one"},
                                           {"queen@c5", "K@D3"},
                                           {"@c5", "only the square"},
                                           {"\xff\x1b", "A2-A3"},
                                           {"A8-A9", "off the board"},
                                           {"I2-A1", "off the board"},
                                           {"A1-A10", "off the board"},
                                           {"roll", "roll:2"},
                                           {"roll:2,4", "one face"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        TypedActions typed;
        Text error = {0};
        assert_false(grid_actions_parse(CASES[i][0], &typed, &error));
        assert_contains(text_string(&error), "is not a move");
        assert_contains(text_string(&error), CASES[i][1]);
        assert_lacks(text_string(&error), "\x1b");
        text_free(&error);
    }
}

static void positions_are_read_forgivingly(void **state) {
    (void)state;
    Rules *rules = rules_saying(RICH);
    const Position position =
        position_from(rules, " bb.. / 1x11/4/\t2rr  RED Quiet=2 ROLL=3\n");
    assert_string_equal(text_of(rules, &position),
                        "BB2/1X2/4/2RR r roll=3 quiet=2");
    rules_release(rules);
}

static void fields_appear_only_when_needed(void **state) {
    (void)state;
    static const char *const STEPS[][2] = {
        {"", "BB2/1X2/4/2RR b turn=1"},
        {"roll:1", "BB2/1X2/4/2RR b turn=1 roll=1"},
        {"B1-C2", "B3/1XB1/4/2RR r quiet=1"},
        {"roll:2 D4-D3", "B3/1XB1/3R/2R1 r roll=2 made=1 quiet=1"},
        {"C4-C3 roll:1 C2-C3",
         "B3/1X2/2BR/4 b roll=1 chain=C3 quiet=2 changed=yes"},
        {"pass C3-C4", "B3/1X2/3R/2B1 r"}};
    Rules *rules = rules_saying(RICH);
    const Position start = rules_start(rules);
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        play_typed(&game, STEPS[i][0]);
        assert_string_equal(text_of(rules, grid_game_position(&game)),
                            STEPS[i][1]);
    }
    grid_game_free(&game);
    rules_release(rules);
}

static void check_refused(const char *file, const char *text,
                          const char *reason) {
    Rules *rules = rules_saying(file);
    const Position start = rules_start(rules);
    Position position = start;
    Text error = {0};
    assert_false(position_parse(rules, text, &position, &error));
    assert_contains(text_string(&error), reason);
    assert_true(position_equal(&position, &start));
    text_free(&error);
    rules_release(rules);
}

static void bad_diagrams_are_refused(void **state) {
    (void)state;
    check_refused(SMALL, "", "such as 'BBB/3/RRR b'");
    check_refused(SMALL, "BB2/1X2/4/2RR", "Add a space and b or r");
    check_refused(SMALL, "BB2/1X2/4/2RR w", "'w' for the side to move");
    check_refused(SMALL, "BB2/1X2/3/2RR b", "Row 3 of the position has 3");
    check_refused(SMALL, "BQ2/1X2/4/2RR b", "Row 1 of the position is 'BQ2'");
    check_refused(SMALL, "B8/1X2/4/2RR b", "more than 8 squares");
    check_refused(SMALL, "4/4/4/4/4/4/4/4/4 b", "more than 8 rows");
    check_refused(SMALL, "BB2/1X2/2RR b", "4 columns and 3 rows");
    check_refused(SMALL, "BB2/4/4/2RR b", "has a wall on B2");
    check_refused(SMALL, "BB2/1X2/X3/2RR b", "has no wall on A3");
}

static void impossible_fields_are_refused(void **state) {
    (void)state;
    check_refused(SMALL, "BB2/1X2/4/2RR b roll=1", "has no die");
    check_refused(SMALL, "BB2/1X2/4/2RR b chain=A1", "has no chains");
    check_refused(SMALL, "BB2/1X2/4/2RR b quiet=1", "has no quiet-turns");
    check_refused(SMALL, "BB2/1X2/4/2RR b made=1", "Lower 'made='");
    check_refused(RICH, "BB2/1X2/4/2RR b rol=1", "Did you mean 'roll'?");
    check_refused(RICH, "BB2/1X2/4/2RR b roll=4", "from 1 to 3");
    check_refused(RICH, "BB2/1X2/4/2RR b quiet=10", "from 0 to 9");
    check_refused(RICH, "BB2/1X2/4/2RR b roll=1 roll=1", "twice");
    check_refused(RICH, "BB2/1X2/4/2RR b made=1", "Add 'roll='");
    check_refused(RICH, "BB2/1X2/4/2RR b changed=yes", "before a move");
    check_refused(RICH, "BB2/1X2/4/2RR b roll=1 chain=C4", "Blue's pieces");
    check_refused(RICH, "BB2/1X2/4/2RR b roll=1 chain=A1", "cannot capture");
    check_refused(RICH, "B3/1X2/4/B1RR b roll=1", "the game is over");
    check_refused(RICH, "4/1X2/4/2RR b roll=1", "has no move");
}

#define CHESS                                                                  \
    "[board]\nBK BT B\n. . .\nR RF RK\n[piece king]\n[piece rook]\nletter = "  \
    "T\nhand = 2\n[piece bishop]\nletter = F\n[move drop]\nfrom = hand\nfor "  \
    "= man, rook\n[end]\ngoal = none\n"
#define ARROWS                                                                 \
    SMALL "[move]\nthen = long-arrow\n[move long arrow]\nputs = wall\n"        \
          "directions = forward\n"

static void check_read_as(const char *file, const char *text,
                          const char *written) {
    Rules *rules = rules_saying(file);
    const Position position = position_from(rules, text);
    assert_string_equal(text_of(rules, &position), written);
    rules_release(rules);
}

static void positions_have_kinds_hands_walls_and_followers(void **state) {
    (void)state;
    check_read_as(CHESS, "bkbb/1rt1/2rk r HAND=rt0,BT2",
                  "BKBB/1RT1/2RK r hand=RT0");
    check_read_as(ARROWS, "BB1X/1X2/4/2RR b then=Long-Arrow:a1",
                  "BB1X/1X2/4/2RR b then=long-arrow:A1");
    check_refused(CHESS, "BQ2/3/3 b", "A blue rook is BT.");
    check_refused(CHESS, "B2/3/2R b hand=BT3", "starts with 2");
    check_refused(CHESS, "B2/3/2R b hand=B1", "never runs out");
    check_refused(CHESS, "B2/3/2R b hand=BT1,BT1", "given twice");
    check_refused(CHESS, "B2/3/2R b hand=T1", "such as hand=B2,R3");
    check_refused(SMALL, "BB2/1X2/4/2RR b hand=B1", "has no hands");
    check_refused(SMALL, "BB2/1X2/4/2RR b then=a:A1", "has no move that");
    check_refused(ARROWS, "BB2/4/4/2RR b", "has a wall on B2");
    check_refused(ARROWS, "BB2/1X2/4/2RR b then=A1", "then=long-arrow:A1");
    check_refused(ARROWS, "BB2/1X2/4/2RR b then=long-arrow:C4", "Blue's");
    check_refused(ARROWS, "BB2/1X2/4/2RR b then=long-arrow:B1", "not possible");
}

static void fen_has_the_last_row_first(void **state) {
    (void)state;
    check_read_as(SMALL, "2oo/4/1-2/xx2 x 0 1", "BB2/1X2/4/2RR b");
    check_read_as(SMALL, "2OO/4/1-2/XX2 o", "BB2/1X2/4/2RR r");
    check_read_as(SMALL, "2pp/4/1*2/PP2 w KQkq e3 0 1", "BB2/1X2/4/2RR b");
    check_read_as(SMALL, "2pp/4/1-2/PP2 b", "BB2/1X2/4/2RR r");
    check_read_as(RICH, "2pp/4/1-2/PP2 w 0 1", "BB2/1X2/4/2RR b turn=1");
    check_read_as(RICH, "2pp/4/1-2/PP2 b - - 4 1 roll=2",
                  "BB2/1X2/4/2RR r roll=2 quiet=4");
    check_read_as(CHESS, "pbk/3/KRP w", "BKBTB/3/RRFRK b");
    check_read_as(CHESS, "pfk/3/KTP[Rppp] b", "BKBTB/3/RRFRK r hand=BT1,RT0");
    check_read_as(CHESS, "2k/3/K2 [] w", "BK2/3/2RK b hand=BT0,RT0");
    check_refused(SMALL, "2qq/4/1-2/PP2 w", "'q' is no piece");
    check_refused(SMALL, "2oo/4/1-2/xx2", "looks like FEN");
    check_refused(SMALL, "2oo/4/1-2/xx2 b", "Write x or o");
    check_refused(SMALL, "2RR/4/1X2/BB2 b 0 1", "read as FEN");
}

static void a_position_of_our_own_is_never_taken_for_fen(void **state) {
    (void)state;
    check_read_as(CHESS, "b2/3/2r b", "B2/3/2R b");
    check_read_as(CHESS, "b2/3/2r b hand=bt1", "B2/3/2R b hand=BT1");
    check_read_as(CHESS, "b2/3/2r b - - 0 1", "2RT/3/RF2 r");
    check_refused(CHESS, "bk1/3/1rk b", "Row 2 of the position has 3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_may_be_typed_in_many_ways),
        cmocka_unit_test(a_chain_is_several_moves_up_to_a_limit),
        cmocka_unit_test(other_text_is_not_a_move),
        cmocka_unit_test(positions_are_read_forgivingly),
        cmocka_unit_test(fields_appear_only_when_needed),
        cmocka_unit_test(bad_diagrams_are_refused),
        cmocka_unit_test(impossible_fields_are_refused),
        cmocka_unit_test(positions_have_kinds_hands_walls_and_followers),
        cmocka_unit_test(fen_has_the_last_row_first),
        cmocka_unit_test(a_position_of_our_own_is_never_taken_for_fen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
