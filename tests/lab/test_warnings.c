/* Each slip is planted in a file and must be warned of. */
#include "support/testing.h"

#include "base/memory.h"
#include "grid/file/load.h"
#include "grid/traits.h"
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
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(
            spec_parse(CASES[i][0], "t", 1, (Overrides){0}, &spec, NULL));
        char *warnings = warnings_about_spec();
        assert_contains(warnings, CASES[i][1]);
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

static void a_side_with_no_way_to_win_never_does(void **state) {
    (void)state;
    GridGame game = {0};
    for (uint64_t i = 0; i < 3000; i++) {
        Random random = random_stream(7, i);
        random_spec(&random, &spec);
        spec.end.stuck = STUCK_DRAW;
        Rules *rules = rules_from_spec(&spec);
        const Position start = rules_start(rules);
        grid_game_start(&game, rules, &start);
        play_at_random(&game, &random, 60);
        for (Side side = BLUE; side <= RED; side++)
            if (game.length > 0 && game.outcome.result == win_for(side))
                assert_true(has_way_to_win(&spec, side));
        rules_release(rules);
    }
    grid_game_free(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_slips_are_found),
        cmocka_unit_test(shipped_games_have_none),
        cmocka_unit_test(a_side_with_no_way_to_win_never_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
