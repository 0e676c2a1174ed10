/* The file that is being designed, shared with a text editor. */
#include "support/testing.h"

#include "base/files.h"
#include "referee/catalogue.h"
#include "support/system.h"
#include "ui/design/document.h"

#include <stdlib.h>

static Document *document;
static Text said;
static double now;

static int close_document(void **state) {
    document_close(document);
    document = NULL;
    text_free(&said);
    return leave_scratch_folder(state);
}

#define document_test(test)                                                    \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, close_document)

static void open_text(const char *text) {
    write_file("g.rules", text);
    document = document_open_file("g.rules");
}

static void open_game(const char *name) {
    Game game;
    assert_true(game_load(name, (Changes){0}, &game, NULL));
    document_close(document);
    document = document_open(&game, &said);
    game_free(&game);
}

static bool set(const char *key, const char *value) {
    text_truncate(&said, 0);
    return document_set(document, (Setting){key_named(key), 0}, value, &said);
}

/* Saves a file as an editor would, and lets half a second pass. */
static void edit(const char *path, const char *text) {
    path_remove(path);
    write_file(path, text);
    text_truncate(&said, 0);
    for (int look = 0; look < 2; look++)
        document_poll(document, now += 0.25, &said);
}

static void a_shipped_game_is_copied_at_the_first_change(void **state) {
    (void)state;
    char *folder = user_folder(FOLDER_RULES);
    open_game("basic");
    assert_true(set("first", "blue"));
    assert_null(document_path(document));
    assert_false(file_exists(folder));
    assert_true(set("first", "red"));
    assert_contains(document_path(document), "my-basic.rules");
    assert_string_equal(read_file(document_path(document)),
                        "# It starts as a copy of Basic.\nname = My Basic\n\n"
                        "[turn]\nfirst = red\n");
    open_game("basic");
    assert_string_equal(document_spec(document)->name, "My Basic 2");
    open_game("pig");
    assert_null(document);
    assert_true(said.length > 0);
    free(folder);
}

static void two_copies_never_share_a_file(void **state) {
    (void)state;
    Document *other = document_open_empty();
    document = document_open_empty();
    assert_int_equal(document_spec(document)->board.pieces[RED], 0);
    assert_true(document_save(other, NULL));
    assert_true(set("line", "3"));
    assert_lacks(read_file(document_path(other)), "line");
    assert_contains(read_file(document_path(document)), "line = 3");
    document_close(other);
}

static void assert_bytes_after_change(const char *before, const char *after,
                                      size_t length, const char *name) {
    Text bytes = {0};
    text_add_bytes(&bytes, before, length);
    assert_true(file_write(FILE_RULES, "g.rules", &bytes, NULL));
    document_close(document);
    document = document_open_file("g.rules");
    assert_true(set("name", name));
    text_truncate(&bytes, 0);
    assert_true(file_read_bytes("g.rules", MEGABYTE, &bytes));
    assert_memory_equal(text_string(&bytes), after, length);
    text_free(&bytes);
}

static void the_encoding_and_a_link_are_kept(void **state) {
    (void)state;
    assert_bytes_after_change("\xff\xfen\0a\0m\0e\0=\0x\0\r\0\n\0",
                              "\xff\xfen\0a\0m\0e\0=\0\xe9\0\r\0\n\0", 18, "é");
    assert_bytes_after_change("name=\xe8\r", "name=\xe9\r", 7, "é");
    assert_bytes_after_change("name=\xe8\r", "name=象", 7, "象");
    assert_bytes_after_change("\ufeffname=x", "\ufeffname=y", 9, "y");
    document_close(document);
    document = NULL;
    make_link("g.rules", "link.rules");
    document = document_open_file("link.rules");
    assert_true(set("name", "z"));
    assert_string_equal(read_file("g.rules"), "name=z");
}

static void an_outside_edit_shows_and_can_be_undone(void **state) {
    (void)state;
    write_file("p.rules", "");
    open_text("extends = p.rules\n");
    edit("p.rules", "[end]\nline = 4\n");
    assert_int_equal(document_spec(document)->end.line, 4);
    edit("g.rules", "extends = p.rules\n[end]\nline = 5\n");
    assert_int_equal(document_spec(document)->end.line, 5);
    assert_int_equal(said.length, 0);
    assert_true(document_undo(document, NULL));
    assert_string_equal(read_file("g.rules"), "extends = p.rules\n");
    assert_true(document_redo(document, NULL));
    assert_true(set("line", "3"));
    assert_string_equal(read_file("p.rules"), "[end]\nline = 4\n");
}

