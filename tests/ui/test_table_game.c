/* The table's toolbar, menus, endings, stepping, set-up and banners. */
#include "at_table.h"
#include "base/memory.h"
#include "referee/standstill.h"
#include "ui/scores/standings.h"

#include <math.h>
#include <stdlib.h>

static Result result(void) {
    return record_now(referee_record())->outcome.result;
}

static void a_card_chooses_who_sits_there(void **state) {
    (void)state;
    headless_start("clobber");
    click("Red");
    click("Easy");
    assert_int_equal(referee_record()->seats[RED].kind, PLAYER_EASY);
    assert_int_equal(referee_record()->seats[BLUE].kind, PLAYER_HUMAN);
    assert_shows("Computer Easy");
}

static void the_keyboard_reaches_buttons_and_menus(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3");
    press_key(WINDOW_TABLE, KEY_TAB);
    press_key(WINDOW_TABLE, KEY_ENTER);
    assert_hides("MOVES");
    press_key(WINDOW_TABLE, KEY_ESCAPE);
    assert_shows("MOVES");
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
    assert_shows(
        "Blue wins! Play again Review See the table Blue reached row 8.");
    assert_hides("far-row");
    desk_settings(headless.desk)->cites_rules = true;
    assert_shows("(goal = far-row)");
    click("See the table");
    assert_hides("See the table");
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
    click("Resign");
    click("Agree a draw");
    assert_int_equal(result(), RESULT_DRAW);
}

static void only_a_person_can_resign(void **state) {
    (void)state;
    headless_start("basic");
    referee_seat(RED, (Player){PLAYER_EASY, 0}, NULL);
    click("Resign");
    assert_shows("Give up this game Offer a draw");
    assert_hides("Red resigns");
}

static void the_computers_answer_to_a_draw_is_shown(void **state) {
    (void)state;
    headless_start("basic");
    referee_seat(RED, (Player){PLAYER_EASY, 0}, NULL);
    start_from("8/2R5/8/7B/8/8/8/8 b");
    click("Resign");
    click("Offer a draw");
    await_text(WINDOW_TABLE, "declines");
    assert_hides("weighing");
    assert_int_equal(result(), RESULT_NONE);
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
    press_key(WINDOW_TABLE, KEY_HOME);
    assert_string_equal(picture_on("A2"), "blue");
    press_key(WINDOW_TABLE, KEY_END);
    assert_hides("Looking back");
    assert_string_equal(last_action(), "A3-A4");
}

static void play_goes_on_from_an_earlier_step(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3 A7-A6 A3-A4");
    press_key(WINDOW_TABLE, KEY_LEFT);
    press_key(WINDOW_TABLE, KEY_LEFT);
    click("Play on");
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
    await_text(WINDOW_TABLE, "1 mistake");
    click("1 mistake");
    assert_shows("A7-A6 ??");
    assert_shows("Better was A7-A8");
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
    assert_shows("keeps the earlier rules");
    click("Restart");
    assert_hides("keeps the earlier rules");
    assert_string_equal(last_action(), "");
    write_file("mine.rules", "name = Better\n");
    await_text(WINDOW_TABLE, "Better");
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
    assert_hides("must capture");
    start_from("8/B7/8/3B4/3R4/8/7R/8 b");
    assert_shows("Blue must capture.");
    click_square("A2");
    assert_shows("The piece on A2 has no move");
    click_square("D4");
    assert_hides("has no move");
}

static void a_computer_is_given_any_time_to_think(void **state) {
    (void)state;
    headless_start("basic");
    click("Red");
    click("By time…");
    type_text(WINDOW_TABLE, "250\n");
    assert_shows("Computer 0.25 s a move");
}

static void the_arrows_scroll_a_panel(void **state) {
    (void)state;
    headless_start("basic");
    headless.sizes[WINDOW_TABLE].y = 500;
    press_key(WINDOW_TABLE, KEY_F1);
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
    assert_shows("Red console Ctrl+2");
    click("Red console");
    assert_true(settings->places[WINDOW_RED_CONSOLE].open);
    click("More");
    click("Appearance");
    click("Animation");
    assert_false(settings->animation);
    click("More");
    click("Appearance");
    click("Scale");
    click("200%");
    press_control(WINDOW_TABLE, '-');
    assert_int_equal(settings->scale_percent, 175);
    click("More");
    click("Quit");
    assert_true(desk_has_quit(headless.desk));
}

static float height_of(const char *words) {
    return find_text(WINDOW_TABLE, words)->rect.y;
}

static bool is_at_rest(void) {
    return isinf(draw_window(WINDOW_TABLE)->redraw_at);
}

static void the_empty_list_invites_you_to_play(void **state) {
    (void)state;
    headless_start("basic");
    click("Play the computer");
    assert_false(record_is_person(referee_record(), RED));
    assert_shows("Your move");
    assert_hides("Play the computer");
    click("Play a friend");
    assert_int_equal(record_people(referee_record()), 2);
    click("See all games");
    assert_shows("Checkers");
}

