/* A file that is rewritten differs in the change alone. */
#include "support/testing.h"

#include "base/memory.h"
#include "base/words.h"
#include "grid/file/change.h"
#include "grid/file/merge.h"
#include "grid/file/rewrite.h"
#include "grid/file/setting.h"
#include "grid/file/write.h"
#include "loading.h"
#include "support/random_rules.h"

#include <ctype.h>
#include <stdlib.h>

static RuleSpec spec;
static Text answer;

static const RuleSpec *load(const char *text) {
    Text error = {0};
    write_file("t.rules", text);
    if (!spec_load("t.rules", (Overrides){0}, &spec, NULL, &error))
        fail_msg("%s\n%s", text, text_string(&error));
    return &spec;
}

/* Returns `text` changed to say `spec`, or the reason why not. */
static const char *rewritten(const char *text) {
    text_truncate(&answer, 0);
    spec_rewrite(text, "t.rules", &spec, &answer, &answer);
    return text_string(&answer);
}

static const char *with(const char *text, size_t index, const char *key,
                        const char *value) {
    load(text);
    assert_true(spec_set(&spec, index, key_named(key), value, NULL));
    return rewritten(text);
}

static void a_value_changes_in_place(void **state) {
    (void)state;
    assert_string_equal(
        with("[TURN]\r\n\tMust Capture :\u00a0off  ; why\r\n# end", 0,
             "must-capture", "yes"),
        "[TURN]\r\n\tMust Capture :\u00a0yes  ; why\r\n# end");
    assert_string_equal(with("name = A # 1\rabout =\r", 0, "name", "B ; 2"),
                        "name = B ; 2\rabout =\r");
    assert_string_equal(with("about = Old\n[move]\n", 0, "about", ""),
                        "[move]\n");
    assert_string_equal(with("format = 1 # old\n", 0, "repeat", "yes"),
                        "format = 2 # old\n\n[move]\nrepeat = yes\n");
}

static void what_is_missing_goes_where_a_person_would_put_it(void **state) {
    (void)state;
    assert_string_equal(
        with("[move]\r\n  copy: no\r\n\r\n# Wins\r\n[end]", 0, "first", "red"),
        "[move]\r\n  copy: no\r\n\r\n[turn]\r\n  first: red\r\n\r\n"
        "# Wins\r\n[end]");
    assert_string_equal(with("[move]\ncopy = no", 0, "push", "yes"),
                        "[move]\ncopy = no\nonto = empty, enemy\npush = yes\n");
    assert_string_equal(
        with("[end]\n# line = 0\nstuck = win\n", 0, "line", "3"),
        "[end]\n# line = 0\nline = 3\nstuck = win\n");
    assert_string_equal(with("# Mine\n\n[end]\n", 0, "name", "A"),
                        "# Mine\nname = A\n\n[end]\n");
}

static void every_shipped_game_can_be_written_from_nothing(void **state) {
    (void)state;
    for (const EmbeddedFile *game = SHIPPED_RULES; game->name; game++) {
        assert_true(spec_load(game->name, (Overrides){0}, &spec, NULL, NULL));
        assert_string_equal(parsed(rewritten("")), loaded(game->name));
    }
}

static void a_side_keeps_its_own_line(void **state) {
    (void)state;
    assert_string_equal(with("[end]\ngoal = D4\n", 0, "red-goal", "edge"),
                        "[end]\ngoal = D4\nred-goal = edge\n");
    assert_string_equal(with("[end]\nred-goal = D4\n", 0, "goal", "none"),
                        "[end]\ngoal = none\n");
    static const char APART[] = "[end]\ngoal = edge\nblue-goal = D4 # hill\n";
    assert_string_equal(with(APART, 0, "red-goal", "D4"),
                        "[end]\ngoal = D4\n# hill\n");
    assert_string_equal(with(APART, 0, "red-goal", "D5"),
                        "[end]\nblue-goal = D4 # hill\nred-goal = D5\n");
    assert_string_equal(with("", 0, "hand", "3"), "[piece man]\nhand = 3\n");
}

static const char *redrawn(const char *text, const char *picture) {
    const BoardSpec board = load(picture)->board;
    text_truncate(&answer, 0);
    spec_redraw(text, "t.rules", &board, &answer, &answer);
    return text_string(&answer);
}

