#include "support/testing.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "sdl/platform/desktop.h"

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

static void install(const char *path, const char *script) {
    write_file(path, script);
    assert_int_equal(chmod(path, 0700), 0);
}

static void install_recorder(const char *path) {
    install(path, "#!/bin/sh\nprintf '[%s]' $IN \"$@\" >arguments\n: >done\n");
}

static void install_terminal(void) {
    install("bin/xterm", "#!/bin/sh\nshift\nIN=terminal exec \"$@\"\n");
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

static void an_editor_is_a_shell_command(void **state) {
    (void)state;
    install_recorder("bin/my scribe");
    setenv("VISUAL", "A=b 'my scribe' -c 'set nu' \"$EDITOR\"", 1);
    setenv("EDITOR", "x y", 1);
    assert_true(launch_editor(AWKWARD, NULL));
    assert_contains(recorded(), "[-c][set nu][x y][/");
    assert_contains(recorded(), "/" AWKWARD "]");
}

static void a_programs_own_path_may_have_spaces(void **state) {
    (void)state;
    install_recorder("my bin/scribe");
    char *program = path_absolute("my bin/scribe");
    setenv("VISUAL", program, 1);
    free(program);
    assert_true(launch_editor("a.rules", NULL));
    assert_contains(recorded(), "/a.rules]");
}

static void a_terminal_editor_gets_a_terminal(void **state) {
    (void)state;
    const char *const editors[] = {"nano", "bin/vim.tiny", "A=b 'nano'",
                                   "emacs -nw"};
    install_terminal();
    install_recorder("bin/nano");
    install_recorder("bin/vim.tiny");
    install_recorder("bin/emacs");
    for (size_t i = 0; i < COUNT_OF(editors); i++) {
        unlink("done");
        setenv("EDITOR", editors[i], 1);
        assert_true(launch_editor("a.rules", NULL));
        assert_contains(recorded(), "[terminal][");
        assert_contains(recorded(), "/a.rules]");
    }
}

static void a_browser_is_a_list_with_a_place_for_the_path(void **state) {
    (void)state;
    install_recorder("bin/b");
    setenv("BROWSER", "missing::b --url=%s 100%%:b other", 1);
    assert_true(launch_browser(AWKWARD, NULL));
    assert_contains(recorded(), "[--url=/");
    assert_contains(recorded(), "/" AWKWARD "][100%]");
}

static void a_late_failure_is_told_with_the_path(void **state) {
    (void)state;
    install("bin/xdg-open",
            "#!/bin/sh\nuntil [ -e started ]; do :; done\nexit 3\n");
    assert_true(launch_browser("b.html", NULL));
    assert_null(launch_take_failure());
    write_file("started", "");
    char *failure = NULL;
    while (!(failure = launch_take_failure()))
        usleep(1000);
    assert_contains(failure, "/b.html failed");
    free(failure);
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
    assert_false(launch_browser("b.html", &error));
    /* Neither of these two is an editor, though both would start. */
    install_recorder("bin/xterm");
    install_recorder("bin/xdg-open");
    setenv("EDITOR", "vim", 1);
    assert_false(launch_editor("a.rules", &error));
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
        launch_test(an_editor_is_a_shell_command),
        launch_test(a_programs_own_path_may_have_spaces),
        launch_test(a_browser_is_a_list_with_a_place_for_the_path),
        launch_test(a_late_failure_is_told_with_the_path),
        launch_test(a_page_goes_to_the_desktop),
        launch_test(with_nothing_to_open_it_the_file_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
