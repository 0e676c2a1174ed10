/* `extends` and --set: layers of changes to a game. */
#include "support/testing.h"

#include "loading.h"

#include <stdio.h>

static void a_child_changes_only_what_it_names(void **state) {
    (void)state;
    write_file("games/it's #1.rules",
               "extends = breakthrough\n[end]\nblue-goal = A8\nline = 5");
    write_file("games/sub/child.rules",
               "extends = \"../it's #1.rules\" # parent\n[move hop]\n"
               "[move take]\nside = red\n[end]\ngoal = D4");
    const char *game = loaded("games/sub/child.rules");
    assert_contains(game, "[move take]\nside = red\n"
                          "directions = forward-diagonal\n");
    assert_contains(strstr(game, "[move take]"),
                    "[move hop]\nside = both\ndirections = all\n");
    assert_contains(game, "\ngoal = D4\n");
    assert_contains(game, "line = 5");
}

static void a_parent_may_be_named_as_on_windows(void **state) {
    (void)state;
    write_file("sub/Base.rules", "[turn]\ndie = 4");
    write_file("child.rules", "EXTENDS = sub\\BASE.RULES");
    assert_contains(loaded("child.rules"), "die = 4");
}

static void words_stay_only_while_they_are_true(void **state) {
    (void)state;
    const char *game = parsed("extends = breakthrough\n[turn]\nmoves = 2");
    assert_contains(game, "name = t\n\n[board]");
    game = parsed("extends = breakthrough");
    assert_contains(game, "name = t\nabout = ");
    assert_contains(game, "credit = Dan Troyka");
}

static void the_later_of_two_clashing_lines_is_blamed(void **state) {
    (void)state;
    write_file("parent.rules", "[move]\ncopy = yes\n[end]\ngoal = H8");
    write_file("child.rules", "extends = parent.rules\n[board]\nBB\nRR\n"
                              "[move]\ncaptures = jumped");
    const char *errors = loaded("child.rules");
    assert_int_equal(count_lines(errors), 2);
    assert_contains(errors, "child.rules:2: the goal H8 is off the board");
    assert_contains(errors, "See also parent.rules:4.\nchild.rules:6: 'copy'");
    assert_contains(
        loaded_with("child.rules", WITH("end.goal=none", "move.copy=no")),
        "format = 1");
}

static void a_bad_parent_is_one_error(void **state) {
    (void)state;
    write_file("a.rules", "\nextends = gone.rules\n[move]\npush = yes\nx = 1");
    const char *errors = loaded("a.rules");
    assert_contains(errors, "a.rules:2: extends: gone.rules: cannot read");
    assert_contains(errors, "\na.rules:5: ");
    assert_int_equal(count_lines(errors), 2);
    assert_contains(parsed("extends = flnak"), "Did you mean 'flank'?");
    assert_contains(parsed("extends = Pig"), "'pig' is a dice game");
    assert_contains(parsed("extends = a.rules"), "cannot extend a file");
    write_file("b.rules", "extends = a");
    assert_contains(loaded("b.rules"), "Did you mean 'a.rules'?");
    write_file("b.rules", "extends = flank.rules");
    assert_contains(loaded("b.rules"), "Did you mean 'flank'?");
    assert_contains(loaded("breakthru"), "Did you mean 'breakthrough'?");
}

static void circles_are_refused(void **state) {
    (void)state;
    write_file("a.rules", "extends = sub/b.rules");
    write_file("sub/b.rules", "\nextends = ../a.rules");
    assert_contains(loaded("a.rules"), "sub/b.rules:2: ");
    assert_contains(loaded("a.rules"), "circle");
    write_file("a.rules", "extends = ./a.rules");
    assert_contains(loaded("a.rules"), "a.rules:1: ");
}

static void sixteen_parents_are_the_most(void **state) {
    (void)state;
    write_file("0.rules", "extends = dice-dash");
    for (int i = 1; i <= MAX_PARENTS + 1; i++) {
        char path[32], text[32];
        snprintf(path, sizeof path, "%d.rules", i);
        snprintf(text, sizeof text, "extends = %d.rules", i - 1);
        write_file(path, text);
    }
    assert_contains(loaded("16.rules"), "moves = die");
    assert_contains(loaded("17.rules"), "more than 16 deep");
}

static void sources_include_a_missing_parent(void **state) {
    (void)state;
    static RuleSpec spec;
    RuleSources sources;
    write_file("sub/a.rules", "extends = gone.rules");
    assert_false(
        spec_load("sub/a.rules", (Overrides){0}, &spec, &sources, NULL));
    assert_int_equal(sources.count, 2);
    assert_string_equal(sources.paths[1], "sub/gone.rules");
    rule_sources_free(&sources);
}

static void overrides_apply_in_order(void **state) {
    (void)state;
    const char *game =
        loaded_with("breakthrough",
                    WITH("turn.die=3", "Turn.Die = 4", "name=No. 1 = best",
                         "move.take.onto=enemy,empty",
                         "move.long hop.distance=2", "end.blue-goal=A1",
                         "end.goal=D4:E5", "move.push=yes", "move.onto=enemy"));
    assert_contains(game, "die = 4");
    assert_contains(game, "name = No. 1 = best\n");
    assert_contains(strstr(game, "[move take]"), "onto = empty, enemy");
    assert_contains(strstr(game, "[move long-hop]"), "distance = 2");
    assert_contains(game, "\ngoal = D4:E5\n");
}

static void errors_name_the_override(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"turn.die=9", "--set turn.die=9: '9' is not"},
        {"captures=flanked", "Write --set move.captures=VALUE."},
        {"mvoe.copy=yes", "Did you mean 'move'?"},
        {"move.push=yes", "--set move.push=yes: 'push' needs"},
        {"turn.die", "SECTION.KEY=VALUE"},
        {"", "SECTION.KEY=VALUE"},
        {"extends=flank", "only a file can"},
        {"board.1=BB", "only a file can"},
        {NULL, NULL}};
    for (size_t i = 0; CASES[i][0]; i++)
        assert_contains(loaded_with("basic", WITH(CASES[i][0])), CASES[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_child_changes_only_what_it_names),
        scratch_test(a_parent_may_be_named_as_on_windows),
        cmocka_unit_test(words_stay_only_while_they_are_true),
        scratch_test(the_later_of_two_clashing_lines_is_blamed),
        scratch_test(a_bad_parent_is_one_error),
        scratch_test(circles_are_refused),
        scratch_test(sixteen_parents_are_the_most),
        scratch_test(sources_include_a_missing_parent),
        cmocka_unit_test(overrides_apply_in_order),
        cmocka_unit_test(errors_name_the_override)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
