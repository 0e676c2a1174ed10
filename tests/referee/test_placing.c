/* Placements, lone squares and followers, wherever a live game meets them. */
#include "sitting.h"

#include "parlour/console.h"
#include "parlour/game.h"

#define MIXED                                                                  \
    "[board]\nB...\n....\n....\n...R\n[piece king]\nhand = 1\n[move "          \
    "drop]\nfrom = hand\nfor = man, king\n[move block]\nfrom = hand\nputs = "  \
    "wall\n[turn]\nmoves = 6\n[end]\ngoal = none\n"

static Text heard;

static void note_move(void *context, int player, char col_from, char row_from,
                      char col_to, char row_to) {
    const char *kind = parlour_board_kind(col_to, row_to);
    text_addf(&heard, "(%c%c %c%c %s)", col_from, row_from, col_to, row_to,
              kind ? kind : "none");
}

static void note_event(void *context, const char *line) {
    text_addf(&heard, "[%s]", line);
}

static void observers_hear_of_placements_and_may_ask_the_kind(void **state) {
    const parlour_observer observer = {1, sizeof observer, NULL, note_move,
                                       note_event};
    assert_null(parlour_board_kind('A', '1'));
    write_file("mixed.rules", MIXED);
    sit_down("mixed.rules");
    parlour_attach(&observer);
    assert_int_equal(parlour_play(1, "b2"), PARLOUR_OK);
    assert_int_equal(parlour_play(1, "k@c2"), PARLOUR_OK);
    assert_int_equal(parlour_play(1, "k@c3"), PARLOUR_REFUSED);
    assert_int_equal(parlour_play(1, "x@c3"), PARLOUR_OK);
    parlour_detach(&observer);
    assert_string_equal(text_string(&heard),
                        "(B2 B2 man)[blue B2](C2 C2 king)[blue K@C2]"
                        "(C3 C3 none)[blue X@C3]");
    assert_null(parlour_board_kind('Z', '9'));
    text_free(&heard);
}

static void two_squares_are_a_move_if_the_first_is_the_movers(void **state) {
    write_file("mixed.rules", MIXED);
    sit_down("mixed.rules");
    assert_contains(type(BLUE, "moves"), " K@B1");
    type(BLUE, "a1 a2 b2 b2 c2 d1 x@d2");
    assert_string_equal(history(), "A1-A2 B2 B2-C2 D1 X@D2");
}

static void a_chain_may_still_be_typed_with_spaces(void **state) {
    write_file("leap.rules",
               "[board]\nB....\n.R...\n.....\n...R.\n.....\nR....\n"
               "[move leap]\ndistance = 2\nover = enemy\n"
               "captures = jumped\n[turn]\nchain = optional\n");
    sit_down("leap.rules");
    type(BLUE, "a1 c3 a5");
    assert_string_equal(history(), "");
    type(BLUE, "a1 c3 e5");
    assert_string_equal(history(), "A1-C3 C3-E5");
}

static void undo_takes_back_a_follower_and_then_its_move(void **state) {
    sit_down("amazons");
    parlour_seat(2, "random");
    type(BLUE, "c1 c4 d5");
    assert_int_equal(referee_record()->length, 4);
    type(BLUE, "undo");
    assert_string_equal(history(), "C1-C4");
    assert_int_equal(parlour_position_get(parlour_board(), 'D', '5'), '.');
    assert_contains(type(BLUE, "hint"), "Hint: try C4-");
    type(BLUE, "undo");
    type(BLUE, "redo");
    type(BLUE, "e4");
    assert_contains(history(), "C1-C4 C4-E4 ");
}

static void a_line_of_moves_is_played_whole_or_not_at_all(void **state) {
    const parlour_console_methods methods = {1, sizeof methods};
    parlour_console *shared = parlour_console_create(&methods);
    sit_down("breakthrough");
    assert_contains(type(BLUE, "c2-c3 f7-f6"), "because of 'f7-f6'");
    parlour_console_set_player(shared, 0);
    parlour_console_enter(shared, "c2-c3 f7-f6 c3-c5");
    parlour_console_enter(shared, "c2-c3 draw");
    assert_string_equal(history(), "");
    parlour_console_enter(shared, "c2-c3 f7-f6");
    assert_string_equal(history(), "C2-C3 F7-F6");
    parlour_seat(2, "random");
    parlour_console_enter(shared, "c3-c4 f6-f5");
    assert_string_equal(history(), "C2-C3 F7-F6");
    parlour_console_destroy(shared);
}

static void a_line_cannot_choose_the_dice(void **state) {
    sit_down("dice-dash");
    assert_contains(type(BLUE, "1. roll:1"), "choose their own faces");
}

static void a_record_may_be_pasted_line_by_line(void **state) {
    static const char *const LINES[] = {
        "[FEN \"x5o/7/7/7/7/7/6x o 0 1\"]", "[Variant \"Ataxx\"]",
        "[Event \"Club night\"]", "1... f6 {a note} 2. f2! *"};
    const parlour_console_methods methods = {1, sizeof methods};
    parlour_console *shared = parlour_console_create(&methods);
    sit_down("ataxx");
    parlour_console_set_player(shared, 0);
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        parlour_console_enter(shared, LINES[i]);
    assert_string_equal(history(), "G7-F6 G1-F2");
    parlour_console_destroy(shared);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(observers_hear_of_placements_and_may_ask_the_kind),
        sitting_test(two_squares_are_a_move_if_the_first_is_the_movers),
        sitting_test(a_chain_may_still_be_typed_with_spaces),
        sitting_test(undo_takes_back_a_follower_and_then_its_move),
        sitting_test(a_line_of_moves_is_played_whole_or_not_at_all),
        sitting_test(a_line_cannot_choose_the_dice),
        sitting_test(a_record_may_be_pasted_line_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