static void you_sit_at_the_bottom_on_either_side(void **state) {
    (void)state;
    headless_start("basic");
    assert_true(height_of("Blue") < height_of("Red"));
    press_control(WINDOW_TABLE, 'f');
    assert_true(height_of("Blue") > height_of("Red"));
    for (Side side = BLUE; side <= RED; side++) {
        referee_seat(side, (Player){PLAYER_HUMAN, 0}, NULL);
        referee_seat(other_side(side), (Player){PLAYER_RANDOM, 0}, NULL);
        assert_true(height_of("You") > height_of("Computer"));
        assert_int_equal(point_of("A1").y > point_of("A8").y, side == BLUE);
    }
    press_control(WINDOW_TABLE, 'f');
    assert_true(point_of("A1").y > point_of("A8").y);
    assert_true(referee_new("four-in-a-row", NULL));
    assert_true(point_of("A1").y < point_of("A6").y);
}

static void a_name_is_used_everywhere(void **state) {
    (void)state;
    headless_start("basic");
    click("Spectator");
    click("Blue");
    click("Name…");
    type_text(WINDOW_TABLE, "Zoe\n");
    assert_shows("Zoe to move");
    start_from("8/8/8/3R4/8/8/B7/8 b");
    play("A7-A8");
    assert_shows("Zoe wins!");
    assert_shows("Zoe reached row 8.");
    assert_contains(prose_of(WINDOW_SPECTATOR),
                    "Zoe wins. Zoe reached row 8. Zoe played A7-A8.");
    click("Play again");
    referee_seat(BLUE, (Player){PLAYER_RANDOM, 0}, NULL);
    assert_shows("Zoe Person Computer is thinking");
}

static void narration_follows_its_new_subject(void **state) {
    (void)state;
    headless_start("basic");
    referee_seat(RED, (Player){PLAYER_RANDOM, 0}, NULL);
    const Names names = names_for(referee_record(), AUDIENCE_BLUE);
    Text text = {0};
    text_add(&text, "Blue has 3 to Red's 2. Red has Blue's Redcap.");
    rename_sides(&names, &text);
    assert_string_equal(
        text_string(&text),
        "You have 3 to the computer's 2. The computer has your Redcap.");
    text_free(&text);
}

static void only_a_persons_win_is_celebrated(void **state) {
    (void)state;
    headless_start("basic");
    referee_seat(RED, (Player){PLAYER_EASY, 0}, NULL);
    play("A2-A3 resign:blue");
    assert_shows("The computer wins");
    assert_true(is_at_rest());
    for (int animated = 0; animated <= 1; animated++) {
        desk_settings(headless.desk)->animation = animated;
        start_from("8/8/8/3R4/8/8/B7/8 b");
        play("A7-A8");
        assert_shows("You win!");
        assert_shows("You reached row 8.");
        assert_int_equal(is_at_rest(), !animated);
        pass_time(3);
        assert_true(is_at_rest());
    }
}

static void a_win_offers_the_next_level_to_the_keyboard(void **state) {
    (void)state;
    headless_start("tic-tac-toe");
    standings_start();
    referee_seat(RED, (Player){PLAYER_EASY, 0}, NULL);
    click("New");
    play("A1 B1 B2 C1 C3");
    assert_shows("You lead Easy 1 to 0");
    assert_shows("Play Medium next");
    press_key(WINDOW_TABLE, KEY_TAB);
    press_key(WINDOW_TABLE, KEY_ENTER);
    standings_stop();
    assert_int_equal(referee_record()->seats[RED].kind, PLAYER_MEDIUM);
    assert_int_equal(result(), RESULT_NONE);
}

static void a_consoles_request_is_answered_on_the_table(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3");
    type_text(WINDOW_BLUE_CONSOLE, "draw\n");
    press_key(WINDOW_TABLE, KEY_TAB);
    press_key(WINDOW_TABLE, KEY_TAB);
    press_key(WINDOW_TABLE, KEY_ENTER);
    assert_hides("Accept");
    assert_int_equal(result(), RESULT_NONE);
    type_text(WINDOW_BLUE_CONSOLE, "undo\n");
    press_key(WINDOW_TABLE, KEY_ENTER); /* is the board's again */
    assert_shows("Blue asks to undo A2-A3");
    click("Accept");
    assert_string_equal(last_action(), "");
}

static void a_game_that_goes_nowhere_is_told_so_once(void **state) {
    (void)state;
    static const char ROUND[] = "A2-A3 A7-A6 A3-A2 A6-A7";
    headless_start("basic");
    play(ROUND);
    assert_hides("nowhere");
    play(ROUND);
    assert_shows("keeps coming back");
    click("Keep playing");
    play(ROUND);
    assert_hides("nowhere");
    click("New");
    play(ROUND);
    play(ROUND);
    click("Offer a draw");
    assert_int_equal(result(), RESULT_DRAW);
}

