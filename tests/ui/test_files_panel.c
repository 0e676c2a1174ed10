#include "headless.h"

#include "base/files.h"
#include "referee/save/save.h"

#define TABLE WINDOW_TABLE

static const char *playing(void) {
    return game_title(&referee_record()->game);
}

static void drop(const char *path) {
    send_input(TABLE, (Input){.kind = INPUT_DROP, .text = path});
}

/* Saves a game of two moves, and goes on to Pig. */
static void start_with_saved_game(const char *path) {
    headless_start("basic");
    type_text(WINDOW_BLUE_CONSOLE, "a2a3\n");
    type_text(WINDOW_RED_CONSOLE, "h7h6\n");
    write_file(path, "");
    assert_true(save_write(referee_record(), path, NULL));
    assert_true(referee_new("pig", NULL));
}

static void save_offers_a_free_name(void **state) {
    (void)state;
    headless_start("basic");
    write_file("basic-1.parlour", "taken");
    press_control(TABLE, 's');
    press_key(TABLE, KEY_ENTER);
    assert_true(is_saved_game("basic-2.parlour"));
    assert_contains(read_file("basic-2.parlour"), "asic");
    assert_lacks(window_text(TABLE), "Save this game");
}

static void save_asks_before_replacing(void **state) {
    (void)state;
    headless_start("basic");
    write_file("my games/old one.parlour", SAVED_GAME_OPENING " precious");
    press_control(TABLE, 's');
    click_text(TABLE, "my games");
    type_text(TABLE, "old one\n");
    assert_contains(window_text(TABLE), "Replace");
    press_key(TABLE, KEY_ENTER);
    assert_string_equal(read_file("my games/old one.parlour"),
                        SAVED_GAME_OPENING " precious");
    press_key(TABLE, KEY_ENTER);
    click_text(TABLE, "Replace");
    assert_lacks(read_file("my games/old one.parlour"), "precious");
}

static void a_failed_save_says_why_and_keeps_the_name(void **state) {
    (void)state;
    headless_start("basic");
    press_control(TABLE, 's');
    type_text(TABLE, "nowhere/game\n");
    assert_contains(window_text(TABLE), "cannot");
    press_key(TABLE, KEY_ESCAPE);
    assert_contains(window_text(TABLE), "nowhere/game");
}

static void the_table_and_the_consoles_save_in_one_file(void **state) {
    (void)state;
    headless_start("basic");
    write_file("games/keep", "");
    press_control(TABLE, 's');
    type_text(TABLE, "games/ours\n");
    type_text(WINDOW_BLUE_CONSOLE, "a2a3\nsave\n");
    assert_contains(read_file("games/ours.parlour"), "A2-A3");
    type_text(WINDOW_RED_CONSOLE, "h7h6\n");
    press_control(TABLE, 's');
    press_key(TABLE, KEY_ENTER);
    assert_contains(read_file("games/ours.parlour"), "H7-H6");
}

static void
a_file_of_another_kind_is_never_offered_for_replacing(void **state) {
    (void)state;
    headless_start("basic");
    write_file("my.rules", "name = Mine\n");
    make_link("my.rules", "link.parlour");
    make_link("my.rules", "link.png");
    press_control(TABLE, 's');
    type_text(TABLE, "link\n");
    assert_contains(window_text(TABLE), "my.rules");
    assert_lacks(window_text(TABLE), "Replace");
    click_text(TABLE, "Close");
    click_text(TABLE, "More");
    click_text(TABLE, "This game");
    click_text(TABLE, "Export");
    type_text(TABLE, "link\n");
    assert_contains(window_text(TABLE), "my.rules");
    assert_lacks(window_text(TABLE), "Replace");
    assert_int_equal(headless.exported.length, 0);
    assert_string_equal(read_file("my.rules"), "name = Mine\n");
}

static void a_saved_game_is_opened_by_keyboard(void **state) {
    (void)state;
    start_with_saved_game("./some.parlour");
    press_control(TABLE, 'o');
    assert_contains(window_text(TABLE), "Blue to play");
    assert_contains(window_text(TABLE), "Basic");
    press_key(TABLE, KEY_DOWN);
    press_key(TABLE, KEY_ENTER);
    assert_string_equal(playing(), "Basic");
    assert_int_equal(referee_record()->length, 2);
}