static void a_change_joins_an_edit_that_was_not_seen_yet(void **state) {
    (void)state;
    open_text("[move a]\n[move b]\n");
    write_file("g.rules", "# new\n[move b]\n[turn]\ndie = 3\n");
    assert_true(
        document_set(document, (Setting){key_named("copy"), 2}, "yes", NULL));
    assert_string_equal(read_file("g.rules"),
                        "# new\n[move b]\ncopy = yes\n[turn]\ndie = 3\n");
    write_file("g.rules", "");
    assert_false(set("die", "4"));
    assert_string_equal(read_file("g.rules"), "");
}

static void a_stale_save_loses_nothing(void **state) {
    (void)state;
    open_text("[turn]\ndie = 3\n");
    assert_true(set("first", "red"));
    edit("g.rules", "# mine\n[turn]\ndie = 4\n");
    assert_string_equal(read_file("g.rules"),
                        "# mine\n[turn]\ndie = 4\nfirst = red\n");
    assert_contains(text_string(&said), "put back");
    edit("g.rules", "# mine\n[turn]\ndie = 9\n");
    edit("g.rules", "# mine\n[turn]\ndie = 5\n");
    assert_string_equal(read_file("g.rules"),
                        "# mine\n[turn]\ndie = 5\nfirst = red\n");
    edit("g.rules", "# mine\n[turn]\ndie = 5\n");
    assert_contains(text_string(&said), "Undo in Design brings them back");
    assert_true(document_undo(document, NULL));
    assert_int_equal(document_spec(document)->turn.first, RED);
}

static void an_editor_that_saw_a_change_may_reverse_it(void **state) {
    (void)state;
    open_text("[turn]\n");
    assert_true(set("first", "red"));
    edit("g.rules", "[turn]\nfirst = blue\n");
    assert_int_equal(document_spec(document)->turn.first, BLUE);
    assert_int_equal(said.length, 0);
}

static void a_file_with_errors_is_left_alone(void **state) {
    (void)state;
    open_text("[end]\nline = 4\n");
    edit("g.rules", "[end]\nline = many\n");
    assert_contains(document_errors(document), "g.rules:2: 'many'");
    assert_int_equal(document_spec(document)->end.line, 4);
    assert_false(set("first", "red"));
    assert_contains(text_string(&said), "has errors");
    assert_string_equal(read_file("g.rules"), "[end]\nline = many\n");
    edit("g.rules", "[end]\nline = 3\n");
    assert_string_equal(document_errors(document), "");
}

static void a_deleted_file_is_written_again(void **state) {
    (void)state;
    open_text("# kept\n");
    path_remove("g.rules");
    edit("other.rules", "");
    assert_true(document_is_gone(document));
    assert_true(set("first", "red"));
    assert_string_equal(read_file("g.rules"),
                        "# kept\n\n[turn]\nfirst = red\n");
}

static void a_stroke_is_one_step_and_walls_spare_a_zone(void **state) {
    (void)state;
    static const char START[] = "[board]\nBB\n..\nRR\n[end]\ngoal = A2:B2\n";
    open_text(START);
    BoardSpec board = document_spec(document)->board;
    document_begin_step(document);
    board.walls = square_bit(square_at(0, 1));
    assert_true(document_set_board(document, &board, NULL));
    board.walls = board.pieces[RED] = 0;
    assert_true(document_set_board(document, &board, NULL));
    document_end_step(document);
    assert_string_equal(read_file("g.rules"),
                        "[board]\nBB\n..\n..\n[end]\ngoal = A2:B2\n");
    const Setting goal = {key_named("red-goal"), 0};
    assert_true(document_paint(document, goal, 1, true, NULL));
    assert_int_equal(document_zone(document, goal, RED), 0x301);
    assert_int_equal(document_zone(document, goal, BLUE), 0x300);
    assert_true(document_undo(document, NULL) && document_undo(document, NULL));
    assert_string_equal(read_file("g.rules"), START);
    assert_false(document_can_undo(document));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        document_test(a_shipped_game_is_copied_at_the_first_change),
        document_test(two_copies_never_share_a_file),
        document_test(the_encoding_and_a_link_are_kept),
        document_test(an_outside_edit_shows_and_can_be_undone),
        document_test(a_change_joins_an_edit_that_was_not_seen_yet),
        document_test(a_stale_save_loses_nothing),
        document_test(an_editor_that_saw_a_change_may_reverse_it),
        document_test(a_file_with_errors_is_left_alone),
        document_test(a_deleted_file_is_written_again),
        document_test(a_stroke_is_one_step_and_walls_spare_a_zone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
