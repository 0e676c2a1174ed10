#include "support/program.h"

#include "base/memory.h"

#include <stdlib.h>

#define EXAMPLES BUILD_FOLDER "/examples/"

static void a_whole_game_is_played_and_logged(void **state) {
    const Run run = run_parlour("b6b7\r\nnonsense\nH3 H2\nundo\nredo\nB7-B8",
                                "basic --text --log log --position "
                                "'8/8/7R/8/8/1B6/8/8 b'");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "Blue wins. Blue reached row 8");
    assert_lacks(run.out, "\033");
    assert_string_equal(read_file("log"),
                        "new basic\nblue B6-B7\nred H3-H2\nundo\nredo\n"
                        "blue B7-B8\nresult blue\n");
}

static void scripted_dice_come_first(void **state) {
    run_parlour("y\ny\nquit\nn\n",
                "pig --text --dice 2,4,3,3 --seed 1 --log log");
    assert_string_equal(read_file("log"),
                        "new pig\nblue roll:2,4\nblue roll:3,3\n");
}

static void a_seed_repeats_a_game(void **state) {
    const char *game = "dice-dash --text --blue easy --red random";
    char *first = copy_string(run_parlour("", "%s --seed 5", game).out);
    assert_contains(first, " wins.");
    assert_string_equal(run_parlour("", "%s --seed 5", game).out, first);
    assert_string_not_equal(run_parlour("", "%s --seed 6", game).out, first);
    free(first);
}

static void play_resumes_without_a_question(void **state) {
    run_parlour("A2-A3\n", "breakthrough --text");
    const Run run = run_parlour("A7-A6\nsave game\n", "--text");
    assert_contains(run.out, "Breakthrough");
    assert_contains(read_file("game.parlour"), "A2-A3\nA7-A6\n");
}

static void changed_rules_name_the_first_action_they_forbid(void **state) {
    run_parlour("A2-A3\nA7-B6\n", "basic --text --save old.parlour");
    const char *show = "show old.parlour --set move.directions=forward";
    const Run run = run_parlour("", "%s", show);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "action 2, 'A7-B6', is not legal");
    assert_contains(run_parlour("", "%s --salvage", show).out, "Red to move");
}

static void an_observer_plug_in_shares_the_one_board(void **state) {
    need_plug_ins();
    const Run run =
        run_parlour("B1-A1\nresign\n",
                    "clobber --text --plugin " EXAMPLES "move_logger.so");
    assert_string_equal(run.err,
                        "player 1 moved B1-A1; Blue has 15 pieces, Red 14\n"
                        "result blue\n");
}

static void a_saved_game_never_loads_its_plug_in(void **state) {
    need_plug_ins();
    assert_string_equal(run_parlour("", "perft " EXAMPLES "konane.so 4").out,
                        "837\n");
    run_parlour("", EXAMPLES "konane.so --text --blue random --red random "
                             "--save k.parlour");
    const Run run = run_parlour("", "show k.parlour");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "--plugin");
    assert_contains(
        run_parlour("", "show k.parlour --plugin " EXAMPLES "konane.so").out,
        " wins.");
}

static void what_is_no_plug_in_is_refused(void **state) {
    need_plug_ins();
    write_file("text.so", "text");
    assert_contains(run_parlour("", "show text.so").err, "cannot load");
    assert_contains(run_parlour("", "show gone.so").err, "cannot read");
    assert_contains(run_parlour("", "show " EXAMPLES "move_logger.so").err,
                    "defines no rules");
}

static void a_tilde_after_an_equals_sign_is_home(void **state) {
    write_file("notes", "precious");
    const Run run = run_parlour("A2-A3\n", "basic --text --save=~/notes");
    assert_contains(run.err, "not a saved game");
    assert_string_equal(read_file("notes"), "precious");
    run_parlour("", "pig --text --log=~/log");
    assert_string_equal(read_file("log"), "new pig\n");
}

static void save_never_replaces_a_file_with_another_game(void **state) {
    run_parlour("A2-A3\nA7-A6\nsave old\n", "basic --text");
    run_parlour("save\n",
                "old.parlour --text --position 'B7/8/8/8/8/8/8/7R b'");
    run_parlour("save\n", "old.parlour --text --salvage --set move.distance=2");
    run_parlour("undo\nsave\n", "old.parlour --text --salvage");
    assert_contains(read_file("old.parlour"), "A2-A3\nA7-A6\n");
    run_parlour("B2-B3\nsave\n", "old.parlour --text");
    assert_contains(read_file("old.parlour"), "A7-A6\nB2-B3\n");
}

static void a_resumed_game_says_so_and_saves_where_one_is(void **state) {
    run_parlour("A2-A3\n", "basic --text");
    assert_contains(run_parlour("save\n", "--text").out,
                    "Where the game left off: Blue played A2-A3.");
    assert_contains(read_file("basic-1.parlour"), "A2-A3\n");
}

static void a_failure_before_the_console_opens_is_still_told(void **state) {
    write_file(".local", "a file where the folder should be");
    const Run run = run_parlour("", "basic --text --after A2-A3,A7-A6");
    assert_contains(run.out, "left off: Red played A7-A6.");
    assert_contains(run.out, "is not being saved");
}

