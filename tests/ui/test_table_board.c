/* Moving pieces on the table, and what the board shows of it. */
#include "at_table.h"
#include "referee/dice_cup.h"

#include <math.h>

static void start_rules(const char *rules) {
    write_file("game.rules", rules);
    headless_start("game.rules");
}

static void assert_put_back(size_t marks_on_target) {
    assert_string_equal(last_action(), "");
    assert_string_equal(picture_on("A2"), "blue");
    assert_string_equal(picture_on("A3"), "");
    assert_int_equal(count_marks_on("B3", MARK_BOX), marks_on_target);
}

static void clicks_and_drags_move(void **state) {
    (void)state;
    headless_start("basic");
    assert_shows("Blue to move");
    click_square("A2");
    click_square("B3");
    assert_string_equal(last_action(), "A2-B3");
    drag_between("H7", "H6");
    assert_string_equal(last_action(), "H7-H6");
    assert_string_equal(picture_on("H6"), "red"); /* dropped, so no slide */
    assert_shows("1 A2-B3 H7-H6");
}

static void flipping_moves_the_squares_and_their_names(void **state) {
    (void)state;
    headless_start("basic");
    assert_true(point_of("A1").x < point_of("H8").x);
    assert_true(point_of("A1").y < point_of("H8").y);
    click_game_item("Flip the board");
    assert_true(point_of("A1").x > point_of("H8").x);
    assert_string_equal(picture_on("A1"), "blue");
    drag_between("A2", "A3");
    assert_string_equal(last_action(), "A2-A3");
}

static void dots_mark_the_targets_of_the_chosen_piece(void **state) {
    (void)state;
    headless_start("basic");
    const size_t near = count_marks_on("B3", MARK_BOX);
    const size_t far = count_marks_on("C3", MARK_BOX);
    click_square("A2");
    assert_int_equal(count_marks_on("B3", MARK_BOX), near + 1);
    assert_int_equal(count_marks_on("C3", MARK_BOX), far);
    click_square("A2");
    assert_int_equal(count_marks_on("B3", MARK_BOX), near);
}

static void a_right_click_puts_a_dragged_piece_back(void **state) {
    (void)state;
    headless_start("basic");
    const size_t marks = count_marks_on("B3", MARK_BOX);
    point_at(INPUT_PRESS, "A2");
    hover_over("A3");
    assert_string_equal(picture_on("A3"), "blue");
    send_input(WINDOW_TABLE, (Input){.kind = INPUT_CANCEL});
    assert_put_back(marks);
    point_at(INPUT_RELEASE, "A3");
    assert_put_back(marks);
}

static void a_piece_dragged_away_and_back_is_put_back(void **state) {
    (void)state;
    headless_start("basic");
    const size_t marks = count_marks_on("B3", MARK_BOX);
    point_at(INPUT_PRESS, "A2");
    hover_over("A3");
    point_at(INPUT_RELEASE, "A2");
    assert_put_back(marks);
}

static void a_click_that_slips_within_its_square_still_chooses(void **state) {
    (void)state;
    headless_start("basic");
    Point point = point_of("A2");
    point_at(INPUT_PRESS, "A2");
    point.x += 12;
    send_input(WINDOW_TABLE, (Input){.kind = INPUT_RELEASE, .point = point});
    click_square("A3");
    assert_string_equal(last_action(), "A2-A3");
}

static void a_click_for_the_last_game_does_not_reach_the_next(void **state) {
    (void)state;
    headless_start("pig");
    const Point roll = rect_centre(find_text(WINDOW_TABLE, "Roll  (R)")->rect);
    send_input(WINDOW_TABLE, (Input){.kind = INPUT_PRESS, .point = roll});
    assert_true(referee_new("basic", NULL));
    desk_input(headless.desk, WINDOW_TABLE,
               &(Input){.kind = INPUT_RELEASE, .point = roll});
    assert_string_equal(last_action(), "");
    assert_shows("Blue Person MOVES"); /* with no refusal of a roll between */
}

static void refusals_give_the_reason(void **state) {
    (void)state;
    headless_start("basic");
    drag_between("A2", "A5");
    assert_shows("too far");
    drag_between("A1", "A2");
    assert_shows("occupied");
    type_text(WINDOW_TABLE, "d4d5");
    assert_shows("no piece on D4");
    assert_string_equal(last_action(), "");
    type_text(WINDOW_TABLE, "a2a3");
    assert_hides("no piece");
}

