/* What the keys of format 2 put into a spec, across parents and --set. */
#include "support/testing.h"

#include "base/memory.h"
#include "grid/file/setting.h"
#include "loading.h"

enum { KING = 1, RIDER = 2 };

static RuleSpec spec;

static void parse(const char *text, Overrides overrides) {
    Text error = {0};
    if (!spec_parse(text, "t", 1, overrides, &spec, &error))
        fail_msg("%s", error.chars);
}

static void the_sample_keeps_its_meaning(void **state) {
    (void)state;
    assert_true(spec_load(SOURCE_FOLDER "/tests/samples/rules-2.rules",
                          (Overrides){0}, &spec, NULL, NULL));
    const PieceSpec *man = &spec.kinds[MAN];
    assert_int_equal(spec.board.kinds[0], 0x0400000004);
    assert_int_equal(man->becomes, RIDER);
    assert_memory_equal(man->becomes_on, ((Zone){0x0e1f000000, 0x1f0e}),
                        sizeof(Zone));
    assert_memory_equal(man->hands, ((uint8_t[]){1, 2}), SIDE_COUNT);
    assert_true(spec.kinds[KING].royal && spec.kinds[KING].letter == 'K');
    assert_int_equal(spec.kinds[RIDER].letter, 'N');
    const MoveSpec *moves = spec.moves;
    assert_int_equal(moves[0].kinds, 1 << MAN | 1 << KING);
    assert_int_equal(moves[0].hostile[RED], 0x1100000011);
    assert_true(moves[1].from_hand && moves[1].needs == NEEDS_SUPPORT);
    assert_int_equal(moves[1].to[RED], 0x1f1f000000);
    assert_true(moves[2].repeat);
    assert_int_equal(moves[3].from[BLUE], 0x0e0a0e00);
    assert_int_equal(moves[3].distance, DISTANCE_UNTIL_BLOCKED);
    assert_true(moves[3].leaves_wall && moves[3].then == 4);
    assert_true(moves[4].puts_wall && spec.turn.place_first);
    assert_int_equal(spec.end.goal_kinds, 1 << KING);
    assert_int_equal(spec.end.line_loses, 4);
    assert_int_equal(spec.end.explicit_endings,
                     1 << ENDING_GOAL | 1 << ENDING_ROYAL |
                         1 << ENDING_LINE_LOSES | 1 << ENDING_QUIET_TURNS);
}

static void zones_count_from_each_sides_edge(void **state) {
    (void)state;
    static const struct {
        const char *change;
        Zone zone;
    } CASES[] = {{"move.to=all", {0x070707, 0x070707}},
                 {"move.to=none", {0, 0}},
                 {"move.to=Row_1", {0x000007, 0x070000}},
                 {"move.to=far row, B2", {0x070200, 0x000207}},
                 {"move.to=NOT corners, edge", {0x020502, 0x020502}},
                 {"move.to=not row 1, not A1:A3", {0x060600, 0x000606}},
                 {"move.to=B2, not B2", {0, 0}}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        parse("[board]\nB..\n...\n..R", WITH(CASES[i].change));
        assert_memory_equal(spec.moves[0].to, CASES[i].zone, sizeof(Zone));
    }
}

static void a_board_needs_no_spaces_or_capitals(void **state) {
    (void)state;
    assert_string_equal(parsed("[piece king]\n[board]\nBKB.R\nxrkbr"),
                        parsed("[piece king]\n[board]\nBK B . R\nX RK B R"));
    assert_int_equal(count_lines(parsed("BKB.R\nRK...")), 1);
}

static void a_later_layer_may_define_a_name(void **state) {
    (void)state;
    parse("[board]\nBT.\n.R\n[move]\nfor = War Tower\nthen = king's shot",
          WITH("piece.war-tower.letter=t", "move.king's shot.puts=wall"));
    assert_int_equal(spec.board.kinds[0], 1);
    assert_int_equal(spec.moves[0].kinds, 1 << 1);
    assert_int_equal(spec.moves[0].then, 1);
}

static void kinds_are_inherited_key_by_key(void **state) {
    (void)state;
    parse("extends = minichess\n[piece rook]\nroyal = yes\nblue-hand = 1",
          WITH("piece.king.royal=no", "piece.rook.hand=3", "piece.hand=2"));
    assert_int_equal(spec.kind_count, 6);
    assert_true(spec.kinds[3].royal && spec.kinds[3].letter == 'T');
    assert_int_equal(spec.kinds[3].hands[BLUE], 3);
    assert_false(spec.kinds[KING].royal);
    assert_int_equal(spec.kinds[MAN].hands[RED], 2);
    assert_string_equal(spec.about, "");
}

static void a_child_may_undo_its_parent(void **state) {
    (void)state;
    parse("extends = brandubh\n[board]\nBB\nRR\n[move]\nto = all\n"
          "hostile = off\n[move king]\nhostile = none",
          (Overrides){0});
    assert_int_equal(spec.board.kinds[0], 0);
    parse("extends = tic-tac-toe", WITH("move.from=all", "move.distance=2"));
    assert_int_equal(spec_format(&spec), 1);
    parse("extends = amazons",
          WITH("move.side=none", "turn.chain=optional", "move.arrow.puts=no"));
    assert_false(spec.moves[1].puts_wall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_keeps_its_meaning),
        cmocka_unit_test(zones_count_from_each_sides_edge),
        cmocka_unit_test(a_board_needs_no_spaces_or_capitals),
        cmocka_unit_test(a_later_layer_may_define_a_name),
        cmocka_unit_test(kinds_are_inherited_key_by_key),
        cmocka_unit_test(a_child_may_undo_its_parent)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
