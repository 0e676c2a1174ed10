/* The rules in English say what the rules do. */
#include "support/testing.h"

#include "base/memory.h"
#include "games.h"
#include "grid/english/citation.h"
#include "grid/english/describe.h"
#include "grid/english/nouns.h"
#include "grid/file/load.h"
#include "grid/file/write.h"
#include "support/random_rules.h"

#include <stdio.h>
#include <stdlib.h>

static char *english_of(const Rules *rules) {
    Text text = {0};
    describe_rules(rules, &text);
    return text_take(&text);
}

static void check_says(const char *file, const char *words) {
    Rules *rules = rules_saying(file);
    char *english = english_of(rules);
    assert_contains(english, words);
    free(english);
    rules_release(rules);
}

static void rules_are_put_in_words(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "Blue starts with 16 pieces, on rows 1 and 2."},
        {"", "A piece moves one square in any direction. It must land on an "
             "empty square.\nNo piece is ever captured."},
        {"", "Blue wins by reaching row 8, and Red by reaching row 1."},
        {"about = # 1", "About: # 1\n"},
        {"[board]\nB.XR\nB..R", "on column A. Red starts with two pieces, on "
                                "column D. No piece may enter the wall on C1."},
        {"[board]\n.BB..\nBBBB.\nRRRRR", "on B1, C1 and A2 to D2."},
        {"[move]\nside = red", "A red piece moves"},
        {"[move]\nside = red", "Blue's pieces cannot move."},
        {"[move]\ndirections = (1,0)", "to the left. It must"},
        {"[move]\ndirections = (1,0)", "Left is toward column H for Blue"},
        {"[move]\ndirections = (3,1), (-3,1), (0,-2)",
         "two squares straight back, or one square forward and three to either "
         "side."},
        {"[move]\ndirections = knight\ndistance = 1-2",
         "one or two equal steps in a straight line. A step goes like a chess"},
        {"[move]\ndistance = any\nover = empty, own",
         "over a piece of its own side, but not over an enemy piece."},
        {"[move]\ndirections = (0,2)\ncaptures = jumped",
         "It must land on an empty square.\n"},
        {"[move]\ndirections = (0,2)\ndistance = 2\nover = empty, enemy\n"
         "captures = jumped",
         "on the way may hold an enemy piece, but not a piece of its own side. "
         "It must land on an empty square. It captures every enemy piece that "
         "it touched on the way, but none that it leapt."},
        {"[move]\ndirections = knight\ncaptures = ahead",
         "A step here is as long as the move itself"},
        {"[move]\nonto = enemy\npush = yes",
         "Only pushing a piece off captures it."},
        {"[move]\nonto = enemy\npush = yes",
         "also counts on its goal if it is pushed there."},
        {"[move]\ncopy = yes\ndistance = die\ncaptures = adjacent\n[turn]\n"
         "chain = optional",
         "that is the one to go on. It keeps the same roll."},
        {"[turn]\nmoves = 2", "at once, even in the middle of a turn."},
        {"[move long_hop]\ndistance = die", "Long hop: a piece moves"},
        {"[move hop]\ndistance = 1-2", "in the way given first"},
        {"[turn]\nmoves = 2, 1, 3, 3",
         "first turns are two and one moves long, and every later turn is "
         "three moves."},
        {"[end]\ngoal = D4:F5\ngoal-pieces = 2",
         "A player wins by having two pieces on the block from D4 to F5."},
        {"[end]\ngoal = none\nred-goal = A1, C1",
         "ends\nRed wins by reaching A1 or C1."},
        {"[end]\nrepetitions = 2", "has come up twice"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        check_says(CASES[i][0], CASES[i][1]);
}

static void the_keys_of_format_2_are_put_in_words(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"extends = checkers", "A man becomes a king when it lands on the far "
                               "row (row 8 for Blue, row 1 for Red)."},
        {"extends = checkers", "It ends at once when a man becomes a king."},
        {"extends = reversi", "allowed only if it captures something."},
        {"extends = four-in-a-row", "(row 6), or directly above a piece."},
        {"extends = amazons", "must then go on with \"arrow\""},
        {"extends = brandubh", "It may not land on a corner or D4."},
        {"extends = brandubh", "Red wins by reaching a corner with a king.\n"
                               "Red loses on having no king left"},
        {"extends = halma", "any number of times as one move"},
        {"extends = minichess", "Slant: a queen or bishop moves"},
        {"extends = neutreeko", "slides as far as it can"},
        {"extends = squava", "both win and lose at once"},
        {"[move]\nfrom = row 2", "start only on row 2 (for Red, row 7)."},
        {"[move]\nto = not edge", "It may not land on the edge."},
        {"[move]\nleaves = wall", "started from becomes a wall."},
        {"[piece elf]\n[move]\nfor = man", "An elf cannot move."},
        {"[piece man]\nhand = 2\nred-hand = 0\n[move put]\nfrom = hand",
         "Blue has two pieces in hand, to place. Red has nothing."}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        check_says(CASES[i][0], CASES[i][1]);
}

