/* The table's toolbar, menus, endings, stepping, set-up and banners. */
#include "at_table.h"

static Result result(void) {
    return record_now(referee_record())->outcome.result;
}

static void the_pickers_change_the_game_and_the_seats(void **state) {
    (void)state;
    Text title = {0};
    headless_start("basic");
    click("Game: Basic");
    click("Clobber");
    const View *view = desk_view(headless.desk, WINDOW_TABLE);
    view->title(view, &title);
    assert_string_equal(text_string(&title), "Clobber - Parlour");
    text_free(&title);
    click("Red");
    click("Computer, easy");
    assert_int_equal(referee_record()->seats[RED].kind, PLAYER_EASY);
    assert_int_equal(referee_record()->seats[BLUE].kind, PLAYER_HUMAN);
}

static void the_keyboard_reaches_buttons_and_menus(void **state) {
    (void)state;
    headless_start("basic");
    press_key(WINDOW_TABLE, KEY_TAB);
    press_key(WINDOW_TABLE, KEY_ENTER);
    type_text(WINDOW_TABLE, "p\n");
    assert_shows("Game: Pig");
    press_key(WINDOW_TABLE, KEY_F1);
    assert_shows("Ctrl+Z Undo");
    press_key(WINDOW_TABLE, KEY_ESCAPE);
    assert_hides("Ctrl+Z");
}

static void undo_and_redo(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3 A7-A6");
    click("Undo");
    assert_hides("A7-A6");
    click("Redo");
    assert_shows("A7-A6");
    press_control(WINDOW_TABLE, 'z');
    play("H7-H6");
    assert_shows("1 A2-A3 H7-H6");
}

static void an_ending_says_why_and_offers_another_game(void **state) {
    (void)state;
    headless_start("basic");
    start_from("8/8/8/3R4/8/8/B7/8 b");
    play("A7-A8");
    assert_shows("Blue wins Blue reached row 8");
    click("See the board");
    assert_hides("See the board");
    click("Play again");
    assert_int_equal(result(), RESULT_NONE);
}

static void resigning_takes_a_second_choice(void **state) {
    (void)state;
    headless_start("basic");
    const Point button = rect_centre(find_text(WINDOW_TABLE, "Resign")->rect);
    click_at(WINDOW_TABLE, button);
    click_at(WINDOW_TABLE, button);
    assert_int_equal(result(), RESULT_NONE);
    click("Resign");
    click("Red resigns");
    assert_int_equal(result(), RESULT_BLUE);
    click("New");
    click("Draw");
    click("Agree a draw");
    assert_int_equal(result(), RESULT_DRAW);
}

static void only_a_person_can_resign(void **state) {
    (void)state;
    headless_start("basic");
    referee_seat(RED, (Player){PLAYER_EASY, 0}, NULL);
    click("Resign");
    assert_shows("Blue resigns");
    assert_hides("Red resigns");
}

static void two_computers_can_be_paused(void **state) {
    (void)state;
    headless_start("basic");
    referee_seat(BLUE, (Player){PLAYER_RANDOM, 0}, NULL);
    referee_seat(RED, (Player){PLAYER_RANDOM, 0}, NULL);
    pass_time(3);
    click("Pause");
    const size_t length = referee_record()->length;
    pass_time(3);
    assert_int_equal(referee_record()->length, length);
    click("Resume");
    pass_time(3);
    assert_true(referee_record()->length > length);
}

static void stepping_leaves_the_game_alone(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3 A7-A6 A3-A4");
    click("A2-A3");
    assert_shows("Looking back Step 1 of 3");
    assert_string_equal(picture_on("A7"), "red");
    drag_between("H7", "H6");
    press_key(WINDOW_TABLE, KEY_RIGHT);
    assert_shows("Step 2 of 3");
    click("First");
    assert_string_equal(picture_on("A2"), "blue");
    click("Last");
    assert_hides("Looking back");
    assert_string_equal(last_action(), "A3-A4");
}

static void play_goes_on_from_an_earlier_step(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3 A7-A6 A3-A4");
    click("Back");
    click("Back");
    click("Play on from here");
    type_text(WINDOW_TABLE, "h7h6");
    assert_shows("1 A2-A3 H7-H6");
    assert_int_equal(referee_record()->length, 2);
}

static void turns_of_several_moves_are_grouped(void **state) {
    (void)state;
    write_file("two.rules", "[turn]\nmoves = 2\n");
    headless_start("two.rules");
    play("A2-A3 B2-B3 A7-A6 B7-B6 C2-C3");
    assert_shows("1 A2-A3 A7-A6 B2-B3 B7-B6 2 C2-C3");
    assert_shows("1 move left");
}

static void the_review_marks_a_win_thrown_away(void **state) {
    (void)state;
    headless_start("basic");
    start_from("8/2R5/8/8/8/8/B7/1R6 b");
    play("A7-A6 C2-C1");
    await_text(WINDOW_TABLE, "1 win thrown away");
    click("1 win thrown away");
    assert_shows("A7-A6 ?");
    assert_shows("A7-A8 would have kept it");
}