static void the_computers_pieces_are_not_for_people(void **state) {
    (void)state;
    headless_start("basic");
    referee_seat(BLUE, (Player){PLAYER_RANDOM, 0}, NULL);
    referee_pause(true);
    drag_between("A2", "A3");
    assert_shows("the computer's turn");
    assert_string_equal(last_action(), "");
}

static void squares_can_be_typed_in_any_usual_way(void **state) {
    (void)state;
    headless_start("basic");
    type_text(WINDOW_TABLE, "a2a3\nA7-A6\nb2 b3\nb7xb6");
    assert_shows("1 A2-A3 A7-A6 2 B2-B3 B7-B6");
    type_text(WINDOW_TABLE, "a9");
    assert_shows("A9 is not on this board");
}

static void the_cursor_moves_pieces(void **state) {
    (void)state;
    static const int KEYS[] = {KEY_DOWN, KEY_RIGHT, KEY_ENTER, KEY_DOWN,
                               KEY_LEFT, KEY_LEFT,  ' '};
    headless_start("basic");
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        press_key(WINDOW_TABLE, KEYS[i]);
    assert_string_equal(last_action(), "B2-A3");
}

static void pieces_slide_and_captures_fade(void **state) {
    (void)state;
    headless_start("breakthrough");
    start_from("8/8/8/3B4/4R3/8/7R/8 b");
    type_text(WINDOW_TABLE, "d4e5");
    pass_time(0.1);
    assert_string_equal(picture_on("D4"), "");
    assert_string_equal(picture_on("E5"), "red");
    assert_true(draw_window(WINDOW_TABLE)->redraw_at <= headless.now);
    pass_time(1);
    assert_string_equal(picture_on("E5"), "blue");
    assert_int_equal(count_marks_on("E5", MARK_PICTURE), 1);
    assert_true(isinf(draw_window(WINDOW_TABLE)->redraw_at));
}

static void hovering_previews_a_capture(void **state) {
    (void)state;
    start_rules(
        "[move]\ncaptures = flanked\n[board]\nB...\n..RB\nX...\nR...\n");
    assert_string_equal(picture_on("A3"), "wall");
    click_square("A1");
    hover_over("A2");
    assert_int_equal(count_marks_on("C2", MARK_LINE), 0);
    hover_over("B2");
    assert_int_equal(count_marks_on("C2", MARK_LINE), CROSS_STROKES);
}

static void a_push_is_previewed_and_slides(void **state) {
    (void)state;
    start_rules("[move]\nonto = empty, enemy\npush = yes\n");
    start_from("8/8/2B5/2R5/8/8/7R/8 b");
    click_square("C3");
    const size_t polygons = count_marks(WINDOW_TABLE, MARK_POLYGON);
    hover_over("C4");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_POLYGON), polygons + 1);
    click_square("C4");
    pass_time(0.1);
    assert_string_equal(picture_on("C4"), "");
    assert_string_equal(picture_on("C5"), "");
    pass_time(1);
    assert_string_equal(picture_on("C4"), "blue");
    assert_string_equal(picture_on("C5"), "red");
}

static void a_chain_keeps_its_piece_and_offers_a_pass(void **state) {
    (void)state;
    start_rules("[move leap]\ndistance = 2\nover = enemy\ncaptures = jumped\n"
                "[turn]\nchain = optional\n");
    start_from("B7/1R6/8/3R4/8/5R2/7R/8 b");
    assert_hides("Pass");
    type_text(WINDOW_TABLE, "a1c3");
    assert_shows("The piece on C3 may capture again");
    click_square("E5");
    assert_string_equal(last_action(), "C3-E5");
    click("Pass");
    assert_shows("Red to move");
}

static void a_die_tells_its_face_only_when_it_lands(void **state) {
    (void)state;
    start_rules("[turn]\nmoves = die\n");
    dice_cup_script((const uint8_t[]){5}, 1);
    while (referee_record()->length == 0)
        pass_time(0.05);
    assert_hides("moves left");
    assert_hides("rolls 5");
    pass_time(2);
    assert_shows("5 moves left");
    assert_shows("rolls 5");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_DIE), 1);
}

