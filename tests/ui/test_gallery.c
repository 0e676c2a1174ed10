#include "at_table.h"

#include "referee/save/save.h"
#include "support/random_rules.h"
#include "ui/gallery/family.h"
#include "ui/gallery/shelf.h"
#include "ui/table/commands.h"

#include <stdio.h>

#define TABLE WINDOW_TABLE
#define DATA ".local/share/parlour/"

static Table *the_table(void) {
    return (Table *)desk_view(headless.desk, TABLE);
}

static void open_gallery(void) {
    show_page(the_table(), PAGE_GALLERY);
}

static void assert_playing(const char *title, const char *blue,
                           const char *red) {
    const Record *record = referee_record();
    assert_int_equal(the_table()->page, PAGE_GAME);
    assert_string_equal(game_title(&record->game), title);
    assert_string_equal(player_name(record->seats[BLUE]).chars, blue);
    assert_string_equal(player_name(record->seats[RED]).chars, red);
}

static void a_newcomer_plays_the_easy_computer(void **state) {
    (void)state;
    headless_start("basic");
    open_gallery();
    click("Breakthrough");
    assert_shows("A race with no way back");
    assert_shows("No score against Easy yet.");
    assert_non_null(find_text(TABLE, "Capture"));
    click("Play");
    assert_playing("Breakthrough", "human", "easy");
}

static void the_choices_seat_the_players_and_are_kept(void **state) {
    (void)state;
    headless_start("basic");
    open_gallery();
    click("Hard");
    click("Red");
    click("Play");
    assert_playing("Basic", "hard", "human");
    open_gallery();
    click("Medium");
    click("Push your luck");
    click("Push your luck");
    assert_playing("Pig", "hold:20", "human");
    open_gallery();
    click("Watch");
    press_key(TABLE, KEY_ENTER);
    assert_playing("Pig", "hold:20", "hold:20");
    open_gallery();
    click("A friend");
    assert_hides("LEVEL");
    click("Play");
    assert_playing("Pig", "human", "human");
}

static void two_slow_clicks_only_choose(void **state) {
    (void)state;
    headless_start("basic");
    open_gallery();
    click("Push your luck");
    pass_time(1);
    click("Push your luck");
    assert_int_equal(the_table()->page, PAGE_GALLERY);
    press_key(TABLE, KEY_ESCAPE);
    assert_playing("Basic", "human", "human");
}

static void the_keyboard_alone_will_do_in_the_least_window(void **state) {
    (void)state;
    headless_start("basic");
    headless.sizes[TABLE] = desk_least_size(TABLE);
    open_gallery();
    type_text(TABLE, "ss");
    assert_shows("Shove them off");
    press_key(TABLE, KEY_HOME);
    press_key(TABLE, KEY_DOWN);
    press_key(TABLE, KEY_RIGHT);
    assert_shows("Spread to a neighbouring square");
    press_key(TABLE, KEY_TAB);
    press_key(TABLE, KEY_TAB);
    press_key(TABLE, KEY_RIGHT);
    type_text(TABLE, "r\n");
    assert_playing("Reversi", "human", "medium");
    open_gallery();
    assert_shows("Turn them over");
    press_key(TABLE, KEY_END);
    assert_shows("Start with an empty board");
}

static void a_family_comes_from_the_rules(void **state) {
    (void)state;
    write_file(DATA "rules/a.rules", "name = Dice Race\nextends = squava\n");
    headless_start("basic");
    open_gallery();
    click("Lines");
    assert_shows("Dice Race Yours, edited today");
    assert_shows("Line up 4, not 3");
    click("Dice");
    assert_shows("Dice Dash");
    assert_shows("Pig, one die");
    assert_hides("Dice Race");
    click("Races");
    assert_shows("Halma");
    assert_hides("Dice Race");
    click("Battles");
    assert_shows("Jump and crown");
    assert_hides("Halma");
}

static void a_file_that_does_not_load_says_why(void **state) {
    (void)state;
    write_file(DATA "rules/bad.rules", "[move]\nnonsense = 1\n");
    headless_start("basic");
    open_gallery();
    click("Yours");
    assert_shows("Does not load");
    assert_shows(" bad.rules:2:");
    assert_shows("Mend it in Design");
    write_file(DATA "rules/bad.rules", "name = Mended\n");
    send_input(TABLE, (Input){.kind = INPUT_FOCUS});
    assert_hides("Does not load");
    write_file(DATA "rules/bad.rules", "nonsense\n");
    click("Play");
    assert_shows(" bad.rules:1:");
    click("Mend it in Design");
    assert_int_equal(the_table()->page, PAGE_DESIGN);
}

