#include "support/testing.h"

#include "base/files.h"
#include "base/paths.h"

#include <stdlib.h>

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
        /* Past recognising, they must not stop new settings or scores. */
        {"o.txt", "New ideas\n", FILE_UNKNOWN},
        {"p.txt", "names to try\n", FILE_UNKNOWN}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        if (CASES[i].contents)
            write_file(CASES[i].name, CASES[i].contents);
#ifdef _WIN32
        const char *link = CASES[i].name;
#else
        const char *link = "link";
        path_remove(link);
        make_link(CASES[i].name, link);
#endif
        for (FileKind kind = FILE_RULES; kind < FILE_KINDS; kind++) {
            const bool is_own =
                CASES[i].only ? kind == CASES[i].only
                              : kind == FILE_SETTINGS || kind == FILE_SCORES;
            if (file_check_output(kind, CASES[i].name, NULL) != is_own ||
                file_check_output(kind, link, NULL) != is_own)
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

static void a_folder_lock_never_waits(void **state) {
    FolderLock *lock = folder_try_lock(".");
    assert_non_null(lock);
    assert_null(folder_try_lock("."));
    folder_unlock(lock);
    assert_non_null(lock = folder_try_lock("."));
    folder_unlock(lock);
}

static void what_is_no_small_text_file_is_refused(void **state) {
    Text contents = {0}, error = {0};
    write_file("large", "");
    resize_file("large", MEGABYTE + 1);
    assert_false(file_read_text("large", 1, &contents, &error));
    assert_false(file_read_text(".", 1, &contents, &error));
    assert_false(file_write_new(FILE_RULES, "large", &contents, &error));
    assert_contains(text_string(&error), "the limit is 1 MB");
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
    set_variable("HOME", "/nowhere");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char *path = path_as_typed(CASES[i][0]);
        assert_string_equal(path + (path[0] && path[1] == ':' ? 2 : 0),
                            CASES[i][1]);
        free(path);
    }
}

static void a_message_can_lose_a_files_folder(void **state) {
    (void)state;
    Text brief = {0};
    text_add_without_folder(&brief, "/a/b.rules:1: x\n/a/p.rules:2: y",
                            "/a/b.rules");
    text_add_without_folder(&brief, " /a/c", NULL);
    assert_string_equal(text_string(&brief), "b.rules:1: x\np.rules:2: y /a/c");
    text_free(&brief);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_kind_may_replace_only_its_own),
        scratch_test(every_writer_makes_the_check),
        scratch_test(a_folder_lock_never_waits),
        scratch_test(what_is_no_small_text_file_is_refused),
        scratch_test(a_title_cannot_leave_its_folder),
        scratch_test(a_typed_path_loses_its_quotes_and_tilde),
        cmocka_unit_test(a_message_can_lose_a_files_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
