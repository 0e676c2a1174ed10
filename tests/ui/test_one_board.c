/* Every window draws the live game from the one board. The tests put a piece
 * on it behind the referee's back, where the record knows nothing of it. */
#include "at_table.h"

#include "grid/notation.h"
#include "referee/board.h"

static void start_with_a_move(void) {
    headless_start("basic");
    play("A2-A3");
    click("Spectator");
}

static void smuggle_a_piece(void) {
    board_state()->grid.pieces[BLUE] |= square_bit(square_parse("D4"));
    assert_ptr_equal(&board_state()->grid, parlour_board());
}

static size_t count_blues(WindowRole role) {
    const Canvas *canvas = draw_window(role);
    size_t count = 0;
    for (size_t i = 0; i < canvas->mark_count; i++) {
        const char *text = canvas->marks[i].text;
        count += text &&
                 (strcmp(text, "blue") == 0 || strcmp(text, BLUE_GLYPH) == 0);
    }
    return count;
}

static void every_window_shows_what_is_on_the_board(void **state) {
    (void)state;
    size_t counts[WINDOW_COUNT];
    start_with_a_move();
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        counts[role] = count_blues(role);
    smuggle_a_piece();
    for (WindowRole role = 0; role < WINDOW_COUNT; role++)
        assert_int_equal(count_blues(role), counts[role] + 1);
    assert_string_equal(picture_on("D4"), "blue");
}

static void looking_back_shows_the_record(void **state) {
    (void)state;
    start_with_a_move();
    smuggle_a_piece();
    press_key(WINDOW_TABLE, KEY_LEFT);
    assert_string_equal(picture_on("D4"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(every_window_shows_what_is_on_the_board),
        headless_test(looking_back_shows_the_record)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
