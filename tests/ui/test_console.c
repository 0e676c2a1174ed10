#include "at_table.h"

#include "base/random.h"
#include "base/unicode.h"
#include "referee/dice_cup.h"

#include "ui/console/console_view.h"
#include "ui/console/scrollback.h"
#include "ui/theme.h"
#include "ui/widgets/line_editor.h"

#include <stdio.h>

#define BLUES WINDOW_BLUE_CONSOLE
#define REDS WINDOW_RED_CONSOLE

/* The line being typed is drawn straight after its prompt. */
static void assert_typed(const char *expected) {
    assert_string_equal(find_text(BLUES, ">")[1].text, expected);
}

static void paste(const char *text) {
    desk_copy(headless.desk, text);
    press_control(BLUES, 'v');
}

static void each_player_sees_the_board_from_their_side(void **state) {
    (void)state;
    headless_start("basic");
    for (WindowRole role = BLUES; role <= REDS; role++) {
        const Mark *blue = find_text(role, BLUE_GLYPH);
        assert_memory_equal(&blue->colour, &COLOUR_BLUE, sizeof(Colour));
        const float blue_y = blue->rect.y;
        assert_int_equal(blue_y > find_text(role, RED_GLYPH)->rect.y,
                         role == BLUES);
    }
}

static void
the_windows_keys_work_from_any_window_and_over_a_panel(void **state) {
    (void)state;
    headless_start("basic");
    press_control(REDS, '3');
    press_key(WINDOW_SPECTATOR, KEY_F1);
    assert_contains(window_text(WINDOW_TABLE), "SHORTCUTS");
    desk_close(headless.desk, BLUES);
    press_control(WINDOW_SPECTATOR, '1');
    assert_true(desk_take_raise(headless.desk, BLUES));
    assert_non_null(desk_view(headless.desk, BLUES));
    desk_take_raise(headless.desk, REDS);
    press_control(WINDOW_TABLE, '2');
    assert_true(desk_take_raise(headless.desk, REDS));
}

static void a_refusal_goes_to_one_console(void **state) {
    (void)state;
    headless_start("basic");
    type_text(REDS, "a7-a6\n");
    assert_int_equal(referee_record()->length, 0);
    assert_contains(window_text(REDS), "your turn");
    assert_lacks(window_text(BLUES), "your turn");
}

static void a_short_console_has_the_board_beside_its_text(void **state) {
    (void)state;
    headless_start("basic");
    headless.sizes[BLUES] = (Point){CONSOLE_LEAST_WIDTH, CONSOLE_LEAST_HEIGHT};
    type_text(BLUES, "a2a3\n");
    const Rect last_piece = find_text(BLUES, BLUE_GLYPH)->rect;
    assert_true(find_text(BLUES, "Waiting")->rect.x > last_piece.x);
    assert_true(find_text(BLUES, ">")->rect.y >
                last_piece.y + last_piece.height);
}

static void dice_in_the_air_hold_back_text_and_scores(void **state) {
    (void)state;
    headless_start("pig");
    dice_cup_script((uint8_t[]){6, 5, 6, 6, 4, 4}, 6);
    type_text(BLUES, "y\n");
    assert_contains(window_text(BLUES), "> y");
    assert_lacks(window_text(BLUES), "11");
    assert_lacks(window_text(REDS), "11");
    pass_time(draw_window(REDS)->redraw_at - headless.now);
    assert_contains(window_text(REDS), "6 and 5");
    assert_contains(window_text(REDS), "+11");
    paste("y\ny\n");
    assert_contains(window_text(REDS), "6 and 6");
    assert_lacks(window_text(REDS), "4 and 4");
    press_key(REDS, KEY_ESCAPE);
    assert_contains(window_text(REDS), "4 and 4");
}

static void the_line_is_edited_by_characters_and_words(void **state) {
    (void)state;
    headless_start("basic");
    type_text(BLUES, "say naïve ●");
    press_key(BLUES, KEY_LEFT);
    press_key(BLUES, KEY_DELETE);
    press_control(BLUES, KEY_LEFT);
    type_text(BLUES, "é");
    assert_typed("say énaïve ");
    press_key(BLUES, KEY_BACKSPACE);
    press_control(BLUES, KEY_RIGHT);
    press_control(BLUES, 'w');
    press_key(BLUES, KEY_HOME);
    type_text(BLUES, "x");
    assert_typed("xsay  ");
    press_control(BLUES, 'k');
    assert_typed("x");
}

static void up_and_down_walk_the_history(void **state) {
    (void)state;
    headless_start("basic");
    type_text(BLUES, "flip\nmoves\nmoves\ndra");
    press_key(BLUES, KEY_UP);
    assert_typed("moves");
    press_key(BLUES, KEY_UP);
    press_key(BLUES, KEY_UP);
    assert_typed("flip");
    press_key(BLUES, KEY_DOWN);
    press_key(BLUES, KEY_DOWN);
    assert_typed("dra");
}