static void a_board_is_redrawn_in_the_same_hand(void **state) {
    (void)state;
    assert_string_equal(
        redrawn("[board]\nbbb # us\n...\nrrr\n", "[board]\nBB.\n...\nRRR"),
        "[board]\nbb. # us\n...\nrrr\n");
    assert_string_equal(redrawn("[board]\n   A B\n3: R R\n2\n1: B B\n",
                                "[board]\nBB.\n...\n.X.\nRRR"),
                        "[board]\n   A B C\n4: R R R\n3: . X .\n2\n1: B B .\n");
    assert_string_equal(
        redrawn("[board]\nB,B,B\n.,.,.\nR,R,R ; them\n[move]\nto = edge, not "
                "C3\n[end]\ngoal = A2:C3",
                "[board]\nBB\nRR"),
        "[board]\nB,B\nR,R\n; them\n[move]\nto = all\n[end]\nblue-goal = "
        "far-row\nred-goal = row 1\n");
}

static void zones_follow_the_board(void **state) {
    (void)state;
    BoardSpec board = load("[board]\nBBB\n...\nRRR")->board;
    load("[move]\nto = edge\n[end]\nblue-goal = corners");
    assert_true(spec_set_board(&spec, &board, NULL));
    assert_int_equal(spec.moves[0].to[RED], 0x070507);
    assert_int_equal(spec.end.goals[RED], 0x07);
}

static void sections_come_and_go(void **state) {
    (void)state;
    static const char FILE_TEXT[] =
        "[board]\nBK B\nR R\n\n[PIECE king] # tall\n\n[move a]\nfor = king\n\n"
        "[move b]\ncopy = yes # grows\n\n[end]\n";
    load(FILE_TEXT);
    assert_true(spec_rename_section(&spec, SECTION_PIECE, 1, "Big Cat", NULL));
    assert_true(spec_remove_section(&spec, SECTION_MOVE, 2, NULL));
    assert_string_equal(
        rewritten(FILE_TEXT),
        "[board]\nBK B\nR R\n\n[PIECE big-cat] # tall\nletter = K\n\n"
        "[move a]\nfor = big-cat\n\n# grows\n\n[end]\n");
    assert_false(spec_remove_section(&spec, SECTION_PIECE, 1, NULL));
    assert_false(spec_rename_section(&spec, SECTION_PIECE, 1, "Man", NULL));
    load("[move a]\n[end]\n");
    assert_true(spec_add_section(&spec, SECTION_MOVE, "a", NULL));
    assert_string_equal(rewritten("[move a]\n[end]\n"),
                        "[move a]\n\n[move a-2]\n\n[end]\n");
}

static void sections_keep_the_order_that_a_lost_parent_gave(void **state) {
    (void)state;
    static const char CHILD[] = "extends = p.rules\n# On c\n[move c]\n"
                                "# On b\n[move b]\ncopy = yes # why";
    write_file("p.rules", "[move a]\n[move b]\n");
    load(CHILD);
    assert_true(spec_remove_section(&spec, SECTION_MOVE, 1, NULL));
    assert_string_equal(rewritten(CHILD), "# On b\n[move b]\ncopy = yes # why\n"
                                          "# On c\n[move c]\n");
}

static void a_parent_is_overruled_or_written_in(void **state) {
    (void)state;
    static const char CHILD[] = "extends = breakthrough\n";
    assert_contains(with(CHILD, 1, "side", "none"),
                    "Dan Troyka\n\n[move take]\nside = none\n");
    assert_true(spec_remove_section(&spec, SECTION_MOVE, 1, NULL));
    assert_lacks(rewritten(CHILD), "extends");
    assert_int_equal(load(text_string(&answer))->move_count, 1);
    text_truncate(&answer, 0);
    assert_true(spec_rewrite_top(CHILD, "t.rules", key_named("extends"), "",
                                 &answer, NULL));
    assert_lacks(text_string(&answer), "extends");
    assert_string_equal(parsed(text_string(&answer)), parsed(CHILD));
}

static void rules_that_cannot_load_are_refused(void **state) {
    (void)state;
    assert_string_equal(with("[move]\ncopy = yes", 0, "leaves", "wall"),
                        "'leaves' cannot go with 'copy'. Turn one off, or give "
                        "it a [move NAME] section of its own.");
    assert_string_equal(with("[move]\ndistance = 2\n", 0, "from", "hand"),
                        "[move]\ndistance = 1\nfrom = hand\n");
}

