/* Games as other programs record them. */
#include "sitting.h"

#include "base/memory.h"
#include "parlour/game.h"
#include "referee/save/game_file.h"
#include "referee/save/transcript.h"

#define FIVE "C2-C3 F7-F6 C3-D4 F6-E5 D4-E5"

static Text why;

/* Whatever can be opened is made live. */
static FileAnswer paste(const char *text) {
    OpenedGame opened;
    text_free(&why);
    const FileAnswer answer = game_text_open(text, &opened, &why);
    if (answer != FILE_REFUSED)
        opened_game_begin(&opened);
    opened_game_free(&opened);
    return answer;
}

static const char *title(void) {
    return game_title(&referee_record()->game);
}

static void only_the_moves_of_a_record_count(void **state) {
    static const char *const WAYS[] = {
        "1. c2-c3 f7-f6 2. c3-d4! {a note} f6-e5 3. d4xe5 *",
        "1.c2c3 f7f6 2.c3d4!? 2...f6e5?? 3.d4xe5+ 1-0",
        "1) c2 c3, f7 f6\r\n2) c3 - d4 $1 2… f6–e5 3) d4 x e5 ½–½",
        "; c2-c4\n1. c2-c3(1. a2-a3 {:)} (1. h2-h3) a7-a6) f7-f6 ; (\n"
        "2. c3-d4{two\nlines (} f6-e5 3. d4-e5 ! 1/2-1/2",
        "[Event \"The \"big\" one]\"] [Site \"?\"]\n\n" FIVE};
    sit_down("breakthrough");
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        assert_true(is_transcript(WAYS[i]));
        assert_int_equal(paste(WAYS[i]), FILE_DONE);
        assert_string_equal(history(), FIVE);
        assert_string_equal(title(), "Breakthrough");
    }
}

static void rules_and_positions_are_not_records(void **state) {
    assert_false(is_transcript("[move \"hop\"]\ndistance = 2\n"));
    assert_false(is_transcript("[board]\n1. . B\n"));
    assert_false(is_transcript("1B1/3/1R1 b"));
    assert_false(is_transcript("1.B/3/1R1 b"));
    assert_false(is_transcript(""));
}

static void tags_choose_the_game_and_its_start(void **state) {
    sit_down("basic");
    assert_int_equal(paste("[Event \"Lines of Action\"]\n*"), FILE_DONE);
    assert_string_equal(title(), "Lines of Action");
    assert_int_equal(paste("[Event \"reversi\"]\n[Variant \"ataxx\"]\n"
                           "[FEN \"6o/7/7/7/7/7/x6 o 0 1\"]\n1... f6 2. b2"),
                     FILE_DONE);
    assert_string_equal(history(), "G7-F6 A1-B2");
    assert_int_equal(paste("[FEN \"8/8 w\"]\n1. b2"), FILE_REFUSED);
    assert_contains(text_string(&why), "FEN tag does not fit Ataxx");
    assert_string_equal(history(), "G7-F6 A1-B2");
}

static void the_walls_of_a_fen_tag_join_the_board(void **state) {
    sit_down("ataxx");
    assert_int_equal(paste("[FEN \"x5o/7/7/7/7/1-5/o5x x\"] 1. f2"), FILE_DONE);
    assert_contains(type(RED, "a1-b2"), "wall");
    type(BLUE, "resign");
    type(BLUE, "save walled");
    assert_contains(type(BLUE, "open walled"), "Opened");
    assert_int_equal(parlour_position_get(parlour_board(), 'B', '2'), 'X');
}

static void a_tag_never_names_a_file(void **state) {
    write_file("mine.rules", "name = Mine\n");
    sit_down("basic");
    assert_int_equal(paste("[Variant \"mine.rules\"]\n1. a2-a3"), FILE_DONE);
    assert_string_equal(game_word(&referee_record()->game), "basic");
}

static void a_forced_pass_may_be_left_out(void **state) {
    static const char *const WAYS[] = {"", "0000", "pass"};
    sit_down("ataxx");
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        Text text = {0};
        text_addf(&text, "[FEN \"7/7/7/7/ooo4/ooo4/xoo4 x\"] 1. %s d4",
                  WAYS[i]);
        assert_int_equal(paste(text_string(&text)), FILE_DONE);
        assert_string_equal(history(), "pass C3-D4");
        text_free(&text);
    }
}

static void placements_may_be_run_together(void **state) {
    sit_down("reversi");
    assert_contains(type(BLUE, "f5d6"), "Nothing moves");
    assert_contains(type(BLUE, "f5d6c3"), "because of 'd6'");
    assert_int_equal(paste("[Event \"?\"] f5D6c3d3 c4"), FILE_DONE);
    assert_string_equal(history(), "F5 D6 C3 D3 C4");
}

static void a_fault_is_quoted_and_the_good_part_offered(void **state) {
    static const char *const CASES[][2] = {
        {"1. c2-c3\nf7-f4 2. c3-c4", ":2: in Breakthrough, action 2, 'f7-f4'"},
        {"1. c2-c3 {f7-f6", "'{f7-f6' is never closed"},
        {"1. c2-c3 (f7-f6 (a)", "End it with ')'"},
        {"1. c2-c3 11-15", "'11-15'"},
        {"1. c2-c3 *\n[Event \"Next\"]\n1. a2-a3", "Keep one game"}};
    sit_down("breakthrough");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(paste(CASES[i][0]), FILE_NEEDS_CONFIRMING);
        assert_contains(text_string(&why), CASES[i][1]);
        assert_string_equal(history(), "C2-C3");
    }
}

static void saving_never_replaces_the_record_that_was_opened(void **state) {
    write_file("club.txt", "[Event \"Club night\"]\n" FIVE " 1-0\n");
    sit_down("breakthrough");
    type(BLUE, "open club.txt");
    assert_string_equal(history(), FIVE);
    assert_contains(type(BLUE, "save"), "breakthrough-1.parlour");
    assert_contains(read_file("club.txt"), "Club night");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(only_the_moves_of_a_record_count),
        cmocka_unit_test(rules_and_positions_are_not_records),
        sitting_test(tags_choose_the_game_and_its_start),
        sitting_test(the_walls_of_a_fen_tag_join_the_board),
        sitting_test(a_tag_never_names_a_file),
        sitting_test(a_forced_pass_may_be_left_out),
        sitting_test(placements_may_be_run_together),
        sitting_test(a_fault_is_quoted_and_the_good_part_offered),
        sitting_test(saving_never_replaces_the_record_that_was_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