static void a_move_that_nobody_has_leaves_no_trace(void **state) {
    (void)state;
    Rules *rules =
        rules_saying("[move shove]\nside = none\nonto = enemy\npush = yes");
    char *english = english_of(rules);
    assert_lacks(english, "both players at once");
    free(english);
    rules_release(rules);
}

static void a_game_that_only_places_has_no_move(void **state) {
    (void)state;
    Rules *rules = rules_saying("extends = reversi\n[turn]\nmoves = 1, 2");
    char *english = english_of(rules);
    assert_contains(english, "every later turn is two placements");
    assert_contains(english, "never moves");
    *strstr(english, "never moves") = '\0';
    assert_lacks(english, "move");
    assert_lacks(english + strlen(english) + strlen("never moves"), "move");
    free(english);
    rules_release(rules);
}

static void kinds_have_decent_plurals(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"man", "men"},       {"fox", "foxes"},
        {"spy", "spies"},     {"monkey", "monkeys"},
        {"wolf", "wolves"},   {"goose", "geese"},
        {"bowman", "bowmen"}, {"shaman", "shamans"},
        {"witch", "witches"}, {"ox", "oxen"},
        {"sheep", "sheep"},   {"man-at-arms", "men at arms"}};
    static RuleSpec spec = {.kind_count = 2};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        snprintf(spec.kinds[1].name, SECTION_NAME_SIZE, "%s", CASES[i][0]);
        const Noun plural = kind_noun(&spec, 1, 2);
        assert_string_equal(plural.chars, CASES[i][1]);
    }
}

static void aims_are_short_sentences(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "To win, reach row 1."},
        {"[end]\ngoal-pieces = 3", "To win, get three pieces on row 1."},
        {"[end]\ngoal = A1:C1, A3:C3, A5:C5, H8", "To win, reach the goal."},
        {"[end]\nline = 4", "To win, reach row 1 or make a line of four."},
        {"[end]\ngoal = none", "To win, leave Blue without a move."},
        {"[end]\ngoal = none\nmin-pieces = 2",
         "To win, reduce Blue to one piece."},
        {"[end]\ngoal = none\nstuck = win", "To win, run out of moves."},
        {"extends = brandubh", "To win, reach a corner with a king."},
        {"extends = minichess", "To win, capture Blue's king."},
        {"extends = squava",
         "To win, make a line of four. A line of three loses."},
        {"[end]\ngoal = none\nstuck = draw", "Hold out for a draw."}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Rules *rules = rules_saying(CASES[i][0]);
        Text aim = {0};
        describe_aim(rules, RED, &aim);
        assert_string_equal(aim.chars, CASES[i][1]);
        text_free(&aim);
        rules_release(rules);
    }
}

static void assert_ending(const char *text, const char *actions,
                          const char *expected) {
    Rules *rules = rules_saying(text);
    const Position start = rules_start(rules);
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    play_typed(&game, actions);
    Text why = {0};
    describe_ending(rules, grid_game_position(&game), game.outcome, &why);
    assert_string_equal(why.chars, expected);
    text_free(&why);
    grid_game_free(&game);
    rules_release(rules);
}

#define SMALL "[board]\nB.B\n...\nR.R\n[end]\n"
#define FULL "[board]\nBB\nRX\n[end]\ngoal = none\n"

static void endings_name_their_rule(void **state) {
    (void)state;
    assert_ending(SMALL, "A1-B2 A3-A2 B2-B3",
                  "Blue reached row 3 (goal = far-row).");
    assert_ending(SMALL "red-goal = A2\ngoal-pieces = 1", "A1-B1 A3-A2",
                  "Red reached A2 (red-goal = A2).");
    assert_ending(SMALL "goal = B1:C1\ngoal-pieces = all", "A1-B1",
                  "Blue has every piece on any of B1 and C1 "
                  "(goal = B1:C1; goal-pieces = all).");
    assert_ending(SMALL "connected = yes", "A1-B2",
                  "Blue's pieces are all in one group (connected = yes).");
    assert_ending(SMALL "line = 2", "A1-B1",
                  "Blue has a line of two (line = 2).");
    assert_ending(
        SMALL "quiet-turns = 1", "A1-B1",
        "Nobody gained or lost a piece for one turn (quiet-turns = 1).");
    assert_ending(SMALL "repetitions = 2", "A1-B1 A3-B3 B1-A1 B3-A3",
                  "The same position came up twice (repetitions = 2).");
    assert_ending(FULL "min-pieces = 2", "",
                  "Red has only one piece left (min-pieces = 2).");
    assert_ending("[board]\nB.\nR.\n[move]\nonto = enemy\n[end]\ngoal = none",
                  "A1-A2", "Red has no pieces left (stuck = lose).");
    assert_ending(FULL "stuck = win", "", "Blue cannot move (stuck = win).");
    assert_ending(FULL "stuck = pass", "",
                  "Neither side can move, and Blue has 2 pieces to Red's 1 "
                  "(stuck = pass).");
}

