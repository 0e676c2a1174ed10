/* The commands match and lab, as a script sees them. */
#include "base/files.h"
#include "support/program.h"

#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#define PARLOUR BUILD_FOLDER "/parlour"
#define SHORT_RACE "'" SOURCE_FOLDER "/tests/data/planted/forced-win.rules'"
#define QUICKLY " --effort 0.01 --seed 1"

static json_int_t number_in(const char *json, const char *key) {
    json_t *object = json_loads(json, 0, NULL);
    assert_true(json_is_integer(json_object_get(object, key)));
    const json_int_t number = json_integer_value(json_object_get(object, key));
    json_decref(object);
    return number;
}

static size_t count_in(const char *whole, const char *part) {
    size_t count = 0;
    for (const char *at = whole; (at = strstr(at, part)); at++)
        count++;
    return count;
}

static void a_match_names_a_seed_that_repeats_it(void **state) {
    (void)state;
    Run run = run_parlour("", "match breakthrough --games 300 --json");
    const json_int_t blue_wins = number_in(run.out, "blue_wins");
    assert_int_equal(blue_wins + number_in(run.out, "red_wins"), 300);
    run = run_parlour("", "match breakthrough --games 300 --csv --seed %lld",
                      number_in(run.out, "seed"));
    assert_contains(run.out, "game,result,length,ending\n0,");
    assert_int_equal(count_in(run.out, ",blue,"), blue_wins);
    assert_string_equal(run.err, "");
}

static void a_match_starts_from_a_position(void **state) {
    (void)state;
    const Run run = run_parlour("", "match basic --position '8/8/8/R7/8/8/B7/8 "
                                    "b' --blue easy --games 2 --first-game 8 "
                                    "--csv --seed 1");
    assert_string_equal(
        run.out, "game,result,length,ending\n8,blue,1,goal\n9,blue,1,goal\n");
}

#ifndef _WIN32
/* The recipe of docs/lab.md. */
static void parallel_parts_join_into_one_run(void **state) {
    (void)state;
    if (system("parallel --version 2>&1 | grep -q GNU") != 0)
        skip();
    assert_int_equal(
        system("seq 0 250 999 | parallel --keep-order '\"" PARLOUR "\" match "
               "clobber --seed 1 --first-game {} --games 250 --csv' | "
               "awk 'NR == 1 || !/^game/' > joined.csv"),
        0);
    const Run run =
        run_parlour("", "match clobber --seed 1 --games 1000 --csv");
    assert_string_equal(read_file("joined.csv"), run.out);
}

static FILE *start_endless_match(pid_t *child) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    *child = fork();
    if (*child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        if (freopen("errors", "w", stderr))
            execl(PARLOUR, PARLOUR, "match", "pig", "--games", "999999999999",
                  "--csv", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

static void ctrl_c_reports_what_is_done(void **state) {
    (void)state;
    pid_t child;
    FILE *rows = start_endless_match(&child);
    char line[100];
    assert_non_null(fgets(line, sizeof line, rows));
    kill(child, SIGINT);
    long games = 0;
    while (fgets(line, sizeof line, rows)) {
        assert_int_equal(atol(line), games++);
        assert_contains(line, "\n");
    }
    fclose(rows);
    int status;
    waitpid(child, &status, 0);
    assert_int_equal(WEXITSTATUS(status), 130);
    snprintf(line, sizeof line, "--first-game %ld ", games);
    assert_contains(read_file("errors"), line);
}
#endif

static void the_lab_opens_with_its_verdict(void **state) {
    (void)state;
    const Run run = run_parlour("", "lab " SHORT_RACE QUICKLY " --html a.html");
    assert_int_equal(run.status, 0);
    assert_ptr_equal(strstr(run.out, "Short race\nThis game is flawed."),
                     run.out);
    assert_contains(read_file("a.html"), "<h1>Short race</h1>");
}

static void vary_tries_every_combination(void **state) {
    (void)state;
    const Run run = run_parlour("", "lab " SHORT_RACE QUICKLY " --csv --vary "
                                    "'turn.first=blue|red' --vary "
                                    "'turn.moves = 1 | 1,2'");
    assert_int_equal(count_in(run.out, "\n"), 5);
    assert_contains(run.out,
                    "\n\"Short race (turn.first=red; turn.moves=1,2)\",");
}

static void check_refusal(const char *arguments, int status, const char *why) {
    const Run run = run_parlour("", "%s", arguments);
    assert_int_equal(run.status, status);
    assert_contains(run.err, why);
    assert_string_equal(run.out, "");
}

static void mistakes_are_refused_before_any_work(void **state) {
    (void)state;
    check_refusal("match basic --json --csv", 2, "Choose one");
    check_refusal("lab basic --effort nan", 2, "--effort takes a number");
    check_refusal("lab basic --vary turn.moves", 2, "SECTION.KEY=A|B");
    check_refusal("lab basic --vary 'end.line=2|3|4|5|6' --vary "
                  "'turn.die=2|3|4|5|6' --vary 'turn.moves=1|2|3'",
                  2, "up to 64");
    check_refusal("lab basic pig", 2, "once for each");
    check_refusal("lab pig --goal 201", 2, "up to 200");
    check_refusal("lab basic --html nowhere/a.html", 1, "cannot write");
    check_refusal("lab basic --html .", 1, "is a folder");
    check_refusal("lab basic --html=", 1, "name is empty");
    check_refusal("lab --html mine.rules basic", 1, "ends in .html");
    assert_false(file_exists("mine.rules"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_match_names_a_seed_that_repeats_it),
        scratch_test(a_match_starts_from_a_position),
#ifndef _WIN32
        scratch_test(parallel_parts_join_into_one_run),
        scratch_test(ctrl_c_reports_what_is_done),
#endif
        scratch_test(the_lab_opens_with_its_verdict),
        scratch_test(vary_tries_every_combination),
        scratch_test(mistakes_are_refused_before_any_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