static void folders_are_browsed_for_games_and_rules(void **state) {
    (void)state;
    start_with_saved_game("deep/down/kept.parlour");
    write_file("deep/mine.rules", "name = Mine\n");
    write_file("deep/notes.txt", "");
    press_control(TABLE, 'o');
    type_text(TABLE, "~/deep/down\n");
    assert_contains(window_text(TABLE), "kept.parlour");
    click_text(TABLE, "Up");
    assert_lacks(window_text(TABLE), "notes.txt");
    click_text(TABLE, "mine.rules");
    assert_string_equal(playing(), "Mine");
    press_control(TABLE, 'o');
    desk_copy(headless.desk, "'down/kept.parlour'\n");
    press_control(TABLE, 'v');
    press_key(TABLE, KEY_ENTER);
    assert_int_equal(referee_record()->length, 2);
}

static void a_damaged_game_offers_its_good_part(void **state) {
    (void)state;
    start_with_saved_game("cut.parlour");
    const char *text = read_file("cut.parlour");
    resize_file("cut.parlour", strstr(text, "H7-H6") + 2 - text);
    drop("cut.parlour");
    assert_string_equal(playing(), "Pig");
    click_text(TABLE, "Open the good part");
    assert_string_equal(playing(), "Basic");
    assert_int_equal(referee_record()->length, 1);
}

static void a_bad_drop_leaves_the_game_alone(void **state) {
    (void)state;
    headless_start("pig");
    write_file("bad.rules", "[move]\nnonsense = 1\n");
    drop("bad.rules");
    assert_contains(window_text(TABLE), "bad.rules:2");
    drop("gone.parlour");
    assert_contains(window_text(TABLE), "cannot");
    assert_string_equal(playing(), "Pig");
}

static void a_dropped_plug_in_is_never_loaded(void **state) {
    (void)state;
    headless_start("pig");
    write_file("rules.so", "");
    make_link("rules.so", "disguised.rules");
    drop("rules.so");
    assert_contains(window_text(TABLE), "trust");
    drop("disguised.rules");
    assert_contains(window_text(TABLE), "trust");
}

static void a_record_is_pasted_or_dropped_in_any_window(void **state) {
    (void)state;
    static const char RECORD[] = "[Variant \"Reversi\"]\n\n1. d3 c3 2. c4\n";
    headless_start("pig");
    text_add(&headless.clipboard, RECORD);
    for (WindowRole role = TABLE; role <= WINDOW_BLUE_CONSOLE; role++) {
        press_control(role, 'v');
        assert_string_equal(playing(), "Reversi");
        assert_int_equal(referee_record()->length, 3);
        assert_true(referee_new("basic", NULL));
    }
    send_input(TABLE, (Input){.kind = INPUT_DROP_TEXT,
                              .text = "1. a2a3 h7h6 2. a3a8"});
    click_text(TABLE, "Open the good part");
    assert_int_equal(referee_record()->length, 2);
}

static void export_writes_a_png_name(void **state) {
    (void)state;
    headless_start("basic");
    click_text(TABLE, "More");
    click_text(TABLE, "This game");
    click_text(TABLE, "Export");
    type_text(TABLE, "figure 1\n");
    assert_contains(text_string(&headless.exported), "/figure 1.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(save_offers_a_free_name),
        headless_test(save_asks_before_replacing),
        headless_test(a_failed_save_says_why_and_keeps_the_name),
        headless_test(the_table_and_the_consoles_save_in_one_file),
        headless_test(a_file_of_another_kind_is_never_offered_for_replacing),
        headless_test(a_saved_game_is_opened_by_keyboard),
        headless_test(folders_are_browsed_for_games_and_rules),
        headless_test(a_damaged_game_offers_its_good_part),
        headless_test(a_bad_drop_leaves_the_game_alone),
        headless_test(a_dropped_plug_in_is_never_loaded),
        headless_test(a_record_is_pasted_or_dropped_in_any_window),
        headless_test(export_writes_a_png_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
