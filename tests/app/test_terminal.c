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
    const Run run =
        run_parlour("B1-A1\nresign\n",
                    "clobber --text --plugin " EXAMPLES "move_logger.so");
    assert_string_equal(run.err,
                        "player 1 moved B1-A1; Blue has 15 pieces, Red 14\n"
                        "result blue\n");
}

static void a_saved_game_never_loads_its_plug_in(void **state) {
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
    write_file("text.so", "text");
    assert_contains(run_parlour("", "show text.so").err, "cannot load");
    assert_contains(run_parlour("", "show gone.so").err, "cannot read");
    assert_contains(run_parlour("", "show " EXAMPLES "move_logger.so").err,
                    "defines no rules");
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