static void the_endings_of_format_2_name_their_rule(void **state) {
    (void)state;
    assert_ending("extends = squava", "A1 A5 B1 C5 C1",
                  "Blue has a line of three, which loses (line-loses = 3).");
    assert_ending(
        "[board]\nB .\nRK R\n[piece king]\nroyal = yes\n[move]\nonto = "
        "enemy\n[end]\ngoal = none",
        "A1-A2", "Red has no king left on the board (royal = yes).");
    assert_ending("extends = tic-tac-toe", "A1 B2 C3 B1 B3 A3 C1 C2 A2",
                  "The board is full, so Red cannot place a piece (stuck = "
                  "draw).");
}

/* Sums the legal actions and the results over a few seeded games. */
static uint64_t behaviour_of(const Rules *rules) {
    static GridActionList legal;
    uint64_t sum = 0;
    GridGame game = {0};
    for (uint64_t i = 0; i < 3; i++) {
        const Position start = rules_start(rules);
        grid_game_start(&game, rules, &start);
        while (!is_over(game.outcome) && game.length < 40) {
            rules_actions(rules, grid_game_position(&game), &legal);
            uint64_t best_rank = 0;
            GridAction best = legal.actions[0];
            for (const GridAction *action = legal.actions;
                 action < legal.actions + legal.count; action++) {
                const uint64_t face =
                    action->kind == GRID_ROLL ? action->detail : 0;
                const uint64_t rank =
                    scramble(i << 40 | game.length << 24 | face << 16 |
                             (uint64_t)action->from << 8 | action->to);
                sum += rank;
                best = rank > best_rank ? *action : best;
                best_rank = rank > best_rank ? rank : best_rank;
            }
            grid_game_play(&game, best);
        }
        sum += scramble(grid_game_position(&game)->pieces[BLUE]) +
               game.outcome.result;
    }
    grid_game_free(&game);
    return sum;
}

static const char *const CHANGES[] = {"move.side=blue",
                                      "move.directions=(1,1),back",
                                      "move.directions=(-1,1),back",
                                      "move.distance=2",
                                      "move.distance=1-3",
                                      "move.distance=line",
                                      "move.distance=die",
                                      "move.over=any",
                                      "move.over=empty,own,enemy",
                                      "move.over=own",
                                      "move.over=empty",
                                      "move.onto=empty,enemy",
                                      "move.onto=enemy",
                                      "move.push=yes",
                                      "move.copy=yes",
                                      "move.captures=flanked",
                                      "move.captures=flanked-line",
                                      "move.captures=ahead",
                                      "move.captures=none",
                                      "move.around=diagonal",
                                      "move.captured=converted",
                                      "turn.first=red",
                                      "turn.moves=1,2",
                                      "turn.moves=die",
                                      "turn.die=2",
                                      "turn.must-capture=yes",
                                      "turn.chain=optional",
                                      "turn.chain=required",
                                      "end.goal=B2",
                                      "end.red-goal=none",
                                      "end.goal-pieces=2",
                                      "end.goal-pieces=all",
                                      "end.connected=yes",
                                      "end.line=3",
                                      "end.min-pieces=3",
                                      "end.stuck=win",
                                      "end.stuck=pass",
                                      "end.repetitions=2",
                                      "end.quiet-turns=5"};

static const char *const CHANGES_2[] = {
    "move.for=man",           "move.from=edge",
    "move.from=hand",         "move.to=not row 2",
    "move.needs=capture",     "move.needs=support",
    "move.hostile=all",       "move.distance=until-blocked",
    "move.repeat=yes",        "move.leaves=wall",
    "move.puts=wall",         "move.then=none",
    "piece.man.becomes=none", "piece.man.becomes-on=edge",
    "piece.man.hand=1",       "piece.man.red-hand=0",
    "piece.man.royal=yes",    "turn.place-first=yes",
    "end.goal-for=man",       "end.line-loses=3"};

