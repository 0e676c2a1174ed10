#include "at_table.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "grid/file/load.h"
#include "grid/notation.h"
#include "grid/reshape.h"
#include "ui/design/change_words.h"
#include "ui/design/design.h"
#include "ui/design/design_state.h"

#include <stdlib.h>

#define TABLE WINDOW_TABLE

/* Blue reaches the far row first, whatever Red does. */
static const char DASH[] = "name = Dash\n[board]\nB..\n...\n..R\n";

static const Design *page(void) {
    const Table *table = (Table *)desk_view(headless.desk, TABLE);
    return (Design *)table->pages[PAGE_DESIGN];
}

static void start_designing(const char *game) {
    headless_start(game);
    click("Design");
}

/* Returns what the design's file says, until the next call. */
static const RuleSpec *saved(void) {
    static RuleSpec spec;
    assert_true(spec_load(document_path(page()->document), (Overrides){0},
                          &spec, NULL, NULL));
    return &spec;
}

static void assert_board(const char *rows) {
    Rules *rules = rules_from_spec(saved());
    const Position start = rules_start(rules);
    Text text = {0};
    position_write(rules, &start, &text);
    text_truncate(&text, strcspn(text_string(&text), " "));
    assert_string_equal(text_string(&text), rows);
    text_free(&text);
    rules_release(rules);
}

static Bitboard square(const char *name) {
    return square_bit(square_parse(name));
}

static void choose(const char *menu, const char *item) {
    click(menu);
    click(item);
}

static void pass_a_second(void) {
    for (int tenths = 0; tenths < 10; tenths++) {
        pass_time(0.1);
        draw_window(TABLE);
    }
}

static void await_check_up(void) {
    choose("Usual effort", "Light effort");
    pass_time(1);
    await_text(TABLE, "Flawed");
}

static void looking_writes_nothing_and_keeps_the_game(void **state) {
    (void)state;
    headless_start("basic");
    play("A2-A3");
    static const char *const WAYS_BACK[] = {"Table", "Play it"};
    for (size_t i = 0; i < 2; i++) {
        click("Design");
        assert_shows("Unchanged");
        click(WAYS_BACK[i]);
        assert_hides("Play it");
        assert_string_equal(last_action(), "A2-A3");
    }
    char *folder = user_folder(FOLDER_RULES);
    assert_false(file_exists(folder));
    free(folder);
}

static void a_stroke_is_saved_and_undone_whole(void **state) {
    (void)state;
    start_designing("basic");
    click("Wall");
    drag_between("C4", "F4");
    assert_shows("Saved");
    assert_board("BBBBBBBB/BBBBBBBB/8/2XXXX2/8/8/RRRRRRRR/RRRRRRRR");
    click("Erase");
    drag_between("A2", "H2");
    click("Undo");
    assert_board("BBBBBBBB/BBBBBBBB/8/2XXXX2/8/8/RRRRRRRR/RRRRRRRR");
    press_control(TABLE, 'z');
    assert_int_equal(saved()->board.walls, 0);
    press_control(TABLE, 'y');
    assert_int_equal(count_squares(saved()->board.walls), 4);
}

static void a_game_is_painted_from_nothing_and_played(void **state) {
    (void)state;
    start_designing("basic");
    assert_true(referee_seat(RED, (Player){.kind = PLAYER_RANDOM}, NULL));
    choose("New", "An empty board");
    click("Play it");
    assert_shows("over before its first move");
    choose("Size", "4 by 4");
    assert_shows("There are no pieces yet");
    drag_between("A1", "B1");
    pass_a_second();
    assert_null(versions_progress(&page()->versions));
    await_text(TABLE, "1 warning: Red has no pieces yet");
    choose("Mirror", "Reflect Blue onto Red");
    assert_shows("Versions (1)");
    assert_board("BB2/4/4/RR2");
    choose("Mirror", "Turn Blue onto Red");
    assert_board("BB2/4/4/2RR");
    click("Play it");
    assert_int_equal(referee_record()->game.start.grid.columns, 4);
    assert_int_equal(referee_record()->seats[RED].kind, PLAYER_RANDOM);
    click("Design");
    click("Undo");
    assert_board("BB2/4/4/RR2");
}

