#include "sitting.h"

#include "grid/strategy.h"
#include "parlour/game.h"
#include "referee/dice_cup.h"

#include <stdlib.h>

static Text seen;

static void note_move(void *context, int player, char col_from, char row_from,
                      char col_to, char row_to) {
    text_addf(&seen, "(%d %c%c %c%c %c)", player, col_from, row_from, col_to,
              row_to, parlour_position_get(parlour_board(), col_to, row_to));
}

static void note_event(void *context, const char *line) {
    text_addf(&seen, "[%s]", line);
}

static const parlour_observer NOTER = {1, sizeof NOTER, NULL, note_move,
                                       note_event};

static void observers_hear_everything_after_the_board_changes(void **state) {
    text_free(&seen);
    assert_int_equal(parlour_attach(&NOTER), PARLOUR_OK);
    parlour_new_game("basic");
    assert_int_equal(parlour_play(1, "A2-A4"), PARLOUR_REFUSED);
    assert_int_equal(parlour_play(1, "nonsense"), PARLOUR_INVALID);
    parlour_play(1, "A2-B3");
    referee_seek(0);
    referee_seek(1);
    parlour_play(2, "resign");
    parlour_detach(&NOTER);
    parlour_new_game("pig");
    assert_string_equal(text_string(&seen),
                        "[new basic](1 A2 B3 B)[blue A2-B3][undo][redo]"
                        "[red resign][result blue]");
}

static void leave_and_vanish(void *self, int player, char col_from,
                             char row_from, char col_to, char row_to) {
    assert_int_equal(parlour_play(2, "A7-A6"), PARLOUR_REFUSED);
    assert_int_equal(parlour_new_game("pig"), PARLOUR_REFUSED);
    parlour_detach(self);
    free(self);
}

static void an_observer_may_leave_but_not_move(void **state) {
    text_free(&seen);
    parlour_new_game("basic");
    parlour_observer *leaver = malloc(sizeof *leaver);
    *leaver = (parlour_observer){1, sizeof *leaver, leaver, leave_and_vanish,
                                 note_event};
    parlour_attach(leaver);
    parlour_attach(&NOTER);
    parlour_play(1, "A2-A3");
    parlour_play(2, "B7-B6");
    parlour_detach(&NOTER);
    assert_string_equal(text_string(&seen),
                        "(1 A2 A3 B)[blue A2-A3](2 B7 B6 R)[red B7-B6]");
}

static void there_is_one_board(void **state) {
    const parlour_position *board = parlour_board();
    assert_int_equal(parlour_position_get(board, 'A', '1'), '\0');
    parlour_new_game("clobber");
    assert_ptr_equal(parlour_board(), board);
    assert_int_equal(parlour_position_columns(board), 5);
    parlour_new_game("basic");
    assert_ptr_equal(parlour_board(), board);
    assert_int_equal(parlour_position_columns(board), 8);
}

static void a_name_that_no_saved_game_could_keep_is_refused(void **state) {
    parlour_rules rules = BASIC_RULES;
    rules.name = "Two\nlines";
    assert_int_equal(parlour_define_rules(&rules), PARLOUR_INVALID);
    rules.name = "Spaced ";
    assert_int_equal(parlour_define_rules(&rules), PARLOUR_INVALID);
    assert_contains(parlour_error(), ".name");
}

static void misuse_is_explained(void **state) {
    assert_int_equal(parlour_play(1, "A2-A3"), PARLOUR_REFUSED);
    assert_contains(parlour_error(), "parlour_new_game");
    assert_int_equal(parlour_attach(NULL), PARLOUR_INVALID);
    assert_int_equal(parlour_attach(&(parlour_observer){.version = 99}),
                     PARLOUR_INVALID);
    assert_contains(parlour_error(), "newer");
    assert_int_equal(parlour_new_game(NULL), PARLOUR_INVALID);
    parlour_new_game("basic");
    assert_int_equal(parlour_seat(3, "easy"), PARLOUR_INVALID);
    assert_int_equal(parlour_seat(1, "hold:20"), PARLOUR_INVALID);
}

static void pig_waits_for_no_y_without_a_console(void **state) {
    parlour_new_game("pig");
    dice_cup_script((const uint8_t[]){1, 2, 6, 6, 4, 4, 2, 3}, 8);
    assert_int_equal(parlour_advance(), PARLOUR_OK);
    assert_string_equal(history(), "roll:1,2 roll:6,6 roll:4,4 hold roll:2,3");
    assert_int_equal(parlour_play(1, "hold"), PARLOUR_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(observers_hear_everything_after_the_board_changes),
        sitting_test(an_observer_may_leave_but_not_move),
        sitting_test(there_is_one_board),
        sitting_test(a_name_that_no_saved_game_could_keep_is_refused),
        sitting_test(misuse_is_explained),
        sitting_test(pig_waits_for_no_y_without_a_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
