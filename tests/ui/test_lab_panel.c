#include "headless.h"

#define TABLE WINDOW_TABLE
#define REPORT "Open the full report"

static void start_pig_to(int goal) {
    Game game;
    assert_true(game_load("pig", (Changes){.goal = goal}, &game, NULL));
    referee_new_from(&game, NULL);
    game_free(&game);
    headless_open();
}

static void a_finding_puts_its_example_on_the_board(void **state) {
    (void)state;
    write_file("dash.rules", "name = Dash\n[board]\nB..\n...\n..R\n");
    headless_start("dash.rules");
    click_text(TABLE, "Lab");
    press_key(TABLE, KEY_ESCAPE); /* the work goes on behind the table */
    click_text(TABLE, "Lab");
    await_text(TABLE, REPORT);
    click_text(TABLE, REPORT);
    assert_contains(text_string(&headless.browsed),
                    "/parlour-reports/dash.html");
    assert_contains(read_file(text_string(&headless.browsed)), "<html");
    click_text(TABLE, "Show an example");
    assert_true(referee_record()->stored > 0);
    assert_int_equal(record_people(referee_record()), 2);
    assert_lacks(window_text(TABLE), REPORT);
    click_text(TABLE, "Lab");
    assert_contains(window_text(TABLE), REPORT);
}

static void a_check_up_is_cancelled_by_keyboard(void **state) {
    (void)state;
    headless_start("basic");
    press_control(TABLE, 'l');
    assert_contains(window_text(TABLE), "Cancel");
    press_key(TABLE, KEY_TAB);
    press_key(TABLE, KEY_ENTER);
    assert_lacks(window_text(TABLE), "Cancel");
}

static void pig_shows_its_thresholds(void **state) {
    (void)state;
    start_pig_to(30);
    press_control(TABLE, 'l');
    await_text(TABLE, REPORT);
    assert_contains(window_text(TABLE), "hold:");
    assert_contains(window_text(TABLE), "optimal");
    assert_contains(window_text(TABLE), "50.0%");
}

static void an_end_behind_the_closed_panel_is_told(void **state) {
    (void)state;
    start_pig_to(60);
    press_control(TABLE, 'l');
    /* With no frame in between, in which the panel could see the end. */
    View *table = desk_view(headless.desk, TABLE);
    table->input(table, &(Input){.kind = INPUT_KEY, .key = KEY_ESCAPE});
    await_text(TABLE, "has finished");
    press_control(TABLE, 'l');
    assert_contains(window_text(TABLE), REPORT);
}

static void a_browser_that_fails_is_told_in_the_panel(void **state) {
    (void)state;
    start_pig_to(10);
    headless.has_no_programs = true;
    press_control(TABLE, 'l');
    await_text(TABLE, REPORT);
    click_text(TABLE, REPORT);
    assert_contains(window_text(TABLE), "Nothing could open");
    assert_contains(window_text(TABLE), "pig.html");
    referee_tell(EVENT_PROBLEM, "It gave up.");
    /* The panel's own words come after the table's, which it covers. */
    assert_contains(strstr(window_text(TABLE), REPORT), "It gave up.");
}

static void pig_beyond_solving_says_so(void **state) {
    (void)state;
    start_pig_to(500);
    press_control(TABLE, 'l');
    assert_contains(window_text(TABLE), "up to 200");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(a_finding_puts_its_example_on_the_board),
        headless_test(a_check_up_is_cancelled_by_keyboard),
        headless_test(pig_shows_its_thresholds),
        headless_test(an_end_behind_the_closed_panel_is_told),
        headless_test(a_browser_that_fails_is_told_in_the_panel),
        headless_test(pig_beyond_solving_says_so)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
