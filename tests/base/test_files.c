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
    assert_int_equal(symlink("real", "link"), 0);
    assert_true(save("link", "new", NULL));
    assert_string_equal(read_file("real"), "new");
    assert_int_equal(mode_of("real") & 0777, 0600);
}

static void a_dangling_link_gets_its_target(void **state) {
    assert_true(folder_create("in", NULL));
    assert_int_equal(symlink("in/second", "first"), 0);
    assert_int_equal(symlink("real", "in/second"), 0);
    assert_true(save("first", "new", NULL));
    assert_string_equal(read_file("in/real"), "new");
    assert_true(S_ISLNK(mode_of("first")) && S_ISLNK(mode_of("in/second")));
    assert_int_equal(symlink("loop", "loop"), 0);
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

static void each_kind_may_replace_only_its_own(void **state) {
    static const struct {
        const char *name, *contents; /* NULL for no file */
        FileKind only;
    } CASES[] = {
        {"a", "# Mine\n\n [Move take]\n", FILE_RULES},
        {"b.png", "\xef\xbb\xbfName: Mine\r\n", FILE_RULES},
        {"c.log", "Parlour saved game, format 1\n", FILE_SAVED_GAME},
        {"d.rules", "Parlour saved game, format 1\n", FILE_SAVED_GAME},
        {"e.txt", "new basic\nblue A2-A3\n", FILE_LOG},
        {"f", "\x89PNG\r\n\x1a\n\x81", FILE_PNG},
        {"g.htm", "<!doctype html>\n", FILE_HTML},
        {"h", "\177ELF\2\1", FILE_PLUGIN},
        {"i", "# Settings\nversion = 1\n", FILE_SETTINGS},
        {"j.parlour", "damaged", FILE_SAVED_GAME},
        {"k.rules", "", FILE_RULES},
        {"l.RULES", NULL, FILE_RULES},
        {"m.parlour", NULL, FILE_SAVED_GAME},
        {"n.so", NULL, FILE_PLUGIN},
        /* Settings that are past recognising must not stop new ones. */
        {"o.txt", "New ideas\n", FILE_SETTINGS},
        {"p.txt", "names to try\n", FILE_SETTINGS}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        if (CASES[i].contents)
            write_file(CASES[i].name, CASES[i].contents);
        unlink("link");
        assert_int_equal(symlink(CASES[i].name, "link"), 0);
        for (FileKind kind = FILE_RULES; kind < FILE_KINDS; kind++) {
            const bool is_own = kind == CASES[i].only;
            if (file_check_output(kind, CASES[i].name, NULL) != is_own ||
                file_check_output(kind, "link", NULL) != is_own)
                fail_msg("%s, as kind %d", CASES[i].name, kind);
        }
    }
}

static void every_writer_makes_the_check(void **state) {
    Text nothing = {0}, error = {0};
    write_file("mine", "name = Mine");
    assert_false(file_write(FILE_PNG, "mine", &nothing, &error));
    assert_string_equal(text_string(&error),
                        "mine: this is a rules file, not a PNG picture. Choose "
                        "another name, such as one that ends in .png.");
    assert_null(file_append(FILE_LOG, "mine", NULL));
    assert_false(file_write_new(FILE_RULES, "mine", &nothing, NULL));
    assert_string_equal(read_file("mine"), "name = Mine");
    assert_false(file_write_new(FILE_PNG, "new.rules", &nothing, NULL));
    write_file("empty", "");
    assert_true(file_write(FILE_PNG, "empty", &nothing, NULL));
    text_free(&error);
}

static void only_a_log_goes_to_a_pipe_or_a_device(void **state) {
    Text error = {0};
    assert_int_equal(mkfifo("pipe", 0600), 0);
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

static void a_pipe_is_not_waited_for_as_a_library(void **state) {
    Text cause = {0};
    assert_int_equal(mkfifo("pipe.so", 0600), 0);
    assert_null(library_load("pipe.so", &cause));
    assert_contains(text_string(&cause), "not an ordinary file");
    text_free(&cause);
}

static void a_folder_lock_never_waits(void **state) {
    FolderLock *lock = folder_try_lock(".");
    assert_non_null(lock);
    assert_null(folder_try_lock("."));
    folder_unlock(lock);
    assert_non_null(lock = folder_try_lock("."));
    folder_unlock(lock);
}

static void new_folders_are_private(void **state) {
    assert_true(folder_create("share/parlour/", NULL));
    assert_int_equal(mode_of("share") & 0777, 0700);
    assert_int_equal(mode_of("share/parlour") & 0777, 0700);
}

static void what_is_no_small_text_file_is_refused(void **state) {
    Text contents = {0}, error = {0};
    write_file("large", "");
    assert_int_equal(truncate("large", MEGABYTE + 1), 0);
    assert_false(file_read_text("large", 1, &contents, &error));
    assert_false(file_read_text("/dev/zero", 1, &contents, &error));
    assert_false(file_read_text(".", 1, &contents, &error));
    assert_false(file_write_new(FILE_RULES, "large", &contents, &error));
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

static void reports_are_in_no_hidden_folder(void **state) {
    setenv("HOME", "/nowhere", 1);
    char *path = user_folder(FOLDER_REPORTS);
    assert_string_equal(path, "/nowhere/parlour-reports");
    free(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(replacing_keeps_links_and_permissions),
        scratch_test(a_dangling_link_gets_its_target),
        scratch_test(a_full_disk_leaves_the_earlier_file_whole),
        scratch_test(each_kind_may_replace_only_its_own),
        scratch_test(every_writer_makes_the_check),
        scratch_test(only_a_log_goes_to_a_pipe_or_a_device),
        scratch_test(a_pipe_is_not_waited_for_as_a_library),
        scratch_test(a_folder_lock_never_waits),
        scratch_test(new_folders_are_private),
        scratch_test(what_is_no_small_text_file_is_refused),
        scratch_test(a_title_cannot_leave_its_folder),
        scratch_test(a_typed_path_loses_its_quotes_and_tilde),
        scratch_test(user_folders_follow_xdg),
        scratch_test(reports_are_in_no_hidden_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
