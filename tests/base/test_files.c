#include "support/testing.h"

#include "base/files.h"
#include "base/paths.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void replacing_keeps_links_and_permissions(void **state) {
    Text contents = {0};
    text_add(&contents, "new");
    write_file("real", "old");
    chmod("real", 0600);
    assert_int_equal(symlink("real", "link"), 0);
    assert_true(file_replace("link", &contents, NULL));
    assert_string_equal(read_file("real"), "new");
    struct stat status;
    stat("real", &status);
    assert_int_equal(status.st_mode & 0777, 0600);
    text_free(&contents);
}

static void a_full_disk_leaves_the_earlier_file_whole(void **state) {
    Text contents = {0}, error = {0};
    text_addf(&contents, "%100s", "");
    write_file("game", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    const bool written = file_replace("game", &contents, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_contains(text_string(&error), "Free some space");
    assert_string_equal(read_file("game"), "old");
    text_free(&contents);
    text_free(&error);
}

static void what_is_no_small_text_file_is_refused(void **state) {
    Text contents = {0}, error = {0};
    write_file("large", "");
    assert_int_equal(truncate("large", MEGABYTE + 1), 0);
    assert_false(file_read_text("large", 1, &contents, &error));
    assert_false(file_read_text("/dev/zero", 1, &contents, &error));
    assert_false(file_read_text(".", 1, &contents, &error));
    assert_false(file_create("large", &contents, &error));
    assert_contains(text_string(&error), "the limit is 1 MB");
    assert_contains(text_string(&error), "device");
    assert_contains(text_string(&error), "not a folder");
    assert_contains(text_string(&error), "Choose another name");
    text_free(&error);
}

static void a_title_cannot_leave_its_folder(void **state) {
    char *path = path_for_title("in", "../My Game: 2/", ".rules");
    assert_string_equal(path, "in/my-game-2.rules");
    free(path);
    path = path_for_title("in", "象棋", ".rules");
    assert_string_equal(path, "in/game.rules");
    free(path);
}

static void a_typed_path_loses_its_quotes_and_tilde(void **state) {
    static const char *const CASES[][2] = {{" 'my game' ", "my game"},
                                           {"\"~/a b\"", "/nowhere/a b"},
                                           {"~game", "~game"},
                                           {"'", "'"}};
    setenv("HOME", "/nowhere", 1);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char *path = path_as_typed(CASES[i][0]);
        assert_string_equal(path, CASES[i][1]);
        free(path);
    }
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

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(replacing_keeps_links_and_permissions),
        scratch_test(a_full_disk_leaves_the_earlier_file_whole),
        scratch_test(what_is_no_small_text_file_is_refused),
        scratch_test(a_title_cannot_leave_its_folder),
        scratch_test(a_typed_path_loses_its_quotes_and_tilde),
        scratch_test(user_folders_follow_xdg),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