static void a_paste_enters_its_whole_lines(void **state) {
    (void)state;
    headless_start("basic");
    paste("say\thello\r\n\r\na2–a3\r\nsay unsent");
    assert_int_equal(referee_record()->length, 1);
    assert_contains(window_text(REDS), "hello");
    assert_typed("say unsent");
}

static void the_scrollback_scrolls_and_is_bounded(void **state) {
    (void)state;
    headless_start("basic");
    for (int i = 0; i < MAX_SCROLLBACK + 5; i++) {
        char line[32];
        snprintf(line, sizeof line, "note %d.", i);
        referee_tell(EVENT_NOTICE, line);
    }
    assert_contains(window_text(BLUES), "note 1004.");
    press_key(BLUES, KEY_PAGE_UP);
    assert_lacks(window_text(BLUES), "note 1004.");
    const float y = find_text(BLUES, "note 996.")->rect.y;
    type_text(REDS, "say news\n");
    assert_true(find_text(BLUES, "note 996.")->rect.y == y);
    send_input(BLUES, (Input){.kind = INPUT_WHEEL, .notches = 9999});
    assert_contains(window_text(BLUES), "note 6.");
    assert_lacks(window_text(BLUES), "note 4.");
    type_text(BLUES, "say back\n");
    assert_contains(window_text(BLUES), "> say back");
}

static void any_editing_keeps_the_line_whole(void **state) {
    (void)state;
    static const int KEYS[] = {
        KEY_LEFT, KEY_RIGHT, KEY_BACKSPACE, KEY_DELETE, KEY_HOME, KEY_END, 'w'};
    Random random = {4};
    LineEditor editor = {0};
    for (int i = 0; i < 3000; i++) {
        line_editor_insert(&editor, i % 3 ? "é/" : "a ● 😀");
        line_editor_input(&editor,
                          &(Input){.kind = INPUT_KEY,
                                   .key = KEYS[random_below(&random, 7)],
                                   .control = random_below(&random, 2)});
        assert_true(editor.cursor <= editor.text.length);
    }
    assert_in_range(editor.text.length, MAX_LINE_BYTES - 50, MAX_LINE_BYTES);
    for (const char *rest = editor.text.chars; *rest;)
        assert_int_not_equal(utf8_next(&rest), REPLACEMENT_CHARACTER);
    line_editor_free(&editor);
}

static void the_smallest_window_keeps_text_beside_a_wide_board(void **state) {
    (void)state;
    headless_start("checkers");
    headless.sizes[WINDOW_BLUE_CONSOLE] = desk_least_size(WINDOW_BLUE_CONSOLE);
    assert_contains(window_text(WINDOW_BLUE_CONSOLE), "Your move");
}

static void a_large_picture_is_whole_in_any_window(void **state) {
    (void)state;
    write_file("many.rules",
               "[piece man]\nhand = 10\n[piece king]\nhand = 10\n"
               "[piece queen]\nhand = 10\n[piece tulip]\nhand = 10\n"
               "[piece engineer]\nhand = 37\n[move drop]\nfrom = hand\n"
               "for = man, king, queen, tulip, engineer\n");
    headless_start("many.rules");
    for (int i = 0; i < 30; i++) {
        const Point size = {(float)(CONSOLE_LEAST_WIDTH + i % 3 * 100),
                            (float)(CONSOLE_LEAST_HEIGHT + i * 10)};
        headless.sizes[BLUES] = size;
        const Rect last = find_text(BLUES, "37")->rect;
        assert_true(last.y + last.height <= find_text(BLUES, ">")->rect.y);
        assert_true(last.x + last.width <= size.x);
        assert_contains(window_text(BLUES), "Your move");
    }
}

static void assert_copies(const char *expected) {
    draw_window(BLUES);
    press_control(BLUES, 'c');
    assert_string_equal(text_string(&headless.clipboard), expected);
}

static void shift(int key) {
    send_input(BLUES, (Input){.kind = INPUT_KEY, .key = key, .shift = true});
}

static void text_is_selected_and_copied(void **state) {
    (void)state;
    headless_start("basic");
    referee_tell(EVENT_NOTICE, "first A2-A3.\nnaïve");
    const Rect first = find_text(BLUES, "first A2")->rect;
    const Point word = {first.x + first.width * 0.7F, rect_centre(first).y};
    click_at(BLUES, word);
    click_at(BLUES, word);
    assert_copies("A2-A3");
    click_at(BLUES, word);
    assert_copies("first A2-A3.");
    send_input(BLUES, (Input){INPUT_PRESS, {first.x, word.y}});
    send_input(BLUES,
               (Input){INPUT_MOTION, {300, word.y + CONSOLE_ROW_HEIGHT}});
    send_input(BLUES, (Input){.kind = INPUT_RELEASE});
    assert_copies("first A2-A3.\nnaïve");
    press_key(BLUES, KEY_ESCAPE);
    for (int i = 0; i < 3; i++)
        shift(KEY_LEFT);
    assert_copies("ïve");
    shift(KEY_UP);
    shift(KEY_UP);
    assert_copies("first A2-A3.\nnaïve");
    press_control(BLUES, 'a');
    press_control(BLUES, KEY_INSERT);
    assert_contains(text_string(&headless.clipboard), "Your move.\nfirst");
}