static void a_blocked_goal_is_noticed(void **state) {
    (void)state;
    headless_start("basic");
    start_from("BBBBBBBB/8/7R/8/8/8/B7/RRRRRRRR b");
    play("A7-B7 H3-G3 B7-C7 G3-F3 C7-D7 F3-E3 D7-E7 E3-D3 E7-F7 D3-C3 F7-G7 "
         "C3-B3 G7-H7 B3-A3");
    assert_hides("nowhere");
    play("H7-H6 A3-A4 H6-G6 A4-B4");
    assert_shows("The goal is blocked");
}

/* Returns the first standstill of a game played at random. */
static Standstill standstill_at_random(const char *game, Random *random) {
    Headway headway = {0};
    Standstill found = STANDSTILL_NONE;
    assert_true(referee_new(game, NULL));
    Record record = record_start(&referee_record()->game, NULL, 1);
    while (!found && !is_over(record_now(&record)->outcome)) {
        size_t count = 0;
        Action *actions = record_actions(&record, &count);
        assert_true(record_play(
            &record, actions[random_below(random, (uint32_t)count)], NULL));
        free(actions);
        found = headway_follow(&headway, &record);
    }
    record_free(&record);
    return found;
}

static void games_that_must_end_never_stand_still(void **state) {
    (void)state;
    static const char *const GAMES[] = {
        "amazons",       "breakthrough", "clobber",      "fox-and-hounds",
        "knightthrough", "reversi",      "four-in-a-row"};
    Random random = {3};
    write_file("aimless.rules", "[end]\ngoal = none\n");
    headless_start("basic");
    for (size_t i = 0; i < 5 * COUNT_OF(GAMES); i++)
        assert_int_equal(
            standstill_at_random(GAMES[i % COUNT_OF(GAMES)], &random),
            STANDSTILL_NONE);
    assert_int_equal(standstill_at_random("aimless.rules", &random),
                     STANDSTILL_IDLE);
}

static void the_steppers_icons_step(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3 A7-A6");
    const Point first = {
        find_text(WINDOW_TABLE, "MOVES")->rect.x,
        rect_centre(find_text(WINDOW_TABLE, "Resign")->rect).y};
    click_at(WINDOW_TABLE, first);
    assert_shows("Step 0 of 2");
}

static void someone_alone_is_you_in_the_aim_and_the_review(void **state) {
    (void)state;
    headless_start("checkers");
    assert_true(referee_seat(RED, (Player){PLAYER_RANDOM, 0}, NULL));
    assert_shows("To win, leave the computer without a move.");
    assert_true(referee_new("tic-tac-toe", NULL));
    play("B2 B1 B3 A1 C3 C1");
    await_text(WINDOW_TABLE, "mistakes");
    click("Review");
    assert_shows("YOUR CHANCES");
    assert_shows("whatever the computer does");
    assert_hides("Blue");
    /* The coach was asked about that game, and would spoil the next. */
    click("New");
    assert_hides("YOUR CHANCES");
}

static void the_arrows_that_look_back_are_named(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3");
    for (int i = 0; i < 2; i++)
        send_input(WINDOW_TABLE,
                   (Input){INPUT_KEY, .key = KEY_TAB, .shift = true});
    assert_shows("Look back a move (Left)");
    press_key(WINDOW_TABLE, KEY_ENTER);
    assert_shows("Looking back");
    assert_hides("(Left)");
}

static void a_first_game_starts_with_a_few_keys(void **state) {
    (void)state;
    headless_start("basic");
    press_key(WINDOW_TABLE, KEY_TAB);
    press_key(WINDOW_TABLE, KEY_ENTER);
    assert_int_equal(referee_record()->seats[RED].kind, PLAYER_EASY);
    /* The cursor starts on a piece that can move. */
    press_key(WINDOW_TABLE, KEY_UP);
    press_key(WINDOW_TABLE, KEY_ENTER);
    press_key(WINDOW_TABLE, KEY_UP);
    press_key(WINDOW_TABLE, KEY_ENTER);
    assert_string_equal(last_action(), "A2-A3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(a_first_game_starts_with_a_few_keys),
        headless_test(the_arrows_that_look_back_are_named),
        headless_test(someone_alone_is_you_in_the_aim_and_the_review),
        headless_test(the_empty_list_invites_you_to_play),
        headless_test(you_sit_at_the_bottom_on_either_side),
        headless_test(a_name_is_used_everywhere),
        headless_test(narration_follows_its_new_subject),
        headless_test(only_a_persons_win_is_celebrated),
        headless_test(a_win_offers_the_next_level_to_the_keyboard),
        headless_test(a_consoles_request_is_answered_on_the_table),
        headless_test(a_game_that_goes_nowhere_is_told_so_once),
        headless_test(a_blocked_goal_is_noticed),
        headless_test(games_that_must_end_never_stand_still),
        headless_test(the_steppers_icons_step),
        headless_test(a_card_chooses_who_sits_there),
        headless_test(the_keyboard_reaches_buttons_and_menus),
        headless_test(undo_and_redo),
        headless_test(an_ending_says_why_and_offers_another_game),
        headless_test(resigning_takes_a_second_choice),
        headless_test(only_a_person_can_resign),
        headless_test(the_computers_answer_to_a_draw_is_shown),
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