static void a_saved_game_is_resumed(void **state) {
    (void)state;
    headless_start("basic");
    open_gallery();
    click("Saved");
    assert_shows("Each game that you play is kept here");
    type_text(TABLE, "b\n");
    press_key(TABLE, KEY_END);
    press_key(TABLE, KEY_ESCAPE);
    play("A2-A3 H7-H6");
    assert_true(referee_seat(RED, (Player){PLAYER_HARD, 0}, NULL));
    write_file(DATA "games/some.parlour", "");
    assert_true(save_write(referee_record(), DATA "games/some.parlour", NULL));
    assert_true(referee_new("pig", NULL));
    open_gallery();
    press_key(TABLE, KEY_END);
    assert_shows("Resume");
    click("Yours");
    assert_hides("Your turn, today");
    click("Saved");
    assert_shows("Your turn, today");
    assert_shows("after 2 moves");
    assert_shows("Red: Computer, hard");
    click("Resume");
    assert_playing("Basic", "human", "hard");
    assert_int_equal(referee_record()->length, 2);
}

static void a_saved_game_tells_its_end_or_its_fault(void **state) {
    (void)state;
    write_file(DATA "games/junk.parlour", "junk\n");
    headless_start("pig");
    play("resign");
    assert_true(save_write(referee_record(), DATA "games/over.parlour", NULL));
    open_gallery();
    click("Saved");
    click("You lost, today");
    assert_shows("Look through it");
    click("Does not open");
    press_key(TABLE, KEY_ENTER);
    assert_shows(" junk.parlour:1: this is not a saved game");
    assert_hides("Open a file");
}

static void only_what_is_looked_at_is_read(void **state) {
    (void)state;
    for (int i = 0; i < 40; i++) {
        char path[64];
        snprintf(path, sizeof path, DATA "rules/%d.rules", i);
        write_file(path, "extends = squava\n");
    }
    Shelf shelf = {0};
    shelf_stock(&shelf, TAB_YOURS);
    assert_int_equal(shelf.count, 41);
    for (size_t i = 0; i < shelf.total; i++)
        assert_false(shelf.exhibits[i].is_read);
    shelf_stock(&shelf, TAB_LINES);
    assert_in_range(shelf.count, 1, 39);
    while (shelf_sift(&shelf))
        continue;
    assert_true(shelf.count > 40);
    shelf_free(&shelf);
}

static void every_shipped_game_has_a_picture_and_a_gist(void **state) {
    (void)state;
    Shelf shelf = {0};
    shelf_stock(&shelf, TAB_ALL);
    for (size_t i = 0; i + 1 < shelf.count; i++) {
        Exhibit *exhibit = shelf_at(&shelf, i);
        assert_true(exhibit_load(exhibit));
        assert_in_range(exhibit->line.length, 10, 20);
        assert_int_not_equal(exhibit->families, 0);
        const Position *position = &exhibit->state.grid;
        if (game_has_board(&exhibit->game)) {
            assert_true(position->pieces[BLUE] && position->pieces[RED]);
            assert_false(
                is_over(rules_judge(exhibit->game.grid, position, NULL)));
        }
    }
    shelf_free(&shelf);
}

static void any_rules_have_a_family_and_a_short_gist(void **state) {
    (void)state;
    Random random = {14};
    for (int i = 0; i < 300; i++) {
        RuleSpec spec;
        Text gist = {0};
        random_spec_2(&random, &spec);
        spec_gist(&spec, &gist);
        assert_in_range(gist.length, 10, 22);
        assert_true(spec_families(&spec) & ~(unsigned)FAMILY_DICE);
        text_free(&gist);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(a_newcomer_plays_the_easy_computer),
        headless_test(the_choices_seat_the_players_and_are_kept),
        headless_test(two_slow_clicks_only_choose),
        headless_test(the_keyboard_alone_will_do_in_the_least_window),
        headless_test(a_family_comes_from_the_rules),
        headless_test(a_file_that_does_not_load_says_why),
        headless_test(a_saved_game_is_resumed),
        headless_test(a_saved_game_tells_its_end_or_its_fault),
        cmocka_unit_test(any_rules_have_a_family_and_a_short_gist),
        scratch_test(only_what_is_looked_at_is_read),
        scratch_test(every_shipped_game_has_a_picture_and_a_gist)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