static void a_game_that_ends_in_zeros_has_a_good_part(void **state) {
    run_parlour("A2-A3\nA7-A6\nB2-B3\nsave old\n", "basic --text");
    const char *text = read_file("old.parlour");
    const size_t whole = (size_t)strlen(text),
                 good = strstr(text, "B2-B3") - text;
    resize_file("old.parlour", good);
    resize_file("old.parlour", whole);
    assert_contains(run_parlour("", "show old.parlour").err,
                    "good part (2 actions)");
}

static void a_saved_game_may_be_annotated(void **state) {
    const char *head =
        "Parlour saved game, format 1\nkind = pig\nblue = human\n"
        "red = human\nseed = 1\ndice = 1\ngoal = 4\n";
    Text text = {0};
    text_addf(&text, "%s--- actions ---\nroll:5 # lucky\nhold\n--- end ---\n",
              head);
    write_file("a.parlour", text_string(&text));
    assert_contains(run_parlour("", "show a.parlour").err,
                    "The game is over. Blue was first to reach 4");
    text_truncate(&text, strlen(head));
    text_add(&text, "--- end ---\n");
    write_file("a.parlour", text_string(&text));
    assert_contains(run_parlour("", "show a.parlour").err,
                    "'--- actions ---' is missing");
    text_free(&text);
}

static void near_misses_get_their_own_cure(void **state) {
    assert_contains(run_parlour("", "new basic").out, "parlour ./basic\n");
    assert_int_equal(run_parlour("", "new game.parlour").status, 2);
    assert_contains(run_parlour("", "new 'a b.rules'").out,
                    "parlour \"a b.rules\"\n");
    assert_contains(run_parlour("", "show 'a b'").err,
                    "Did you mean 'a b.rules'?");
    assert_contains(run_parlour("", "show konane.c").err, "C source");
    assert_contains(run_parlour("", "perft basic").err, "missing DEPTH");
    const Run run = run_parlour("undo 2\nnew a.parlour\n", "pig --text");
    assert_contains(run.out, "Type undo by itself.");
    assert_contains(run.out, "Type open a.parlour");
}

static void changed_rules_lose_a_description_that_may_be_untrue(void **state) {
    const char *claim = "Nothing is ever";
    assert_contains(run_parlour("", "rules basic --set name=v1.2").out, claim);
    assert_lacks(run_parlour("", "rules basic --set move.captures=flanked").out,
                 claim);
}

static void an_ending_speaks_to_the_person(void **state) {
    const char *game = "pig --text --goal 5 --dice";
    assert_contains(run_parlour("y\n", "%s 3,3", game).out,
                    "You win. You were first to reach 5");
    assert_contains(run_parlour("y\ny\n", "%s 1,2,3,3", game).out,
                    "The computer was first to reach 5");
}

static void a_log_never_damages_a_file_of_another_kind(void **state) {
    write_file("my.rules", "name = Mine\n");
    run_parlour("A2-A3\n", "basic --text --save game");
    char *saved = copy_string(read_file("game"));
    assert_int_equal(run_parlour("", "basic --text --log game").status, 1);
    assert_int_equal(run_parlour("", "basic --text --log my.rules").status, 1);
    assert_string_equal(read_file("game"), saved);
    assert_string_equal(read_file("my.rules"), "name = Mine\n");
    assert_int_equal(run_parlour("", "basic --text --log f --save f").status,
                     1);
    assert_string_equal(read_file("f"), "new basic\n");
    free(saved);
}

static void play_stops_at_once_when_its_output_fails(void **state) {
    const Run run = run_parlour("A2-A3\n", "basic --text --log log >/dev/full");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "standard output");
    assert_contains(run.err, "space");
    assert_string_equal(read_file("log"), "new basic\n");
}

static void a_pipe_is_refused_as_a_place_to_save(void **state) {
    make_pipe("pipe");
    const Run run = run_parlour("", "basic --text --save pipe");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "a pipe");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_whole_game_is_played_and_logged),
        scratch_test(scripted_dice_come_first),
        scratch_test(a_seed_repeats_a_game),
        scratch_test(play_resumes_without_a_question),
        scratch_test(changed_rules_name_the_first_action_they_forbid),
        scratch_test(an_observer_plug_in_shares_the_one_board),
        scratch_test(a_saved_game_never_loads_its_plug_in),
        scratch_test(what_is_no_plug_in_is_refused),
        scratch_test(a_tilde_after_an_equals_sign_is_home),
        scratch_test(save_never_replaces_a_file_with_another_game),
        scratch_test(a_resumed_game_says_so_and_saves_where_one_is),
        scratch_test(a_failure_before_the_console_opens_is_still_told),
        scratch_test(a_game_that_ends_in_zeros_has_a_good_part),
        scratch_test(a_saved_game_may_be_annotated),
        scratch_test(near_misses_get_their_own_cure),
        scratch_test(changed_rules_lose_a_description_that_may_be_untrue),
        scratch_test(an_ending_speaks_to_the_person),
        scratch_test(a_log_never_damages_a_file_of_another_kind),
        scratch_test(play_stops_at_once_when_its_output_fails),
        scratch_test(a_pipe_is_refused_as_a_place_to_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