static void kinds_are_painted_by_keyboard(void **state) {
    (void)state;
    write_file("kings.rules", "[board]\nB..\n...\n..R\n[piece king]\n");
    start_designing("kings.rules");
    choose("Kind", "King");
    while (!page()->board.has_focus) {
        press_key(TABLE, KEY_TAB);
        draw_window(TABLE);
    }
    press_key(TABLE, KEY_UP);
    press_key(TABLE, KEY_LEFT);
    press_key(TABLE, KEY_ENTER);
    assert_board("B2/1BK1/2R");
    press_key(TABLE, ' ');
    assert_board("B2/3/2R");
}

static void goals_and_zones_follow_the_board(void **state) {
    (void)state;
    start_designing("basic");
    choose("Goal", key_named("blue-goal")->label);
    choose("Goal", "Empty this zone");
    click_square("G8");
    choose("Mirror", "Turn Blue onto Red");
    assert_int_equal(saved()->end.goals[RED], square("B1"));
    choose("Goal", "Hostile squares");
    /* A square that both sides have bears the sign of neither. */
    const size_t pictures = count_marks(TABLE, MARK_PICTURE);
    click_square("H1");
    assert_int_equal(count_marks(TABLE, MARK_PICTURE), pictures);
    choose("Size", "6 by 6");
    assert_board("BBBBBB/BBBBBB/6/6/RRRRRR/RRRRRR");
    assert_int_equal(saved()->end.goals[BLUE], square("E6"));
    assert_int_equal(saved()->moves[0].hostile[RED], square("F1"));
    click("Undo");
    assert_int_equal(saved()->end.goals[BLUE], square("G8"));
}

static void a_square_that_is_left_out_stays_one_square(void **state) {
    (void)state;
    write_file("hill.rules", "[board]\nB..\n...\n..R\n[move]\nto = not B2\n"
                             "[end]\ngoal = B2\n");
    start_designing("hill.rules");
    choose("Size", "5 by 5");
    assert_contains(read_file("hill.rules"), "to = not D4\n[end]\ngoal = D4");
}

static void an_editors_change_shows_within_a_second(void **state) {
    (void)state;
    start_designing("clobber");
    click("Edit as text");
    write_file(text_string(&headless.edited), DASH);
    pass_a_second();
    assert_shows("Dash");
    click("Rulebook");
    assert_contains(read_file(text_string(&headless.browsed)), "Dash");
    assert_shows("The rulebook is in");
}

static void a_stale_save_is_mended_on_any_page(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    start_designing("dash.rules");
    click_square("B1");
    click("Play it");
    pass_time(1);
    write_file("dash.rules", "name = Rush\n[board]\nB..\n...\n..R\n");
    pass_time(2);
    assert_string_equal(read_file("dash.rules"),
                        "name = Rush\n[board]\nBB.\n...\n..R\n");
    assert_shows("They were put back");

    click("Design");
    choose("New", "Ataxx");
    write_file("dash.rules", "name = Race\n[board]\nB..\n...\n..R\n");
    pass_time(1);
    assert_contains(read_file("dash.rules"), "Race\n[board]\nBB.");
    assert_shows("saved dash.rules over changes");
}

static void a_flaw_is_shown_beside_the_live_game(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    headless_start("dash.rules");
    play("A1-A2");
    click("Design");
    await_check_up();
    assert_shows("Flawed");
    click("Full report");
    assert_contains(read_file(text_string(&headless.browsed)), "<html");
    click("Watch why");
    assert_int_equal(page()->example.step,
                     page()->versions.present->checkup->findings[0].moment);
    press_key(TABLE, KEY_HOME);
    assert_string_equal(picture_on("A1"), "blue");
    press_key(TABLE, KEY_END);
    assert_shows("Blue wins");
    click("Stop watching");
    assert_shows("Mirror");
    assert_string_equal(last_action(), "A1-A2");
    click("Table");
    assert_null(versions_progress(&page()->versions));
}