static void two_sets_of_changes_are_merged(void **state) {
    (void)state;
    const RuleSpec before = *load("[board]\nBB\nRR\n[move a]\n[move b]");
    const RuleSpec after = *load("[board]\nBB\nR.\n[move b]\ncopy = yes\n"
                                 "[piece king]\n[end]\nline = 2");
    load("[board]\n.B\nRR\n..\n[move a]\n[move c]\ndistance = 2");
    spec_merge(&spec, &before, &after);
    assert_string_equal(parsed(rewritten("")),
                        parsed("[board]\n.B\nR.\n..\n[move c]\ndistance = 2\n"
                               "copy = yes\n[piece king]\n[end]\nline = 2"));
}

static bool one_in(Random *random, uint32_t chances) {
    return random_below(random, chances) == 0;
}

/* Each comment is numbered, so that the loss of any one shows. */
static void dress_line(Random *random, char *line, const char *end, Text *out) {
    static const char *const MARKS[] = {" = ", "=", ": ", "\t=\u00a0"};
    const bool is_free_text = after_prefix(line, "name") ||
                              after_prefix(line, "about") ||
                              after_prefix(line, "credit");
    if (one_in(random, 6))
        text_addf(out, "; note %zu.%s", out->length, end);
    text_add(out, one_in(random, 5) ? "\t " : "");
    char *mark = strstr(line, " = ");
    if (mark) {
        *mark = '\0';
        line[0] = (char)(one_in(random, 4) ? toupper(line[0]) : line[0]);
        text_addf(out, "%s%s", line, MARKS[random_below(random, 4)]);
    }
    text_add(out, mark ? mark + 3 : line);
    if (!is_free_text && one_in(random, 4))
        text_addf(out, "  # note %zu.", out->length);
    text_add(out, end);
}

/* Closes up a row of the board, and takes off its number unless `keeps_it`. */
static void squeeze(char *row, bool keeps_it) {
    char *end = row;
    for (const char *next = row + !keeps_it; *next; next++)
        if (*next != ' ')
            *end++ = *next;
    *end = '\0';
}

/* Writes random rules: whole, or as changes to a parent. */
static char *random_file(Random *random) {
    static RuleSpec parent;
    Text plain = {0}, dressed = {0};
    random_spec_2(random, &spec);
    if (one_in(random, 2)) {
        random_spec(random, &parent);
        parent.move_count = 1;
        spec_write(one_in(random, 2) ? &parent : &spec, &plain);
        write_file("parent.rules", text_string(&plain));
        text_truncate(&plain, 0);
        assert_true(spec_rewrite("extends = parent.rules\n", "t.rules", &spec,
                                 &plain, NULL));
    } else if (one_in(random, 4)) {
        spec_write_starter(&spec, "Random", &plain);
    } else {
        spec_write(&spec, &plain);
    }
    const char *end = one_in(random, 2) ? "\r\n" : "\n";
    const bool is_tight = one_in(random, 2), has_numbers = one_in(random, 2);
    for (char *rest = plain.chars, *line; (line = next_piece(&rest, '\n'));) {
        if (is_tight && isdigit((unsigned char)*line))
            squeeze(line, has_numbers);
        dress_line(random, line, end, &dressed);
    }
    text_free(&plain);
    return text_take(&dressed);
}

/* Gives one key the value that it has in other random rules. */
static const RuleKey *change_one_key(Random *random) {
    static RuleSpec donor;
    size_t key_count = 0;
    while (RULE_KEYS[key_count].name)
        key_count++;
    for (;;) {
        const RuleKey *key =
            &RULE_KEYS[random_below(random, (uint32_t)key_count)];
        random_spec_2(random, &donor);
        RuleSpec changed = spec;
        const size_t index =
            random_below(random, (uint32_t)section_count(&spec, key->section));
        char *value = key->size ? setting_value(&donor, 0, key, 2) : NULL;
        const bool is_set =
            value && strcmp(key->name, "letter") != 0 &&
            spec_set(&changed, index, key, value, NULL) &&
            !setting_is_same(&spec, index, &changed, index, key) &&
            spec_settle(&changed, NULL);
        free(value);
        if (is_set) {
            spec = changed;
            return key;
        }
    }
}

static bool sets(const char *line, const char *name) {
    const char *rest = after_prefix(line + strspn(line, " \t"), name);
    return rest && strchr(" \t=:", *rest);
}

