#include "headless.h"

#include "base/files.h"
#include "ui/error_view.h"

#include <math.h>

#define SETTINGS_FILE ".config/parlour/settings"

static size_t played(void) {
    return referee_record()->length;
}

static void seat_two_computers(PlayerKind kind) {
    for (Side side = BLUE; side <= RED; side++)
        assert_true(referee_seat(side, (Player){kind, 20}, NULL));
}

static void an_idle_desk_asks_for_no_time(void **state) {
    (void)state;
    headless_start("basic");
    type_text(WINDOW_BLUE_CONSOLE, "a2a3\n");
    assert_true(motion_progress(desk_motion(headless.desk), headless.now) < 1);
    pass_time(30);
    assert_true(isinf(desk_tick(headless.desk)));
    for (WindowRole role = 0; role < WINDOW_SPECTATOR; role++)
        assert_true(isinf(draw_window(role)->redraw_at));
}

static void computers_keep_a_human_pace(void **state) {
    (void)state;
    headless_start("basic");
    seat_two_computers(PLAYER_RANDOM);
    pass_time(10);
    assert_in_range(played(), 8, 20);
}

static void the_pace_holds_without_animation(void **state) {
    (void)state;
    headless_start("pig");
    desk_settings(headless.desk)->animation = false;
    seat_two_computers(PLAYER_HOLD);
    pass_time(8);
    assert_in_range(played(), 5, 13);
    assert_false(desk_dice_are_rolling(headless.desk));
}

static void a_skip_lands_the_dice_and_lets_them_be_seen(void **state) {
    (void)state;
    headless_start("pig");
    seat_two_computers(PLAYER_HOLD);
    while (played() == 0)
        pass_time(0.05);
    assert_true(desk_dice_are_rolling(headless.desk));
    assert_true(desk_skip(headless.desk));
    assert_false(desk_dice_are_rolling(headless.desk));
    pass_time(0.3);
    assert_int_equal(played(), 1);
}

static void only_the_table_or_quit_ends_the_program(void **state) {
    (void)state;
    headless_start("basic");
    type_text(WINDOW_RED_CONSOLE, "say still here\n");
    desk_close(headless.desk, WINDOW_RED_CONSOLE);
    assert_null(desk_view(headless.desk, WINDOW_RED_CONSOLE));
    type_text(WINDOW_BLUE_CONSOLE, "a2a3\n");
    desk_raise(headless.desk, WINDOW_RED_CONSOLE);
    headless.sizes[WINDOW_RED_CONSOLE].y = 700;
    assert_contains(window_text(WINDOW_RED_CONSOLE), "still here");
    assert_contains(window_text(WINDOW_RED_CONSOLE), "A2-A3");
    assert_false(desk_has_quit(headless.desk));
    type_text(WINDOW_RED_CONSOLE, "quit\n");
    assert_true(desk_has_quit(headless.desk));
}

static void press_in_console(int key, bool control) {
    desk_input(headless.desk, WINDOW_BLUE_CONSOLE,
               &(Input){.kind = INPUT_KEY, .key = key, .control = control});
}

static void help_and_the_windows_keys_work_in_a_console(void **state) {
    (void)state;
    headless_start("basic");
    for (WindowRole role = WINDOW_BLUE_CONSOLE; role < WINDOW_COUNT; role++) {
        desk_take_raise(headless.desk, role);
        press_in_console('0' + (int)role, true);
        assert_true(desk_take_raise(headless.desk, role));
    }
    press_in_console('-', true);
    press_in_console('f', true);
    assert_int_equal(desk_settings(headless.desk)->scale_percent, 75);
    assert_false(desk_settings(headless.desk)->flipped);
    press_in_console(KEY_F11, false);
    assert_true(desk_settings(headless.desk)->full_screen);
    assert_true(desk_take_raise(headless.desk, WINDOW_TABLE));
    press_in_console(KEY_F1, false);
    assert_true(desk_take_raise(headless.desk, WINDOW_TABLE));
    assert_contains(window_text(WINDOW_TABLE), "SHORTCUTS");
    press_in_console('q', true);
    assert_true(desk_has_quit(headless.desk));
}

static void changed_settings_save_themselves(void **state) {
    (void)state;
    headless_start("basic");
    pass_time(2);
    assert_false(file_exists(SETTINGS_FILE));
    desk_settings(headless.desk)->scale_percent = 200;
    pass_time(2);
    assert_contains(read_file(SETTINGS_FILE), "scale = 200");
}

static void a_failure_to_save_them_is_told(void **state) {
    (void)state;
    headless_start("basic");
    write_file(".config", "a file where a folder should be");
    desk_settings(headless.desk)->flipped = true;
    pass_time(1);
    assert_contains(window_text(WINDOW_TABLE), "settings were not saved");
}

static float measure(void *context, Pen pen, const char *text) {
    (void)context;
    return (float)strlen(text) * pen.size;
}

static void the_error_window_tells_the_error_until_closed(void **state) {
    (void)state;
    ErrorView shown = error_view("a.rules:1: a typo");
    Canvas canvas = {0};
    canvas_begin(&canvas, (Rect){0, 0, ERROR_VIEW_WIDTH, ERROR_VIEW_HEIGHT}, 0,
                 (Ruler){measure, NULL});
    shown.view.draw(&shown.view, &canvas);
    assert_string_equal(canvas.marks[canvas.mark_count - 1].text,
                        "a.rules:1: a typo");
    canvas_free(&canvas);
    Input click = {.kind = INPUT_RELEASE};
    shown.view.input(&shown.view, &click);
    assert_false(shown.is_dismissed);
    click.point = rect_centre(shown.button);
    shown.view.input(&shown.view, &click);
    assert_true(shown.is_dismissed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(an_idle_desk_asks_for_no_time),
        headless_test(computers_keep_a_human_pace),
        headless_test(the_pace_holds_without_animation),
        headless_test(a_skip_lands_the_dice_and_lets_them_be_seen),
        headless_test(only_the_table_or_quit_ends_the_program),
        headless_test(help_and_the_windows_keys_work_in_a_console),
        cmocka_unit_test(the_error_window_tells_the_error_until_closed),
        headless_test(changed_settings_save_themselves),
        headless_test(a_failure_to_save_them_is_told)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
