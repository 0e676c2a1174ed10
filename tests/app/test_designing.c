/* The designer's commands: new, rules and check. */
#include "support/program.h"

#include "app/subcommand.h"
#include "base/files.h"
#include "base/memory.h"

#include <stdlib.h>

/* Returns what was printed, or the error, until the next call. */
static const char *run(const char *arguments, Exit expected) {
    const Run ended = run_parlour("", "%s", arguments);
    assert_int_equal(ended.status, expected);
    return expected == EXIT_DONE ? ended.out : ended.err;
}

static void rules_are_explained(void **state) {
    (void)state;
    const char *output = run("rules breakthrough", EXIT_DONE);
    assert_contains(output, "Breakthrough\n");
    assert_contains(output, "Dan Troyka");
    assert_contains(run("rules basic --set turn.moves=3", EXIT_DONE),
                    "three moves");
    assert_contains(run("rules pig --goal 77", EXIT_DONE), "77");
}

static void the_printed_file_stands_alone(void **state) {
    (void)state;
    write_file("child.rules", "extends = breakthrough\n[turn]\nfirst = red");
    char *printed = copy_string(
        run("rules child.rules --file --set end.line=5", EXIT_DONE));
    assert_lacks(printed, "extends");
    assert_contains(printed, "[move take]");
    assert_contains(printed, "line = 5");
    write_file("whole.rules", printed);
    assert_string_equal(run("rules whole.rules --file", EXIT_DONE), printed);
    free(printed);
}

static void a_new_file_plays_like_its_model(void **state) {
    (void)state;
    assert_contains(run("new mine.rules --from clobber", EXIT_DONE),
                    "parlour check mine.rules");
    char *mine = copy_string(run("rules mine.rules --file", EXIT_DONE));
    assert_contains(mine, "name = mine\n");
    assert_contains(run("rules clobber --file", EXIT_DONE),
                    strstr(mine, "[board]"));
    assert_contains(run("check mine.rules", EXIT_DONE), "in order");
    free(mine);
}

static void a_starter_file_can_be_given_kinds(void **state) {
    (void)state;
    run("new old.rules", EXIT_DONE);
    assert_contains(read_file("old.rules"), "\nformat = 1\n");
    assert_contains(read_file("old.rules"), "\n# [piece man]\n");
    run("new mine.rules --from checkers --set piece.king.royal=yes", EXIT_DONE);
    assert_contains(read_file("mine.rules"), "\nformat = 2\n");
    assert_contains(read_file("mine.rules"),
                    "\n[piece king]\nletter = K\nroyal = yes\n");
    assert_contains(run("check mine.rules", EXIT_DONE),
                    "warning: 'royal = yes' in [piece king] has no effect");
}

static void nothing_is_overwritten(void **state) {
    (void)state;
    write_file("mine.rules", "precious");
    assert_contains(run("new mine.rules", EXIT_BAD_INPUT), "another name");
    assert_string_equal(read_file("mine.rules"), "precious");
}

static void pig_has_no_file(void **state) {
    (void)state;
    assert_contains(run("rules pig --file", EXIT_BAD_INPUT), "dice game");
    assert_contains(run("new a.rules --from pig", EXIT_BAD_INPUT), "dice game");
    assert_false(file_exists("a.rules"));
    assert_contains(run("check pig", EXIT_DONE), "200 random games");
}

static void errors_fail_a_check_and_warnings_do_not(void **state) {
    (void)state;
    write_file("bad.rules", "[move]\ncaptures = flankd\nchain = no");
    const char *output = run("check bad.rules", EXIT_BAD_INPUT);
    assert_contains(output, "bad.rules:2: ");
    assert_contains(output, "bad.rules:3: ");
    output = run("check basic --set end.connected=yes", EXIT_DONE);
    assert_contains(output, "warning: The game is over before it starts.");
    assert_contains(output, "1 warning.");
}

static void a_saved_game_gives_its_own_rules(void **state) {
    (void)state;
    write_file("gone.rules", "[turn]\nmoves = 4");
    run("gone.rules --text --save old.parlour", EXIT_DONE);
    assert_int_equal(remove("gone.rules"), 0);
    assert_contains(run("rules old.parlour", EXIT_DONE), "four moves");
    assert_contains(run("check old.parlour", EXIT_DONE), "in order");
    run("new back.rules --from old.parlour", EXIT_DONE);
    assert_contains(read_file("back.rules"), "\nmoves = 4\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(rules_are_explained),
        scratch_test(the_printed_file_stands_alone),
        scratch_test(a_new_file_plays_like_its_model),
        scratch_test(a_starter_file_can_be_given_kinds),
        scratch_test(nothing_is_overwritten),
        scratch_test(pig_has_no_file),
        scratch_test(errors_fail_a_check_and_warnings_do_not),
        scratch_test(a_saved_game_gives_its_own_rules)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