/* The key's own line, its sides', those of the keys it binds, or a heading. */
static bool is_concerned(const char *line, const RuleKey *key) {
    bool is = sets(line, key->name) || sets(line, "format");
    for (Side side = BLUE; key->sides == FOR_BOTH && side <= RED; side++)
        is |= sets(line, key_of_side(key, side)->name);
    is |= sets(line, key_of_both(key)->name);
    for (const KeyLimit *no = key->takes_no; no && no->key; no++)
        is |= no->when && sets(line, no->key);
    return is || (key->needs && sets(line, key->needs->key));
}

/* Returns the lines of `text` that have nothing to do with `key`. */
static char *other_lines(const char *text, const RuleKey *key) {
    Text others = {0};
    char *copy = copy_string(text), *rest = copy;
    for (const char *line; (line = next_piece(&rest, '\n'));) {
        const char *start = line + strspn(line, " \t\r");
        const bool may_be_new =
            !*start || (*line == '[' && !strstr(line, "note") &&
                        after_prefix(line + 1, SECTIONS[key->section].word));
        if (!is_concerned(line, key) && !may_be_new)
            text_addf(&others, "%s\n", line);
        else if (strstr(line, "note"))
            text_addf(&others, "%s\n", strstr(line, "note"));
    }
    free(copy);
    return text_take(&others);
}

/* A line that is changed to a default stays, and so asks for its ending. */
static void assert_loads_as_wanted(const char *text) {
    Text wanted = {0}, got = {0};
    const unsigned endings = spec.end.explicit_endings;
    spec_write(&spec, &wanted);
    load(text);
    spec.end.explicit_endings = endings;
    spec_write(&spec, &got);
    assert_string_equal(text_string(&got), text_string(&wanted));
    text_free(&wanted);
    text_free(&got);
}

static void any_file_differs_in_the_one_key(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = random_stream(15, seed);
        char *text = random_file(&random);
        load(text);
        assert_string_equal(rewritten(text), text);
        const RuleKey *key = change_one_key(&random);
        assert_loads_as_wanted(rewritten(text));
        char *before = other_lines(text, key);
        char *after = other_lines(text_string(&answer), key);
        assert_string_equal(after, before);
        free(before);
        free(after);
        free(text);
    }
}

static size_t count_changed_lines(const char *before, const char *after) {
    size_t count = 0;
    while (*before || *after) {
        const size_t old = strcspn(before, "\n"), new = strcspn(after, "\n");
        count += old != new || memcmp(before, after, old) != 0;
        before += old + (before[old] != '\0');
        after += new + (after[new] != '\0');
    }
    return count;
}

static void any_board_differs_in_the_one_row(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(17, seed);
        char *text = random_file(&random);
        load(text);
        Position board = full_board(&spec.board);
        const Bitboard open = open_squares(&spec.board) & ~board.pieces[RED];
        const Square square = take_square(&(Bitboard){open});
        position_put(&board, square, RED, (unsigned)spec.kind_count - 1);
        memcpy(spec.board.pieces, board.pieces, sizeof board.pieces);
        memcpy(spec.board.kinds, board.kinds, sizeof board.kinds);
        assert_loads_as_wanted(rewritten(text));
        if (strstr(text, "[board]"))
            assert_int_equal(count_changed_lines(text, text_string(&answer)),
                             1);
        free(text);
    }
}

static void any_file_can_become_any_game_and_keep_its_comments(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(16, seed);
        char *text = random_file(&random);
        random_spec_2(&random, &spec);
        assert_true(spec_settle(&spec, NULL));
        const char *after = rewritten(text);
        assert_loads_as_wanted(after);
        for (char *note = text; (note = strstr(note, "note"));) {
            const char *comment = next_piece(&note, '.');
            assert_contains(after, comment);
        }
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_value_changes_in_place),
        scratch_test(what_is_missing_goes_where_a_person_would_put_it),
        scratch_test(every_shipped_game_can_be_written_from_nothing),
        scratch_test(a_side_keeps_its_own_line),
        scratch_test(a_board_is_redrawn_in_the_same_hand),
        scratch_test(zones_follow_the_board),
        scratch_test(sections_come_and_go),
        scratch_test(sections_keep_the_order_that_a_lost_parent_gave),
        scratch_test(a_parent_is_overruled_or_written_in),
        scratch_test(rules_that_cannot_load_are_refused),
        scratch_test(two_sets_of_changes_are_merged),
        scratch_test(any_file_differs_in_the_one_key),
        scratch_test(any_board_differs_in_the_one_row),
        scratch_test(any_file_can_become_any_game_and_keep_its_comments)};
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    text_free(&answer);
    return failures;
}
