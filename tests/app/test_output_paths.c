/* Where the commands write, and what they must leave alone. */
#include "support/program.h"

#include "base/memory.h"

#include <stdlib.h>

static const char *const WRITERS[] = {"basic --text --save",
                                      "lab basic --effort 0.01 --html",
                                      "show basic --png", "basic --text --log"};

static void check_refused(const char *writer, const char *path,
                          const char *why) {
    const Run run = run_parlour("", "%s %s", writer, path);
    assert_int_equal(run.status, 1);
    /* A build without SDL draws no diagram at all. */
    if (!strstr(writer, "--png") || !strstr(run.err, "SDL"))
        assert_contains(run.err, why);
}

static void check_kept(const char *path, size_t first_writer, const char *why) {
    char *before = copy_string(read_file(path));
    for (size_t i = first_writer; i < COUNT_OF(WRITERS); i++)
        check_refused(WRITERS[i], path, why);
    assert_string_equal(read_file(path), before);
    free(before);
}

static void no_option_damages_a_file_of_another_kind(void **state) {
    run_parlour("", "new mine");
    run_parlour("", "basic --text --save game");
    write_file("notes.txt", "Red is too strong.\n");
    check_kept("mine", 0, "mine: this is a rules file");
    check_kept("game", 1, "game: this is a saved game");
    check_kept("notes.txt", 0, "notes.txt: this is an unfamiliar file");
}

static void a_log_and_a_save_cannot_share_a_file(void **state) {
    check_refused("basic --text --log both --save", "./both", "this is a log");
    assert_string_equal(read_file("both"), "new basic\n");
}

static void a_log_is_added_to_again_and_again(void **state) {
    run_parlour("a2-a3\n", "basic --text --log events --save game");
    assert_int_equal(run_parlour("", "game --text --log events").status, 0);
    assert_string_equal(read_file("events"),
                        "new basic\nblue A2-A3\nopen game\n");
}

static void a_pipe_is_named_as_the_cause(void **state) {
    make_pipe("pipe");
    for (size_t i = 0; i + 1 < COUNT_OF(WRITERS); i++)
        check_refused(WRITERS[i], "pipe", "pipe: this is a pipe");
    make_pipe("pipe.so");
    check_refused("show", "pipe.so", "not an ordinary file");
}

static void a_full_device_is_named_as_the_cause(void **state) {
    static const char *const PRINTERS[] = {
        "basic --text", "pig --text --blue random", "engine basic",
        "match basic --csv --seed 1 --games 999999999999"};
    for (size_t i = 0; i < COUNT_OF(PRINTERS); i++) {
        const Run run = run_parlour("isready\n", "%s >/dev/full", PRINTERS[i]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "standard output: cannot write it: No space");
    }
}

static void a_log_never_stands_in_for_a_closed_stream(void **state) {
    const Run run = run_parlour("", "basic --text --log events >&-");
    assert_contains(run.err, "It is closed");
    run_parlour("", "basic --text --log events --save . <&- >&- 2>&-");
    assert_string_equal(read_file("events"), "new basic\nnew basic\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_option_damages_a_file_of_another_kind),
        scratch_test(a_log_and_a_save_cannot_share_a_file),
        scratch_test(a_log_is_added_to_again_and_again),
        scratch_test(a_pipe_is_named_as_the_cause),
        scratch_test(a_full_device_is_named_as_the_cause),
        scratch_test(a_log_never_stands_in_for_a_closed_stream)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