static bool changes_the_play(const char *file, const char *const *change) {
    static RuleSpec spec;
    if (!spec_parse(file, "t", 1, (Overrides){change, 1}, &spec, NULL))
        return false;
    Rules *before = rules_saying(file), *after = rules_from_spec(&spec);
    const bool differs = behaviour_of(before) != behaviour_of(after);
    char *old_words = english_of(before), *new_words = english_of(after);
    if (differs && strcmp(old_words, new_words) == 0)
        fail_msg("%s leaves the English alone in\n%s", *change, file);
    assert_lacks(new_words, "  ");
    assert_lacks(new_words, " .");
    assert_lacks(new_words, "(null)");
    free(old_words);
    free(new_words);
    rules_release(before);
    rules_release(after);
    return differs;
}

static void try_change(const char *const *change, uint64_t seed,
                       void (*make_spec)(Random *, RuleSpec *)) {
    static RuleSpec spec;
    int times_it_mattered = 0;
    for (uint64_t j = 0; j < 25 || (!times_it_mattered && j < 500); j++) {
        Random random = random_stream(seed, j);
        make_spec(&random, &spec);
        Text file = {0};
        spec_write(&spec, &file);
        times_it_mattered += changes_the_play(file.chars, change);
        text_free(&file);
    }
    if (!times_it_mattered)
        fail_msg("%s never changed the play", *change);
}

static void whatever_changes_the_play_changes_the_words(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++)
        try_change(&CHANGES[i], i, random_spec);
    for (size_t i = 0; i < COUNT_OF(CHANGES_2); i++)
        try_change(&CHANGES_2[i], i, random_spec_2);
}

static char nobody(const parlour_position *position) {
    (void)position;
    return '-';
}

static bool never_valid(const parlour_position *position, int player,
                        char col_from, char row_from, char col_to,
                        char row_to) {
    return !(position || player || col_from || row_from || col_to || row_to);
}

static bool never_made(parlour_position *position, int player, char col_from,
                       char row_from, char col_to, char row_to) {
    return never_valid(position, player, col_from, row_from, col_to, row_to);
}

static void a_plugin_gets_its_about_and_its_board(void **state) {
    (void)state;
    static const parlour_rules FROZEN = {
        PARLOUR_API_VERSION, sizeof FROZEN, "Frozen",    "Nothing\nmoves.",
        "BBB/3/R2 r",        nobody,        never_valid, never_made};
    Rules *rules = rules_from_functions(&FROZEN, NULL);
    const Position start = rules_start(rules);
    Text text = {0};
    describe_rules(rules, &text);
    describe_ending(rules, &start, rules_judge(rules, &start, NULL), &text);
    assert_contains(text.chars, "Nothing moves.\n# The board\n");
    assert_contains(text.chars, "Red starts with one piece, on A3.");
    assert_contains(text.chars, "Red goes first.");
    assert_contains(text.chars, "Red cannot move, and a player with no move");
    text_free(&text);
    rules_release(rules);
}

static void assert_split(const char *message, const char *plain,
                         const char *keys) {
    Text words = {0}, cited = {0};
    split_citations(message, &words, &cited);
    assert_string_equal(text_string(&words), plain);
    assert_string_equal(text_string(&cited), keys);
    text_free(&words);
    text_free(&cited);
}

static void a_citation_can_be_kept_from_players(void **state) {
    (void)state;
    assert_split("Blue reached row 8 (goal = far-row).", "Blue reached row 8.",
                 "goal = far-row");
    assert_split("No ([move] directions = (0,2), (1,0)). From A1: A3.",
                 "No. From A1: A3.", "[move] directions = (0,2), (1,0)");
    assert_split("A win (has_won).", "A win.", "has_won");
    assert_split("The bottom (row 6). Odd (a = b",
                 "The bottom (row 6). Odd (a = b", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_are_put_in_words),
        cmocka_unit_test(the_keys_of_format_2_are_put_in_words),
        cmocka_unit_test(a_move_that_nobody_has_leaves_no_trace),
        cmocka_unit_test(a_game_that_only_places_has_no_move),
        cmocka_unit_test(kinds_have_decent_plurals),
        cmocka_unit_test(the_endings_of_format_2_name_their_rule),
        cmocka_unit_test(a_citation_can_be_kept_from_players),
        cmocka_unit_test(aims_are_short_sentences),
        cmocka_unit_test(endings_name_their_rule),
        cmocka_unit_test(whatever_changes_the_play_changes_the_words),
        cmocka_unit_test(a_plugin_gets_its_about_and_its_board)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
