/* However a file is saved or spelt, it gives the same game. */
#include "support/testing.h"

#include "base/files.h"
#include "base/memory.h"
#include "loading.h"

static void assert_same_game(const char *text, const char *plain) {
    const char *expected = parsed(plain);
    assert_contains(expected, "format = 1\n");
    assert_string_equal(parsed(text), expected);
}

static void spellings_agree(void **state) {
    (void)state;
    static const char *const PAIRS[][2] = {
        {"[MOVE]\nCaptures = FLANKED_line", "[move]\ncaptures=flanked-line"},
        {"\t [ move ] ; why\n\tcaptures\t:\tflanked line,, # why",
         "[move]\ncaptures=flanked-line"},
        {"[turn]\nmust\u00a0capture\u00a0=\u00a0“True”",
         "[turn]\nmust-capture=yes"},
        {"[turn]\nmust–capture: 'on',", "[turn]\nmust-capture=yes"},
        {"[turn]\nchain = off\n[move]\ncaptures = no\npush = FALSE", ""},
        {"[end]\nline = off\nrepetitions = 0\nquiet turns = none", ""},
        {"[move]\nover = \"own\", 'enemy' ,", "[move]\nover=enemy,own"},
        {"[move]\nover = \"own, enemy,\"", "[move]\nover=enemy,own"},
        {"[move]\nover = empty, own, enemy, wall", "[move]\nover=any"},
        {"[move]\ndistance = 1 – 7", "[move]\ndistance=any"},
        {"[move]\ndirections = ( −1 , +1 ), (1,1), Forward Diagonal",
         "[move]\ndirections=forward-diagonal"},
        {"[move]\ndirections = diagonal, forward, orthogonal", ""},
        {"[Move  Long_Jump]\ncopy = yes", "[move long-jump]\ncopy=yes"},
        {"[move.“hop”],\ncopy = yes", "[move hop]\ncopy=yes"},
        {"[end]\ngoal: e5 : d4, a1,", "[end]\ngoal=A1,D4,E4,D5,E5"},
        {"[end]\ngoal = Far Row", "[end]\ngoal=far-row"},
        {"Extends: “Lines of Action”, # why", "extends=lines-of-action"},
        {"NAME:\u00a0“My\u00a0game”\u00a0", "name=My game"},
        {"format = 1 # first\n,,,\n;\n#\n\u200b", ""}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        assert_same_game(PAIRS[i][0], PAIRS[i][1]);
}

static void boards_agree(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        "[board]\n  A B C\n1 B B X\n2 . . .\n3 R . R",
        "[board]\nabc\n3r.r\n2\n1bbx\nabc",
        "[board]\n\tB\tB\tX # home\n\n…\n\"R.R\"",
        "[board]\n,A,B,C\n1,B,B,X,\n2,,,\n3: R . R"};
    assert_contains(parsed(FORMS[0]), "  A B C\n1 B B X\n2 . . .\n3 R . R\n");
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_same_game(FORMS[i], "[board]\nBBX\n...\nR.R");
}

static void free_text_takes_its_whole_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"about = No. #1; a = b: c,", "about = No. #1; a = b: c,\n"},
        {"about: 1 = 2 – “sort of”", "about = 1 = 2 – “sort of”\n"},
        {"about = 'Bob's game'", "about = Bob's game\n"},
        {"about = \"Say \"hi\" now\"", "about = Say \"hi\" now\n"},
        {"about = \"Go\" and \"Hex\"", "about = \"\"Go\" and \"Hex\"\"\n"},
        {"about = a\033[2Jb\tc", "about = a\ufffd[2Jb c\n"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(parsed(CASES[i][0]), CASES[i][1]);
}

static void assert_saved_as(const Text *bytes) {
    assert_true(file_write(FILE_RULES, "t.rules", bytes, NULL));
    const char *expected = parsed("name = Café\n[turn]\nfirst = red");
    assert_string_equal(loaded("t.rules"), expected);
}

static void encodings_agree(void **state) {
    (void)state;
    static const char LATIN[] = "name = Caf\xe9\r\n[turn]\r\nfirst = red\r\n";
    Text bytes = {0};
    text_add(&bytes, "\ufeffname = Café\r[turn]\rfirst = red");
    assert_saved_as(&bytes);
    text_truncate(&bytes, 0);
    text_add(&bytes, "name = \x93"
                     "Caf\xe9\x94\r\n[turn]\r\nfirst\xa0= red");
    assert_saved_as(&bytes);
    for (size_t big_end = 0; big_end < 2; big_end++) {
        text_truncate(&bytes, 0);
        text_add(&bytes, big_end ? "\xfe\xff" : "\xff\xfe");
        for (const char *next = LATIN; *next; next++)
            text_add_bytes(&bytes, (char[]){0, *next, 0} + !big_end, 2);
        assert_saved_as(&bytes);
    }
    text_free(&bytes);
}

static void far_row_follows_the_board(void **state) {
    (void)state;
    static RuleSpec spec;
    assert_true(spec_parse("[end]\ngoal = far-row\n[board]\nB..\n...\nRX.", "t",
                           1, (Overrides){0}, &spec, NULL));
    assert_int_equal(spec.end.goals[BLUE], 0x050000);
    assert_int_equal(spec.end.goals[RED], 0x07);
}

static void a_sides_goal_wins_in_its_file(void **state) {
    (void)state;
    const char *expected = "blue-goal = A1\nred-goal = B2\n";
    assert_contains(parsed("[end]\nblue-goal = A1\ngoal = B2"), expected);
    assert_contains(parsed("[end]\ngoal = B2\nblue-goal = A1"), expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_agree),
        cmocka_unit_test(boards_agree),
        cmocka_unit_test(free_text_takes_its_whole_line),
        scratch_test(encodings_agree),
        cmocka_unit_test(far_row_follows_the_board),
        cmocka_unit_test(a_sides_goal_wins_in_its_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