static void a_real_die_is_entered(void **state) {
    (void)state;
    start_rules("[turn]\nmoves = die\ndie = 3\n");
    click_game_item("Use real dice");
    click("New");
    pass_time(2);
    assert_shows("Roll your die");
    type_text(WINDOW_TABLE, "4");
    assert_shows("A die shows 1 to 3");
    type_text(WINDOW_TABLE, "2");
    assert_string_equal(last_action(), "roll:2");
}

static void a_hint_is_an_arrow(void **state) {
    (void)state;
    headless_start("basic");
    start_from("8/8/8/3R4/8/8/B7/1R6 b");
    const size_t polygons = count_marks(WINDOW_TABLE, MARK_POLYGON);
    click("Hint");
    await_text(WINDOW_TABLE, "A7-A8");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_POLYGON), polygons + 1);
    play("A7-A6");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_POLYGON), polygons);
}

static void the_pieces_that_must_capture_are_ringed(void **state) {
    (void)state;
    headless_start("checkers");
    start_from("1B6/8/3B4/4R3/8/8/8/R7 b");
    assert_shows("Blue must capture. The ringed piece can.");
    assert_int_equal(count_marks_on("D3", MARK_BOX),
                     count_marks_on("B1", MARK_BOX) + 1);
}

static void a_whole_chain_is_shown_with_what_it_took(void **state) {
    (void)state;
    headless_start("checkers");
    start_from("1B6/2R5/8/4R3/8/8/8/R7 b");
    play("B1-D3 D3-F5");
    assert_shows("1 B1×D3 D3×F5");
    assert_string_equal(last_action(), "D3-F5");
    for (const char *const *taken = (const char *const[]){"C2", "E4", NULL};
         *taken; taken++) {
        assert_string_equal(picture_on(*taken), "red");
        assert_int_equal(count_marks_on(*taken, MARK_LINE), CROSS_STROKES + 1);
    }
    play("A8-B7");
    assert_string_equal(picture_on("C2"), "");
    assert_int_equal(count_marks_on("C2", MARK_LINE), 0);
}

static void a_copy_is_a_plus_and_a_jump_is_a_dot(void **state) {
    (void)state;
    headless_start("ataxx");
    start_from("B6/7/7/7/7/7/6R b");
    const size_t boxes = count_marks_on("C3", MARK_BOX);
    click_square("A1");
    assert_shows("A plus makes a copy");
    assert_int_equal(count_marks_on("B2", MARK_LINE), 1);
    assert_int_equal(count_marks_on("C3", MARK_LINE), 0);
    assert_int_equal(count_marks_on("C3", MARK_BOX), boxes + 1);
}

static void a_turned_piece_keeps_a_badge_for_one_turn(void **state) {
    (void)state;
    headless_start("reversi");
    const size_t pictures = count_marks(WINDOW_TABLE, MARK_PICTURE);
    play("D3");
    assert_shows("D3 ×1");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_PICTURE), pictures + 2);
    play("C3");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_PICTURE), pictures + 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(the_pieces_that_must_capture_are_ringed),
        headless_test(a_whole_chain_is_shown_with_what_it_took),
        headless_test(a_copy_is_a_plus_and_a_jump_is_a_dot),
        headless_test(a_turned_piece_keeps_a_badge_for_one_turn),
        headless_test(clicks_and_drags_move),
        headless_test(flipping_moves_the_squares_and_their_names),
        headless_test(dots_mark_the_targets_of_the_chosen_piece),
        headless_test(a_right_click_puts_a_dragged_piece_back),
        headless_test(a_piece_dragged_away_and_back_is_put_back),
        headless_test(a_click_that_slips_within_its_square_still_chooses),
        headless_test(a_click_for_the_last_game_does_not_reach_the_next),
        headless_test(refusals_give_the_reason),
        headless_test(the_computers_pieces_are_not_for_people),
        headless_test(squares_can_be_typed_in_any_usual_way),
        headless_test(the_cursor_moves_pieces),
        headless_test(pieces_slide_and_captures_fade),
        headless_test(hovering_previews_a_capture),
        headless_test(a_push_is_previewed_and_slides),
        headless_test(a_chain_keeps_its_piece_and_offers_a_pass),
        headless_test(a_die_tells_its_face_only_when_it_lands),
        headless_test(a_real_die_is_entered),
        headless_test(a_hint_is_an_arrow),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
