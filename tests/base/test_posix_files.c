/* Links, pipes, devices, permissions and the XDG folders. */
#include "support/testing.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/platform/system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static bool save(const char *path, const char *contents, Text *error) {
    Text text = {0};
    text_add(&text, contents);
    const bool written = file_write(FILE_SAVED_GAME, path, &text, error);
    text_free(&text);
    return written;
}

static unsigned mode_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

static void replacing_keeps_links_and_permissions(void **state) {
    write_file("real", SAVED_GAME_OPENING);
    chmod("real", 0600);
    make_link("real", "link");
    assert_true(save("link", "new", NULL));
    assert_string_equal(read_file("real"), "new");
    assert_int_equal(mode_of("real") & 0777, 0600);
}

static void a_dangling_link_gets_its_target(void **state) {
    assert_true(folder_create("in", NULL));
    make_link("in/second", "first");
    make_link("real", "in/second");
    assert_true(save("first", "new", NULL));
    assert_string_equal(read_file("in/real"), "new");
    assert_true(S_ISLNK(mode_of("first")) && S_ISLNK(mode_of("in/second")));
    make_link("loop", "loop");
    assert_false(save("loop", "new", NULL));
    assert_true(S_ISLNK(mode_of("loop")));
}

static void a_full_disk_leaves_the_earlier_file_whole(void **state) {
    Text error = {0};
    write_file("game.parlour", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    const bool written = save("game.parlour", "more than ten bytes", &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(text_string(&error), "Free some space");
    assert_string_equal(read_file("game.parlour"), "old");
    text_free(&error);
}

static void only_a_log_goes_to_a_pipe_or_a_device(void **state) {
    Text error = {0};
    make_pipe("pipe");
    assert_false(save("pipe", "new", &error));
    assert_false(save("/dev/null", "new", &error));
    assert_null(file_append(FILE_LOG, "pipe", &error));
    assert_contains(text_string(&error), "pipe: this is a pipe.");
    assert_contains(text_string(&error), "null: this is a device.");
    assert_contains(text_string(&error), "the program that should read it");
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    FILE *log = file_append(FILE_LOG, "pipe", NULL);
    assert_non_null(log);
    fputs("new", log);
    fclose(log);
    char heard[8] = "";
    assert_int_equal(read(reader, heard, sizeof heard), 3);
    close(reader);
    text_free(&error);
}

static void a_pipe_is_read_only_if_it_is_written_to(void **state) {
    Text contents = {0}, error = {0};
    make_pipe("f.rules");
    assert_false(file_read_text("f.rules", 1, &contents, &error));
    assert_contains(text_string(&error), "f.rules: nothing came through");
    const int reader = open("f.rules", O_RDONLY | O_NONBLOCK);
    const int writer = open("f.rules", O_WRONLY);
    assert_int_equal(write(writer, "name = F", 8), 8);
    close(writer);
    assert_true(file_read_text("f.rules", 1, &contents, NULL));
    assert_string_equal(text_string(&contents), "name = F");
    close(reader);
    text_free(&contents);
    text_free(&error);
}

static void a_pipe_is_not_waited_for_as_a_library(void **state) {
    Text cause = {0};
    make_pipe("pipe.so");
    assert_null(library_load("pipe.so", &cause));
    assert_contains(text_string(&cause), "not an ordinary file");
    text_free(&cause);
}

static void new_folders_are_private(void **state) {
    assert_true(folder_create("share/parlour/", NULL));
    assert_int_equal(mode_of("share") & 0777, 0700);
    assert_int_equal(mode_of("share/parlour") & 0777, 0700);
}

static void user_folders_follow_xdg(void **state) {
    setenv("XDG_DATA_HOME", "/data", 1);
    char *path = user_folder(FOLDER_RULES);
    assert_string_equal(path, "/data/parlour/rules");
    free(path);
    setenv("XDG_DATA_HOME", "relative", 1);
    path = user_folder(FOLDER_GAMES);
    assert_contains(path, "/.local/share/parlour/games");
    free(path);
}

static void reports_are_in_no_hidden_folder(void **state) {
    setenv("HOME", "/nowhere", 1);
    char *path = user_folder(FOLDER_REPORTS);
    assert_string_equal(path, "/nowhere/parlour-reports");
    free(path);
}

static void a_device_is_not_read(void **state) {
    Text contents = {0}, error = {0};
    assert_false(file_read_text("/dev/zero", 1, &contents, &error));
    assert_contains(text_string(&error), "device");
    text_free(&error);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(replacing_keeps_links_and_permissions),
        scratch_test(a_dangling_link_gets_its_target),
        scratch_test(a_full_disk_leaves_the_earlier_file_whole),
        scratch_test(only_a_log_goes_to_a_pipe_or_a_device),
        scratch_test(a_pipe_is_read_only_if_it_is_written_to),
        scratch_test(a_pipe_is_not_waited_for_as_a_library),
        scratch_test(new_folders_are_private),
        scratch_test(user_folders_follow_xdg),
        scratch_test(reports_are_in_no_hidden_folder),
        scratch_test(a_device_is_not_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