static void a_finding_calls_a_move_by_its_title(void **state) {
    (void)state;
    write_file("far.rules", "[board]\nB..\n...\n..R\n[move far]\ndistance = 7");
    start_designing("far.rules");
    headless.sizes[TABLE] = (Point){1000, 1600};
    await_check_up();
    click("Watch why");
    assert_shows("Far");
    assert_hides("[move");
}

static void a_version_is_gone_back_to_with_its_figures(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    start_designing("dash.rules");
    await_check_up();
    const Checkup *first = page()->versions.present->checkup;
    click_square("B1");
    click_square("C1");
    click("Versions (2)");
    assert_shows("2. A new start, of 3 against 1");
    click("Go back");
    assert_board("B2/3/2R");
    assert_shows("Flawed");
    assert_ptr_equal(page()->versions.present->checkup, first);
}

static void a_design_outlasts_a_look_at_another(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    start_designing("dash.rules");
    await_check_up();
    const Checkup *first = page()->versions.present->checkup;
    click_square("B1");
    choose("New", "Ataxx");
    assert_shows("Versions (1)");
    design_open(page()->page.table, "dash.rules");
    assert_shows("Versions (2)");
    click("Undo");
    assert_shows("Flawed");
    assert_ptr_equal(page()->versions.present->checkup, first);
}

static void a_deleted_design_leaves_its_name_free(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    start_designing("dash.rules");
    click_square("B1");
    choose("New", "Ataxx");
    path_remove("dash.rules");
    pass_time(1);
    write_file("dash.rules", "[board]\nB..\n...\n..R\n");
    pass_time(1);
    design_open(page()->page.table, "dash.rules");
    assert_board("B2/3/2R");
    assert_shows("Versions (1)");
}

static void a_mend_is_tried_and_undone(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    start_designing("dash.rules");
    await_check_up();
    await_text(TABLE, "Try this");
    click("Try this");
    const Version *tried = page()->versions.present;
    const Mends *mends = page()->versions.all[0]->mends;
    const Mend *last = &mends->best[mends->count - 1];
    assert_int_equal(tried->number, 2);
    assert_string_equal(text_string(&tried->change), last->title);
    assert_string_not_equal(read_file("dash.rules"), DASH);
    click("Undo");
    assert_string_equal(read_file("dash.rules"), DASH);
    assert_shows("Try this");
}

static void a_broken_file_is_opened_to_be_mended(void **state) {
    (void)state;
    write_file("bad.rules", "name = Bad\n[mvoe]\n");
    headless_start("basic");
    design_open(page()->page.table, "bad.rules");
    assert_shows("Has errors");
    click_square("D4");
    assert_shows("nothing was changed");
    click("Play it");
    assert_string_equal(game_title(&referee_record()->game), "Basic");
    pass_time(1);
    draw_window(TABLE);
    assert_null(versions_progress(&page()->versions));
    write_file("bad.rules", DASH);
    pass_a_second();
    assert_shows("Saved");
}

static void a_deleted_file_is_written_again_to_be_played(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    start_designing("dash.rules");
    click_square("B1");
    path_remove("dash.rules");
    pass_a_second();
    assert_shows("Deleted");
    assert_shows("dash.rules was moved or deleted");
    click("Play it");
    assert_hides("Play it");
    assert_contains(read_file("dash.rules"), "BB.");
}

static void a_game_of_ones_own_can_be_copied(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    start_designing("dash.rules");
    choose("New", "A copy of this game");
    click_square("B1");
    assert_string_equal(saved()->name, "My Dash");
    assert_board("BB1/3/2R");
    assert_string_equal(read_file("dash.rules"), DASH);
}

