/* Each slip is planted in a file and must be warned of. */
#include "support/testing.h"

#include "base/memory.h"
#include "grid/file/load.h"
#include "grid/prospects.h"
#include "lab/warnings.h"
#include "support/random_rules.h"

#include <stdlib.h>

static RuleSpec spec;

static char *warnings_about_spec(void) {
    Rules *rules = rules_from_spec(&spec);
    Tally *tally = allocate(1, sizeof *tally);
    Text warnings = {0};
    warnings_find(rules, tally, &warnings);
    free(tally);
    rules_release(rules);
    return text_take(&warnings);
}

static char *warnings_about(const char *text) {
    assert_true(spec_parse(text, "t", 1, (Overrides){0}, &spec, NULL));
    return warnings_about_spec();
}

/* Each case is a file and some words of its warning. */
static void assert_warned(const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *warnings = warnings_about(cases[i][0]);
        assert_contains(warnings, cases[i][1]);
        free(warnings);
    }
}

static void planted_slips_are_found(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"[end]\nconnected = yes", "over before it starts. Red's pieces"},
        {"[move]\ndistance = 2\nover = own\nonto = enemy",
         "over before it starts. Blue cannot move"},
        {"[end]\nblue-goal = C3", "Blue can win at once, with"},
        {"[move]\nside = blue\n[end]\nstuck = pass", "Red never had a move"},
        {"[end]\nred-goal = none\nstuck = draw", "Red can never win."},
        {"[end]\ngoal = none", "Blue can win only if a player cannot move"},
        {"[end]\ngoal = none", "games never ended"},
        {"[move twin]\ndirections = forward", "[move twin] never applied"},
        {"[move]\ndirections = sideways, back",
         "'goal = far-row' can never be met by Blue"},
        {"[board]\nB..\nXXX\n..R", "its moves do not lead there"},
        {"[end]\ngoal-pieces = 9", "'goal-pieces = 9' can never be met by Red"},
        {"[end]\ngoal = none\ngoal-pieces = 2", "without a 'goal'"},
        {"[board]\nBB.\n...\n.RR\n[end]\nline = 3", "'line = 3' can never"},
        {"[move]\nover = any", "'over = any' in [move] has no effect"},
        {"[move]\ndistance = 1-2\ncaptures = jumped", "can never jump"},
        {"[move]\naround = diagonal", "'around = diagonal' in [move]"},
        {"[move]\ncaptured = converted", "without 'captures'"},
        {"[turn]\ndie = 3", "'die = 3' has no effect"},
        {"[turn]\nmust-capture = yes", "no move captures"},
        {"[turn]\nchain = optional", "'chain = optional' has no effect"},
        {"[end]\nmin-pieces = 3", "'min-pieces = 3' has no effect"}};
    assert_warned(CASES, COUNT_OF(CASES));
}

#define PLACING "extends = tic-tac-toe\n"
#define KINGS "[board]\nBK B .\n. . .\n. . .\n. R RK\n[piece king]\n"

static void slips_with_kinds_are_found(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {PLACING "[piece spy]", "[piece spy] never comes into play"},
        {KINGS "becomes-on = A2", "no effect without 'becomes'"},
        {KINGS "becomes = man\nbecomes-on = row 1\n[move]\ndirections=forward",
         "'becomes = man' in [piece king] has no effect"},
        {KINGS "royal = yes", "no move of the other side captures"},
        {PLACING "[piece man]\nroyal = yes", "starts with this kind"},
        {KINGS "hand = 2", "'hand = 2' in [piece king] has no effect"},
        {KINGS "red-hand = 2\n[move drop]\nside = blue\nfrom = hand\nfor=king",
         "'red-hand = 2' in [piece king] has no effect"},
        {PLACING "[move]\nfor = man", "while every piece is a man"},
        {KINGS "[end]\ngoal = none\ngoal-for = king", "without a 'goal'"},
        {KINGS "[move]\nfor = man\n[end]\ngoal-for = king",
         "'goal-for = king' can never be met by Red"},
        {KINGS "[end]\ngoal-for = king\ngoal-pieces = 2", "too few pieces"},
        {KINGS "[move]\nto = not far-row", "its moves do not lead there"}};
    assert_warned(CASES, COUNT_OF(CASES));
}

