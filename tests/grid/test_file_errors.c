/* Each mistake in a rules file gets one error, with its line and its cure. */
#include "support/testing.h"

#include "base/files.h"
#include "base/memory.h"
#include "loading.h"

#include <stdio.h>

typedef struct {
    const char *text;
    int line;
    const char *words;
} Mistake;

static void assert_mistakes(const Mistake *mistakes, size_t count) {
    for (const Mistake *mistake = mistakes; count--; mistake++) {
        const char *errors = parsed(mistake->text);
        char place[32];
        snprintf(place, sizeof place, "t.rules:%d: ", mistake->line);
        assert_contains(errors, place);
        assert_contains(errors, mistake->words);
        assert_lacks(errors, "\n");
    }
}

static void keys_and_sections(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {"[move]\ncaptuers = flanked", 2, "Did you mean 'captures'?"},
        {"[move]\nont = enemy\npush = yes", 2, "Did you mean 'onto'?"},
        {"[turn]\nspeed = 3", 2,
         "first, moves, die, must-capture, chain and place-first"},
        {"captures = flanked", 1, "under a line [move]"},
        {"[move]\n\nchain = no", 3, "under a line [turn]"},
        {"[turn]\nrepetition = 3", 2,
         "'repetitions'? Put it under a line [end]"},
        {"[end]\nname = Late", 2, "before the first section"},
        {"[board]\nBB\ngoal = none\nRR", 3, "under a line [end]"},
        {"[turn]\ndie = 3\nDIE = 4", 3, "already set on line 2"},
        {"[end]\nline = 3\n[turn]\n[END]\nline = 4", 4, "already on line 1"},
        {"[move a b]\n[move A_B]", 2, "already on line 1"},
        {"[moves]\ncopy = yes\n[move]", 1, "Did you mean 'move'?"},
        {"[scoring]\npoints = 3", 1, "[move NAME], [turn] and [end]"},
        {"[turn two]\ndie = 3", 1, "Remove 'two'"},
        {"[move\ncopy = yes", 1, "Write [move] on"},
        {"[move] copy = yes", 1, "a line of its own"},
        {"[move]\ncaptures flanked", 2, "Write 'captures = flanked'"},
        {"move\ncopy = yes", 1, "[move]"},
        {"\033[32mname = x", 1, "a control character"},
        {"My game", 1, "start the line with #"},
        {"A B\n1 BB\n2 RR", 1, "under a line [board]"},
        {"format = 3\nkings = yes\n[magic]", 1, "format 3"},
        {"format = one", 1, "Write 1 or 2."},
        {"name =", 1, "has no value"}};
    assert_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void values(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {"[move]\ncaptures = flankd", 2, "Did you mean 'flanked'?"},
        {"[move]\ncaptures = none, jumped", 2, "'none' cannot go with"},
        {"[move]\nonto = empty enemy", 2, "commas between"},
        {"[move]\nonto = enmy\npush = yes", 2, "Did you mean 'enemy'?"},
        {"[move]\nonto = # nothing", 2, "has no value"},
        {"[move]\ncopy = yes#why", 2, "A comment needs a space"},
        {"[move]\ndirections = foward", 2, "Did you mean 'forward'?"},
        {"[move]\ndirections = (0,0)", 2, "not both 0"},
        {"[move]\ndirections = (8,1)", 2, "from -7 to 7"},
        {"[move]\ndirections = (1,1", 2, "is not a step"},
        {"[move]\ndirections = all, (2,0)", 2, "(1,0) and (2,0) point"},
        {"[move]\ndistance = 8", 2, "from 1 to 7"},
        {"[move]\ndistance = 3-2", 2, "a range such as 1-3"},
        {"[turn]\nmoves = 1, 7", 2, "'7' is not"},
        {"[turn]\ndie = 18446744073709551619", 2, "from 2 to 6"},
        {"[turn]\nmoves = [1, 2]", 2, "a list such as 1, 2"},
        {"[turn]\nchain = yes", 2, "no, optional or required"},
        {"[end]\nrepetitions = 1", 2, "or 0 for off"},
        {"[end]\nmin-pieces = -1", 2, "'-1' is not"},
        {"[end]\ngoal-pieces = 0", 2, "or all"},
        {"[end]\ngoal = farrow", 2, "Did you mean 'far-row'?"},
        {"[end]\ngoal = A1:A9", 2, "off the board"},
        {"[board]\nBB\nRR\n[end]\ngoal = C1", 5, "C1 is off the board"},
        {"[move]\npush = yes", 2, "'push' needs 'enemy'"},
        {"[move]\npush = yes\ncopy = yes", 3, "'copy' cannot go with 'push'"},
        {"[move]\ncopy = yes\ncaptures = behind-line", 2, "behind-line'"}};
    assert_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void boards(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {"[board]\nBB\n...\nRRR\n[end]\ngoal = H8", 2, "line 3 has 3"},
        {"[board]\nBBBBBBBBB\nRRRRRRRRR", 2, "9 squares wide"},
        {"[board]\nB\nR", 2, "Make it 2 to 8"},
        {"[board]\nBB\n..\n..\n..\n..\n..\n..\n..\n..\nRR", 10, "at most 8"},
        {"[board]\nBB", 1, "has 1 row."},
        {"[board]\n[move]", 1, "has 0 rows"},
        {"[board]\nBB\nRé", 3, "'é' in 'Ré' is not a square"},
        {"[board]\n1 BB\n3 RR", 1, "no row 2"},
        {"[board]\n1 BB\n1 RR\n2", 3, "already on line 2"},
        {"[board]\n1 BB\nRR", 3, "Number all of them"},
        {"[board]\n0 BB\n1 RR", 2, "no row 0"},
        {"[board]\nA B C\nBB\nRR", 2, "the letters name 3 columns"},
        {"[board]\n1\n2", 1, "how wide"}};
    assert_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void kinds(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {"[piece king]\n[move]\nfor = kign", 3, "Did you mean 'king'?"},
        {"[piece king]\n[move]\nfor = man king", 3, "commas between"},
        {"[move]\nfor = man, any", 2, "'any' cannot go with"},
        {"[piece man]\nbecomes = king", 2, "no [piece king]. Add that"},
        {"[piece man]\nbecomes = man", 2, "cannot become itself"},
        {"[end]\ngoal-for = king", 2, "or write man or any."},
        {"[peice king]\n[end]\ngoal-for = king", 1, "Did you mean 'piece'?"},
        {"[unit king]\n[end]\ngoal-for = king", 1, "[piece NAME]"},
        {"[piece any]", 1, "cannot name a piece"},
        {"[piece a,b]", 1, "without commas"},
        {"[piece man]\n[piece]", 2, "already on line 1"},
        {"[piece man]\nletter = M", 2, "a man has no letter"},
        {"[piece rook]\n[board]\nBT B\nR R", 1, "[piece rook] needs a letter"},
        {"[piece 2]", 1, "needs a letter"},
        {"[piece rook]\nletter = r", 2, "but not B, R or X"},
        {"[piece rook]\nletter = TT", 2, "one letter"},
        {"[piece king]\n[piece knight]", 2, "both have the letter K. Give"},
        {"extends = checkers\n[piece kign]", 2, "Did you mean 'king'?"},
        {"[piece man]\nhand = 65", 2, "from 0 to 64, or any"},
        {"[board]\nBK BK\nRK R", 2, "on A1 has the letter K, but no kind"},
        {"[piece queen]\n[board]\nB B\nR RK", 4, "or write Q for queen."},
        {"[board]\nBOB\n...\nRRR", 2, "'BO' is one square"},
        {"[board]\nB K\nR R", 2, "'K' in 'B K' is not a square"},
        {"[piece king]\n[board]\nB kB\nR R", 3, "no space: BK or RK."},
        {"[piece king]\ndistance = 2", 2, "where 'for' names the kinds"},
        {"[move]\nhand = 3", 2, "[piece man], or [piece NAME] for another"},
        {"extends = brandubh\n[piece king]\nletter = G", 3, "also brandubh:"},
        {"extends = nothing\n[board]\nBK.\nR.\n[move]\nfor=king", 1, "no game"},
        {"[piece c]\n[piece d]\n[piece e]\n[piece f]\n[piece g]\n[piece h]\n"
         "[piece i]\n[piece j]\n[move]\nfor = j",
         8, "at most 8 piece sections, with [piece man]"}};
    assert_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void zones_and_followers(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {"[move]\nto = not cornrs", 2, "Did you mean 'corners'?"},
        {"[move]\nto = not", 2, "'not' is not a value"},
        {"[move]\nto = row -1", 2, "is not a value"},
        {"[move]\nto = row 0", 2, "row 0 is off the board"},
        {"[move]\nhostile = J1", 2, "J1 is off the board"},
        {"[move]\nto = not C1\n[board]\nBB\nRR", 2, "C1 in 'to' is off the"},
        {"[move]\nfrom = row 3\n[board]\nBB\nRR", 2, "row 3 in 'from' is off"},
        {"extends = brandubh\n[board]\nBB\nRRK\n[move]\nto = all\n"
         "hostile = none",
         2, "D4 in 'hostile' is off the board"},
        {"[move]\nfrom = hnad", 2, "Did you mean 'hand'?"},
        {"[move]\nfrom = hand, A1", 2, "'hand' must be the whole"},
        {"[move]\nthen = arow\n[move arrow]", 2, "Did you mean 'arrow'?"},
        {"[move a]\nthen = a", 2, "cannot follow itself"},
        {"[move]\nthen = a\n[move a]\nthen = b\n[move b]", 4, "of its own"},
        {"[move]\nthen = a\n[move b]\nthen = a\n[move a]\nthen = c\n[move c]",
         6, "of its own"},
        {"[move]\nthen = a\n[move b]\nthen = a\n[move a]\n[turn]\n"
         "chain = optional",
         2, "cannot go with 'chain'"},
        {"extends = amazons\n[turn]\nchain = optional", 3, "also amazons:"},
        {"[piece king]\n[move]\nfrom = hand\nputs = wall\nfor = king", 5,
         "'for' cannot go with a wall"}};
    assert_mistakes(MISTAKES, COUNT_OF(MISTAKES));
}