static void a_version_is_named_by_what_changed(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"[end]\nblue-goal = D4", "[end]\ngoal = D4", "Goal: D4"},
        {"[board]\nB.\n.R", "[board]\nBX\n.R", "Walls: 1"},
        {"[move a]\n[move b]", "[move b]\ncopy = yes\n[piece king]",
         "Added King; Removed A; Copies itself (B): yes"}};
    static RuleSpec specs[2];
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        for (size_t j = 0; j < 2; j++)
            assert_true(spec_parse(CASES[i][j], NO_FILE, 1, (Overrides){0},
                                   &specs[j], NULL));
        Text words = {0};
        describe_changes(&specs[0], &specs[1], &words);
        assert_string_equal(text_string(&words), CASES[i][2]);
        text_free(&words);
    }
}

static void start_pig_to(int goal) {
    Game game;
    assert_true(game_load("pig", (Changes){.goal = goal}, &game, NULL));
    referee_new_from(&game, NULL);
    game_free(&game);
    headless_open();
    press_control(TABLE, 'd');
}

static void pig_is_examined_and_other_starts_offered(void **state) {
    (void)state;
    start_pig_to(20);
    draw_window(TABLE);
    pass_time(1);
    await_text(TABLE, "50.0%");
    headless.has_no_programs = true;
    click("Full report");
    assert_shows("Nothing could open");
    referee_tell(EVENT_PROBLEM, "It gave up.");
    assert_shows("It gave up.");
    choose("Start from a game", "Ataxx");
    assert_shows("Mirror");
}

static void pig_beyond_solving_says_so(void **state) {
    (void)state;
    start_pig_to(500);
    assert_shows("up to 200");
}

static void a_position_is_examined_from_set_up(void **state) {
    (void)state;
    write_file("dash.rules", DASH);
    headless_start("dash.rules");
    press_control(TABLE, 'e');
    click("Red"); /* the frontmost: who moves */
    click("Run lab");
    await_check_up();
    assert_true(page()->versions.present->reading.won[RED] > 0.9);
    click("Design these rules");
    assert_shows("Mirror");
}

static void a_board_that_grows_shrinks_back(void **state) {
    (void)state;
    RuleSpec spec;
    assert_true(spec_load("minichess", (Overrides){0}, &spec, NULL, NULL));
    const BoardSpec *small = &spec.board;
    Resizing resizing = resizing_of(small, GRID_SIZE, GRID_SIZE);
    const BoardSpec large = board_resized(&resizing, small);
    assert_int_equal(large.pieces[BLUE] >> square_at(0, 1), 0xff);
    resizing = resizing_of(&large, small->columns, small->rows);
    const BoardSpec again = board_resized(&resizing, &large);
    assert_memory_equal(again.pieces, small->pieces, sizeof again.pieces);
    assert_memory_equal(again.kinds, small->kinds, sizeof again.kinds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(looking_writes_nothing_and_keeps_the_game),
        headless_test(a_stroke_is_saved_and_undone_whole),
        headless_test(a_game_is_painted_from_nothing_and_played),
        headless_test(kinds_are_painted_by_keyboard),
        headless_test(goals_and_zones_follow_the_board),
        headless_test(a_square_that_is_left_out_stays_one_square),
        headless_test(an_editors_change_shows_within_a_second),
        headless_test(a_stale_save_is_mended_on_any_page),
        headless_test(a_flaw_is_shown_beside_the_live_game),
        headless_test(a_finding_calls_a_move_by_its_title),
        headless_test(a_version_is_gone_back_to_with_its_figures),
        headless_test(a_design_outlasts_a_look_at_another),
        headless_test(a_deleted_design_leaves_its_name_free),
        headless_test(a_mend_is_tried_and_undone),
        headless_test(a_broken_file_is_opened_to_be_mended),
        headless_test(a_deleted_file_is_written_again_to_be_played),
        headless_test(a_game_of_ones_own_can_be_copied),
        cmocka_unit_test(a_version_is_named_by_what_changed),
        headless_test(pig_is_examined_and_other_starts_offered),
        headless_test(pig_beyond_solving_says_so),
        headless_test(a_position_is_examined_from_set_up),
        cmocka_unit_test(a_board_that_grows_shrinks_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
