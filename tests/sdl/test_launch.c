#include "support/testing.h"

#include "base/files.h"
#include "base/paths.h"
#include "sdl/launch.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define AWKWARD "-my $(game); 'rules'.txt"

/* Leaves only the test's own programs to be found. */
static int isolate(void **state) {
    const int failed = enter_scratch_folder(state);
    char *programs = path_absolute("bin");
    setenv("PATH", programs, 1);
    free(programs);
    unsetenv("VISUAL");
    unsetenv("EDITOR");
    unsetenv("BROWSER");
    return failed;
}

static void install_recorder(const char *path) {
    write_file(path, "#!/bin/sh\nprintf '[%s]' \"$@\" >arguments\n: >done\n");
    assert_int_equal(chmod(path, 0700), 0);
}

static const char *recorded(void) {
    while (!file_exists("done"))
        usleep(1000);
    return read_file("arguments");
}

static void the_path_arrives_as_one_argument(void **state) {
    (void)state;
    install_recorder("bin/scribe");
    setenv("VISUAL", "missing-editor", 1);
    setenv("EDITOR", "scribe --wait", 1);
    assert_true(launch_editor(AWKWARD, NULL));
    assert_contains(recorded(), "[--wait][/");
    assert_contains(recorded(), "/" AWKWARD "]");
}

static void a_terminal_editor_gets_a_terminal(void **state) {
    (void)state;
    install_recorder("bin/xterm");
    setenv("EDITOR", "nano", 1);
    assert_true(launch_editor("a.rules", NULL));
    assert_contains(recorded(), "[-e][nano][/");
}

static void a_page_goes_to_the_desktop(void **state) {
    (void)state;
    install_recorder("bin/xdg-open");
    assert_true(launch_browser("report.html", NULL));
    assert_contains(recorded(), "/report.html]");
}

static void with_nothing_to_open_it_the_file_is_named(void **state) {
    (void)state;
    Text error = {0};
    setenv("VISUAL", " ", 1);
    assert_false(launch_editor("a.rules", &error));
    assert_false(launch_browser("b.html", &error));
    assert_contains(text_string(&error), "Open a.rules in one yourself");
    assert_contains(text_string(&error), "BROWSER");
    text_free(&error);
}

#define launch_test(test)                                                      \
    cmocka_unit_test_setup_teardown(test, isolate, leave_scratch_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        launch_test(the_path_arrives_as_one_argument),
        launch_test(a_terminal_editor_gets_a_terminal),
        launch_test(a_page_goes_to_the_desktop),
        launch_test(with_nothing_to_open_it_the_file_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