static void keys_that_exclude_others(void **state) {
    (void)state;
    static const char *const CASES[][12] = {
        {"from = hand", "directions = forward", "distance = 2", "over = any",
         "onto = enemy", "push = yes", "copy = yes", "captures = ahead",
         "repeat = yes", "leaves = wall"},
        {"repeat = yes", "onto = empty, enemy", "captures = adjacent",
         "copy = yes", "puts = wall", "needs = support", "distance = die",
         "distance = line"},
        {"puts = wall", "onto = enemy", "captures = flanked", "needs = capture",
         "copy = yes", "leaves = wall", "then = other"},
        {"leaves = wall", "copy = yes"},
        {"distance = until-blocked", "over = empty, own", "onto = enemy"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        for (size_t j = 1; CASES[i][j]; j++) {
            char text[128];
            snprintf(text, sizeof text, "[move]\n%s\n%s\n[move other]",
                     CASES[i][0], CASES[i][j]);
            assert_mistakes(&(Mistake){text, 2, "' cannot go with '"}, 1);
        }
}

static void all_errors_come_in_line_order(void **state) {
    (void)state;
    const char *errors = parsed("nmae = x\n[move]\npush = yes\n[end]\n"
                                "goal = H8\nline = 1\n[board]\nBB\nRR");
    assert_int_equal(count_lines(errors), 4);
    static const char *const PLACES[] = {
        "t.rules:1:", "\nt.rules:3:", "\nt.rules:5:", "\nt.rules:6:"};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++)
        assert_non_null(errors = strstr(errors, PLACES[i]));
}

static void lines_count_from_where_the_text_starts(void **state) {
    (void)state;
    static RuleSpec spec;
    Text error = {0};
    assert_false(
        spec_parse("\nx = 1", "a.parlour", 10, (Overrides){0}, &spec, &error));
    assert_contains(error.chars, "a.parlour:11: ");
    text_free(&error);
}

static const char *repeating(const char *start, const char *part, int times) {
    Text text = {0};
    text_add(&text, start);
    for (int i = 0; i < times; i++)
        text_addf(&text, part, i);
    write_file("t.rules", text.chars);
    text_free(&text);
    return loaded("t.rules");
}

static void limits_are_exact(void **state) {
    (void)state;
    assert_contains(repeating("", "[move m%d]\n", 15), "[move m14]\nside");
    assert_contains(repeating("", "[move m%d]\n", 16),
                    ":16: [move m15] is one");
    assert_contains(repeating("[turn]\nmoves=", "2,", 32), "format = 1");
    assert_contains(repeating("[turn]\nmoves=", "2,", 33), "more than 32");
    assert_contains(repeating("name=", "n", 255), "format = 1");
    assert_contains(repeating("name=", "n", 256), "to 255 bytes");
    assert_contains(repeating("extends=", "a.rules", 1000), "cannot be a path");
    assert_contains(repeating("[move ", "n", 64), "at most 63 bytes");
    assert_contains(repeating("", "\n\n\n\n", MEGABYTE / 4), "format = 1");
    assert_contains(repeating("#", "\n\n\n\n", MEGABYTE / 4), "1 MB");
}

static void a_flood_of_errors_is_cut_short(void **state) {
    (void)state;
    assert_int_equal(count_lines(repeating("", "x\x1b\n", 50)), 50);
    const char *errors = repeating("", "x\x1b\n", 5000);
    assert_int_equal(count_lines(errors), 51);
    assert_contains(errors, "t.rules:51: stopped after 50 errors");
    assert_lacks(errors, "\x1b");
    assert_int_equal(count_lines(repeating("[move]\nover=", "x,", 5000)), 51);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_sections),
        cmocka_unit_test(values),
        cmocka_unit_test(boards),
        cmocka_unit_test(kinds),
        cmocka_unit_test(zones_and_followers),
        cmocka_unit_test(keys_that_exclude_others),
        cmocka_unit_test(all_errors_come_in_line_order),
        cmocka_unit_test(lines_count_from_where_the_text_starts),
        scratch_test(limits_are_exact),
        scratch_test(a_flood_of_errors_is_cut_short)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
