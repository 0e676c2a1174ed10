/* The spectator's window. */
#include "at_table.h"

#define assert_tells(words) assert_contains(prose_of(WINDOW_SPECTATOR), words)

static void it_opens_in_mid_game_and_follows(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3");
    click("Spectator");
    assert_tells("Red to move");
    assert_tells("Blue played A2-A3");
    play("A7-A6");
    assert_tells("Red played A7-A6");
    click("Undo");
    assert_tells("Took back A7-A6.");
    assert_true(referee_new("pig", NULL));
    play("roll:2,4");
    assert_tells("6 this turn");
    assert_lacks(prose_of(WINDOW_SPECTATOR), "A2-A3");
    assert_int_equal(count_marks(WINDOW_SPECTATOR, MARK_DIE), 2);
}

static void it_tells_the_ending_of_a_finished_game(void **state) {
    (void)state;
    Text title = {0};
    headless_start("basic");
    play("A2-A3 resign");
    click("Spectator");
    assert_tells("Blue wins. Red resigned.");
    const View *view = desk_view(headless.desk, WINDOW_SPECTATOR);
    view->title(view, &title);
    assert_string_equal(text_string(&title), "Spectator: Basic - Parlour");
    text_free(&title);
}

static void it_cannot_move(void **state) {
    (void)state;
    headless_start("basic");
    click("Spectator");
    type_text(WINDOW_SPECTATOR, "a2a3\n");
    for (int y = 0; y < 360; y += 20)
        click_at(WINDOW_SPECTATOR, (Point){40, (float)y});
    assert_string_equal(last_action(), "");
}

static void closing_it_leaves_the_game_running(void **state) {
    (void)state;
    headless_start("basic");
    click("Spectator");
    assert_tells("Blue to move");
    desk_close(headless.desk, WINDOW_SPECTATOR);
    assert_null(desk_view(headless.desk, WINDOW_SPECTATOR));
    for (int i = 0; i < 50; i++)
        play("A2-A3 A7-A6 A3-A2 A6-A7");
    click("Spectator");
    play("H2-H3");
    assert_tells("Blue played H2-H3. Red played A6-A7.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(it_opens_in_mid_game_and_follows),
        headless_test(it_tells_the_ending_of_a_finished_game),
        headless_test(it_cannot_move),
        headless_test(closing_it_leaves_the_game_running),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