static void slips_with_placing_are_found(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {PLACING "[move]\nhostile = corners", "flanked or flanked-line"},
        {PLACING "[move]\nneeds = capture", "the move takes nothing"},
        {PLACING "[move]\nthen = a\n[move a]\nside = none", "leads to nothing"},
        {PLACING "[move twin]\nfrom = hand", "[move twin] never applied"},
        {PLACING "[turn]\nplace-first = yes", "'place-first = yes' has no"},
        {PLACING "[piece man]\nhand = 2", "'line = 3' can never be met"},
        {PLACING "[end]\nline-loses = 3", "such a line also wins"},
        {PLACING "[end]\nline = 0\nline-loses = 4", "the board or the armies"},
        {PLACING "[end]\nconnected = yes", "either side: a hand of 'any'"},
        {PLACING "[piece man]\nblue-hand = 4\n[end]\nmin-pieces = 1",
         "never apply to Red: a hand of 'any'"},
        {PLACING "[end]\ngoal = edge\ngoal-pieces = all",
         "never be met by Blue: a hand of 'any'"}};
    assert_warned(CASES, COUNT_OF(CASES));
}

static void sound_games_have_none(void **state) {
    (void)state;
    static const char *const GAMES[] = {
        PLACING "[piece man]\nhand = 3\n[move step]\n[turn]\nplace-first = yes",
        KINGS "[piece man]\nbecomes = king\nbecomes-on = row 2\n"
              "[end]\ngoal-for = king\ngoal-pieces = 2",
        KINGS "royal = yes\nbecomes = man\n[end]\ngoal = none\nstuck = draw",
        KINGS "[move]\nthen = block\n[move block]\nfrom = hand\nputs = wall\n"
              "[end]\ngoal = none"};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        char *warnings = warnings_about(GAMES[i]);
        assert_string_equal(warnings, "");
        free(warnings);
    }
}

static void shipped_games_have_none(void **state) {
    (void)state;
    for (const EmbeddedFile *game = SHIPPED_RULES; game->name; game++) {
        assert_true(spec_load(game->name, (Overrides){0}, &spec, NULL, NULL));
        char *warnings = warnings_about_spec();
        assert_string_equal(warnings, "");
        free(warnings);
    }
}

static void assert_foreseen(const GridGame *game, Side side) {
    for (unsigned kind = 0; kind < spec.kind_count; kind++) {
        const Bitboard pieces =
            position_pieces(grid_game_position(game), side, 1U << kind);
        assert_false(pieces & ~side_ever_reaches(&spec, side, 1U << kind));
        assert_true(count_squares(pieces) <=
                    side_most_pieces(&spec, side, 1U << kind));
    }
    if (game->length > 0 && game->outcome.result == win_for(side))
        assert_true(has_way_to_win(&spec, side));
}

static void play_never_exceeds_the_prospects(void **state) {
    (void)state;
    GridGame game = {0};
    for (uint64_t i = 0; i < 3000; i++) {
        Random random = random_stream(7, i);
        (i % 2 ? random_spec_2 : random_spec)(&random, &spec);
        spec.end.stuck = STUCK_DRAW;
        Rules *rules = rules_from_spec(&spec);
        const Position start = rules_start(rules);
        grid_game_start(&game, rules, &start);
        play_at_random(&game, &random, 60);
        for (Side side = BLUE; side <= RED; side++)
            assert_foreseen(&game, side);
        rules_release(rules);
    }
    grid_game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_slips_are_found),
        cmocka_unit_test(slips_with_kinds_are_found),
        cmocka_unit_test(slips_with_placing_are_found),
        cmocka_unit_test(sound_games_have_none),
        cmocka_unit_test(shipped_games_have_none),
        cmocka_unit_test(play_never_exceeds_the_prospects)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