static void a_rules_key_is_for_those_who_ask(void **state) {
    (void)state;
    headless_start("breakthrough");
    type_text(BLUES, "a2a5\n");
    assert_lacks(window_text(BLUES), "=");
    type_text(BLUES, "why\n");
    assert_contains(window_text(BLUES), "=");
    desk_settings(headless.desk)->cites_rules = true;
    type_text(REDS, "a7a6\n");
    type_text(BLUES, "a2a3\n");
    type_text(REDS, "a7a4\n");
    assert_contains(window_text(REDS), "=");
}

static void the_computer_has_no_line_to_type_in(void **state) {
    (void)state;
    headless_start("tic-tac-toe");
    referee_seat(RED, (Player){PLAYER_EASY, 0}, NULL);
    assert_null(find_text(REDS, ">"));
    type_text(BLUES, "coach\n");
    await_text(WINDOW_TABLE, "YOUR CHANCES");
    type_text(BLUES, "coach off\n");
    assert_lacks(window_text(WINDOW_TABLE), "CHANCES");
}

static void help_fits_the_least_console(void **state) {
    (void)state;
    headless_start("checkers");
    headless.sizes[WINDOW_BLUE_CONSOLE] = desk_least_size(WINDOW_BLUE_CONSOLE);
    type_text(WINDOW_BLUE_CONSOLE, "help\n");
    assert_contains(window_text(WINDOW_BLUE_CONSOLE), "> help");
    assert_contains(window_text(WINDOW_BLUE_CONSOLE), "all.");
}

static void people_go_by_the_names_that_they_gave(void **state) {
    (void)state;
    headless_start("basic");
    settings_set_name(desk_settings(headless.desk), BLUE, "Zoe");
    settings_set_name(desk_settings(headless.desk), RED, "Red Ed");
    type_text(BLUES, "a2a3\nsay Blue skies\n");
    assert_contains(prose_of(BLUES), "You played A2-A3. Waiting for Red Ed.");
    assert_contains(prose_of(REDS), "Zoe played A2-A3.");
    assert_contains(prose_of(REDS), "Zoe says: Blue skies");
    type_text(BLUES, "undo\n");
    assert_contains(prose_of(REDS), "Zoe asks you to undo A2-A3.");
    type_text(REDS, "decline\nresign\n");
    assert_contains(prose_of(BLUES), "Red Ed declines.");
    assert_contains(prose_of(BLUES), "You win. Red Ed resigned.");
    assert_contains(prose_of(REDS), "Zoe wins. You resigned.");

    assert_true(referee_new("basic", NULL));
    assert_true(referee_seat(BLUE, (Player){PLAYER_RANDOM, 0}, NULL));
    play("A2-A3 A7-A6");
    assert_contains(prose_of(BLUES), "Zoe played A7-A6.");
}

static void a_resumed_game_says_where_it_left_off(void **state) {
    (void)state;
    headless_start("basic");
    Record record = record_start(&referee_record()->game, NULL, 1);
    assert_true(record_play_text(&record, "A2-A3", NULL));
    referee_begin(&record, NULL);
    assert_contains(prose_of(BLUES), "left off: you played A2-A3.");
    assert_contains(prose_of(REDS), "left off: Blue played A2-A3.");
}

static void why_admits_that_a_refusal_had_no_rule(void **state) {
    (void)state;
    headless_start("basic");
    type_text(BLUES, "a4a5\nwhy\n");
    assert_contains(prose_of(BLUES), "There is no rule to cite.");
}

static void only_a_seat_that_changes_is_news(void **state) {
    (void)state;
    headless_start("basic");
    click("Play the computer");
    assert_contains(prose_of(BLUES), "Red is now: Computer");
    assert_lacks(prose_of(BLUES), "Blue is now");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(people_go_by_the_names_that_they_gave),
        headless_test(a_resumed_game_says_where_it_left_off),
        headless_test(only_a_seat_that_changes_is_news),
        headless_test(why_admits_that_a_refusal_had_no_rule),
        headless_test(help_fits_the_least_console),
        headless_test(the_smallest_window_keeps_text_beside_a_wide_board),
        headless_test(a_large_picture_is_whole_in_any_window),
        headless_test(each_player_sees_the_board_from_their_side),
        headless_test(the_windows_keys_work_from_any_window_and_over_a_panel),
        headless_test(a_refusal_goes_to_one_console),
        headless_test(a_short_console_has_the_board_beside_its_text),
        headless_test(dice_in_the_air_hold_back_text_and_scores),
        headless_test(the_line_is_edited_by_characters_and_words),
        headless_test(up_and_down_walk_the_history),
        headless_test(a_paste_enters_its_whole_lines),
        headless_test(the_scrollback_scrolls_and_is_bounded),
        headless_test(text_is_selected_and_copied),
        headless_test(a_rules_key_is_for_those_who_ask),
        headless_test(the_computer_has_no_line_to_type_in),
        cmocka_unit_test(any_editing_keeps_the_line_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