static void a_position_is_set_up_and_played(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3");
    press_control(WINDOW_TABLE, 'e');
    click("Clear");
    assert_shows("Already over");
    click_square("C3");
    click_square("D3");
    click_square("D3");
    press_control(WINDOW_TABLE, 'c');
    assert_string_equal(text_string(&headless.clipboard),
                        "8/8/2B5/8/8/8/8/8 r");
    assert_string_equal(last_action(), "A2-A3");
    click("Blue"); /* the frontmost: who moves */
    click("Play");
    assert_shows("Blue to move");
    assert_string_equal(picture_on("A3"), "");
    assert_string_equal(picture_on("C3"), "blue");
}

static void a_position_is_pasted_or_refused(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3");
    text_add(&headless.clipboard, "8/8/2B5/8/8/8/R7/8");
    text_add(&headless.clipboard, "/8 r");
    press_control(WINDOW_TABLE, 'v');
    assert_string_equal(last_action(), "A2-A3");
    assert_shows("rows");
    text_truncate(&headless.clipboard, 0);
    text_add(&headless.clipboard, " 8/8/2B5/8/8/8/R7/8 r\n");
    press_control(WINDOW_TABLE, 'v');
    assert_string_equal(picture_on("A7"), "red");
    assert_string_equal(picture_on("A3"), "");
}

static void a_bad_rules_file_is_shown_until_it_is_mended(void **state) {
    (void)state;
    write_file("mine.rules", "name = Mine\n");
    headless_start("mine.rules");
    play("A2-B3");
    write_file("mine.rules", "name = Mine\nnonsense\n");
    await_text(WINDOW_TABLE, "the last good rules stay in play");
    pass_time(100);
    assert_shows("play. mine.rules:2");
    write_file("mine.rules", "[move]\ndirections = forward\n");
    await_text(WINDOW_TABLE, "Restart");
    assert_shows("keep the earlier rules");
    click("Restart");
    assert_hides("keep the earlier rules");
    assert_string_equal(last_action(), "");
    write_file("mine.rules", "name = Better\n");
    await_text(WINDOW_TABLE, "Game: Better");
    assert_shows("Reloaded");
    pass_time(100);
    assert_hides("Reloaded");
}

static void an_error_withdraws_the_news_of_a_reload(void **state) {
    (void)state;
    write_file("mine.rules", "name = Mine\n");
    headless_start("mine.rules");
    write_file("mine.rules", "name = Better\n");
    await_text(WINDOW_TABLE, "Reloaded");
    write_file("mine.rules", "nonsense\n");
    await_text(WINDOW_TABLE, "mine.rules:1");
    assert_hides("Reloaded");
    click("×");
    assert_hides("mine.rules:1");
}

static void a_compulsory_capture_is_announced(void **state) {
    (void)state;
    write_file("mine.rules",
               "[move]\nonto = empty, enemy\n[turn]\nmust-capture = yes\n");
    headless_start("mine.rules");
    assert_hides("must be a capture");
    start_from("8/B7/8/3B4/3R4/8/7R/8 b");
    assert_shows("This move must be a capture. Reach row 8");
    click_square("A2");
    assert_shows("The piece on A2 has no move");
    click_square("D4");
    assert_hides("has no move");
}

static void a_computer_is_given_any_time_to_think(void **state) {
    (void)state;
    headless_start("basic");
    click("Red");
    click("Computer, by time…");
    type_text(WINDOW_TABLE, "250\n");
    assert_shows("Red Computer, 250 ms");
}

static void the_arrows_scroll_a_panel(void **state) {
    (void)state;
    headless_start("basic");
    headless.sizes[WINDOW_TABLE].y = 500;
    click("Help");
    const float before = find_text(WINDOW_TABLE, "IN PIG")->rect.y;
    press_key(WINDOW_TABLE, KEY_DOWN);
    assert_true(find_text(WINDOW_TABLE, "IN PIG")->rect.y < before);
}

static void the_more_menu_changes_settings(void **state) {
    (void)state;
    headless_start("basic");
    const Settings *settings = desk_settings(headless.desk);
    desk_close(headless.desk, WINDOW_RED_CONSOLE);
    click("More");
    assert_shows("Red console Ctrl+2 Flip the board Ctrl+F");
    click("Red console");
    assert_true(settings->places[WINDOW_RED_CONSOLE].open);
    click("More");
    click("Animation");
    assert_false(settings->animation);
    click("More");
    click("Scale…");
    click("200%");
    press_control(WINDOW_TABLE, '-');
    assert_int_equal(settings->scale_percent, 175);
    click("More");
    click("Quit");
    assert_true(desk_has_quit(headless.desk));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(the_pickers_change_the_game_and_the_seats),
        headless_test(the_keyboard_reaches_buttons_and_menus),
        headless_test(undo_and_redo),
        headless_test(an_ending_says_why_and_offers_another_game),
        headless_test(resigning_takes_a_second_choice),
        headless_test(only_a_person_can_resign),
        headless_test(two_computers_can_be_paused),
        headless_test(stepping_leaves_the_game_alone),
        headless_test(play_goes_on_from_an_earlier_step),
        headless_test(turns_of_several_moves_are_grouped),
        headless_test(the_review_marks_a_win_thrown_away),
        headless_test(a_position_is_set_up_and_played),
        headless_test(a_position_is_pasted_or_refused),
        headless_test(a_bad_rules_file_is_shown_until_it_is_mended),
        headless_test(an_error_withdraws_the_news_of_a_reload),
        headless_test(a_compulsory_capture_is_announced),
        headless_test(a_computer_is_given_any_time_to_think),
        headless_test(the_arrows_scroll_a_panel),
        headless_test(the_more_menu_changes_settings),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
