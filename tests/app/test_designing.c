/* The designer's commands: new, rules and check. */
#include "support/testing.h"

#include "app/setup.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/words.h"
#include "referee/save/save.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_WORDS = 8 };

static Exit run_words(const Command *command, char *line, Text *error) {
    char *words[MOST_WORDS];
    int count = 0;
    for (char *word; count < MOST_WORDS && (word = next_word(&line));)
        words[count++] = word;
    Options options = {0};
    const Exit status =
        options_parse(count, words, command->options, &options, error)
            ? command->run(&options, error)
            : EXIT_BAD_USAGE;
    options_free(&options);
    return status;
}

/* Returns what was printed, then any error, until the next call. */
static const char *run(const Command *command, const char *arguments,
                       Exit expected) {
    char *line = copy_string(arguments);
    Text error = {0};
    fflush(stdout);
    const int terminal = dup(STDOUT_FILENO), file = creat("output", 0600);
    dup2(file, STDOUT_FILENO);
    const Exit status = run_words(command, line, &error);
    fputs(text_string(&error), stdout);
    fflush(stdout);
    dup2(terminal, STDOUT_FILENO);
    close(terminal);
    close(file);
    text_free(&error);
    free(line);
    assert_int_equal(status, expected);
    return read_file("output");
}

static void rules_are_explained(void **state) {
    (void)state;
    const char *output = run(&RULES_COMMAND, "breakthrough", EXIT_DONE);
    assert_contains(output, "Breakthrough\n");
    assert_contains(output, "Dan Troyka");
    assert_contains(run(&RULES_COMMAND, "basic --set turn.moves=3", EXIT_DONE),
                    "three moves");
    assert_contains(run(&RULES_COMMAND, "pig --goal 77", EXIT_DONE), "77");
}

static void the_printed_file_stands_alone(void **state) {
    (void)state;
    write_file("child.rules", "extends = breakthrough\n[turn]\nfirst = red");
    char *printed = copy_string(
        run(&RULES_COMMAND, "child.rules --file --set end.line=5", EXIT_DONE));
    assert_lacks(printed, "extends");
    assert_contains(printed, "[move take]");
    assert_contains(printed, "line = 5");
    write_file("whole.rules", printed);
    assert_string_equal(run(&RULES_COMMAND, "whole.rules --file", EXIT_DONE),
                        printed);
    free(printed);
}

static void a_new_file_plays_like_its_model(void **state) {
    (void)state;
    assert_contains(run(&NEW_COMMAND, "mine.rules --from clobber", EXIT_DONE),
                    "parlour check mine.rules");
    char *mine =
        copy_string(run(&RULES_COMMAND, "mine.rules --file", EXIT_DONE));
    assert_contains(mine, "name = mine\n");
    assert_contains(run(&RULES_COMMAND, "clobber --file", EXIT_DONE),
                    strstr(mine, "[board]"));
    assert_contains(run(&CHECK_COMMAND, "mine.rules", EXIT_DONE), "in order");
    free(mine);
}

static void nothing_is_overwritten(void **state) {
    (void)state;
    write_file("mine.rules", "precious");
    assert_contains(run(&NEW_COMMAND, "mine.rules", EXIT_BAD_INPUT),
                    "another name");
    assert_string_equal(read_file("mine.rules"), "precious");
}

static void pig_has_no_file(void **state) {
    (void)state;
    assert_contains(run(&RULES_COMMAND, "pig --file", EXIT_BAD_INPUT),
                    "dice game");
    assert_contains(run(&NEW_COMMAND, "a.rules --from pig", EXIT_BAD_INPUT),
                    "dice game");
    assert_false(file_exists("a.rules"));
    assert_contains(run(&CHECK_COMMAND, "pig", EXIT_DONE), "200 random games");
}

static void errors_fail_a_check_and_warnings_do_not(void **state) {
    (void)state;
    write_file("bad.rules", "[move]\ncaptures = flankd\nchain = no");
    const char *output = run(&CHECK_COMMAND, "bad.rules", EXIT_BAD_INPUT);
    assert_contains(output, "bad.rules:2: ");
    assert_contains(output, "bad.rules:3: ");
    output = run(&CHECK_COMMAND, "basic --set end.connected=yes", EXIT_DONE);
    assert_contains(output, "warning: The game is over before it starts.");
    assert_contains(output, "1 warning.");
}

static void a_saved_game_gives_its_own_rules(void **state) {
    (void)state;
    write_file("gone.rules", "[turn]\nmoves = 4");
    Record record;
    assert_int_equal(setup_record(&(Options){0}, "gone.rules", &record, NULL),
                     EXIT_DONE);
    assert_true(save_write(&record, "old.parlour", NULL));
    record_free(&record);
    assert_int_equal(remove("gone.rules"), 0);
    assert_contains(run(&RULES_COMMAND, "old.parlour", EXIT_DONE),
                    "four moves");
    assert_contains(run(&CHECK_COMMAND, "old.parlour", EXIT_DONE), "in order");
    run(&NEW_COMMAND, "back.rules --from old.parlour", EXIT_DONE);
    assert_contains(read_file("back.rules"), "\nmoves = 4\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(rules_are_explained),
        scratch_test(the_printed_file_stands_alone),
        scratch_test(a_new_file_plays_like_its_model),
        scratch_test(nothing_is_overwritten),
        scratch_test(pig_has_no_file),
        scratch_test(errors_fail_a_check_and_warnings_do_not),
        scratch_test(a_saved_game_gives_its_own_rules)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
