/* What players are told when the rules say no. */
#include "games.h"
#include "support/testing.h"

#include "grid/file/write.h"
#include "support/random_rules.h"

#include <stdio.h>

#define WALLED "[board]\nBB..\n.X..\nR...\n..RR\n[end]\ngoal = none\n"
#define LEAPS "[move leap]\ndistance = 2\nover = enemy\ncaptures = jumped\n"
#define TWO_LEAPS "B6B/1R6/8/3R4/8/8/8/7R b"

/* Tries `typed` after `played`, and expects `reason` in the refusal. */
static void check(const char *file, const char *position, const char *played,
                  const char *typed, const char *reason) {
    Rules *rules = *file ? rules_saying(file) : rules_basic();
    const Position start = position_from(rules, position);
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    play_typed(&game, played);
    GridAction action = action_from(typed);
    Text why = {0};
    assert_false(rules_allow(rules, grid_game_position(&game), &action, &why));
    assert_contains(text_string(&why), reason);
    text_free(&why);
    grid_game_free(&game);
    rules_release(rules);
}

static void check_first(const char *file, const char *typed,
                        const char *reason) {
    check(file, "start", "", typed, reason);
}

static void the_basic_game_says_why(void **state) {
    (void)state;
    check_first("", "A4-A5", "There is no piece on A4. Move one of Blue's");
    check_first("", "A7-A6", "The piece on A7 is not yours: it is Red's.");
    check_first("", "A1-A2",
                "A2 is occupied by your own piece ([move] onto = empty). The "
                "piece on A1 has no move.");
    check_first("", "B2-B4",
                "B2-B4 is too far: it goes two squares, and a piece moves one "
                "([move] distance = 1). From B2: A3 B3 C3.");
    check_first("", "B2-C4", "too far, and in a wrong direction");
    check_first("", "B2-B2", "B2-B2 goes nowhere");
    check_first("", "pass", "You cannot pass while you have a move.");
    check_first("", "roll:3", "This game has no die.");
    check("", "8/8/B7/R7/8/8/8/8 b", "", "A3-A4", "occupied by a red piece");
    check("", "8/R7/8/8/8/8/B7/8 b", "A7-A8", "A2-A1", "The game is over");
}

static void the_board_stands_in_the_way(void **state) {
    (void)state;
    check_first(WALLED, "A1-B2", "B2 is a wall, which nothing enters");
    check_first(WALLED, "B2-B3", "There is no piece on B2, only a wall.");
    check_first(WALLED, "B1-E1",
                "E1 is off the board, which goes from A1 to D4.");
    check_first(WALLED "[move]\ndistance = any", "B1-B3",
                "B1-B3 is blocked by a wall on B2 ([move] over = empty).");
    check(WALLED "[move]\nonto = enemy\npush = yes", "4/1X2/1R2/1B2 b", "",
          "B4-B3", "The game is over");
    check(WALLED "[move]\nonto = empty, enemy\npush = yes", "4/1X2/1R2/1B2 b",
          "", "B4-B3",
          "You cannot push the piece on B3: behind it, B2 is occupied by a "
          "wall ([move] push = yes).");
}

static void the_nearest_section_is_named(void **state) {
    (void)state;
    check("[move]\ndirections = forward", "start", "A2-A3 A7-A6", "A3-B3",
          "A3-B3 goes in a wrong direction: no blue piece moves that way "
          "([move] directions = forward). From A3: A4.");
    check_first(LEAPS, "A2-A4",
                "nothing to jump on A3 ([move leap] over = enemy)");
    check_first(LEAPS, "A2-A5",
                "such a move goes two ([move leap] distance = 2)");
    check_first(
        "[move]\ndistance = 2-3", "A2-A3",
        "too short: it goes one square, and a piece moves two to three");
    check_first("[move]\ndistance = line", "A2-A3",
                "its line holds four pieces ([move] distance = line)");
    check(WALLED "[move]\nonto = enemy", "B3/RX2/4/4 b", "", "A1-B1",
          "B1 is empty, and this move must land on an enemy");
}

static void the_turn_has_its_order(void **state) {
    (void)state;
    const char *dice = "[move]\ndistance = die";
    check_first(dice, "A2-A3",
                "You must roll first: every turn starts with a roll ([move] "
                "distance = die).");
    check_first(dice, "roll:7", "The die shows 1 to 6 ([turn] die = 6).");
    check(dice, "start", "roll:2", "roll:2", "You have rolled a 2");
    check(dice, "start", "roll:2", "A2-A3", "the die shows 2");
    check(dice, "start", "roll:6", "A2-A3",
          "no move with a 6, so you must pass");
    check("[move]\nside = red\n[end]\nstuck = pass", "start", "", "A2-A3",
          "you must pass ([end] stuck = pass)");
}

static void captures_can_be_compulsory(void **state) {
    (void)state;
    const char *required = LEAPS "[turn]\nchain = required";
    check(LEAPS "[turn]\nmust-capture = yes", TWO_LEAPS, "", "H1-H2",
          "You must capture when you can ([turn] must-capture = yes). Play "
          "A1-C3.");
    check(required, TWO_LEAPS, "A1-C3", "H1-H2",
          "The chain must go on with a capture by the piece on C3 ([turn] "
          "chain = required). From C3: E5.");
    check(required, TWO_LEAPS, "A1-C3", "pass", "You cannot pass");
    check(LEAPS "[turn]\nchain = optional", TWO_LEAPS, "A1-C3", "C3-C4",
          "or end with a pass");
}

#define MORRIS                                                                 \
    "[board]\n...\n...\n...\n[piece man]\nhand = 1\n[move]\ndirections = "     \
    "orthogonal\n[move place]\nfrom = hand\nto = not B2\n[move in]\nfrom = "   \
    "corners\ndirections = diagonal\n[turn]\nplace-first = yes\n[end]\ngoal "  \
    "= none\n"
#define COURT                                                                  \
    "[board]\n...\n...\n[piece king]\n[piece spy]\n[piece elf]\n[move]\nfrom " \
    "= hand\nfor = king, spy\n[end]\ngoal = none\n"

static void kinds_and_zones_limit_a_move(void **state) {
    (void)state;
    check("extends = checkers", "start", "B3-A4 A6-B5 A2-B3 B5-C4", "A4-B5",
          "You must capture");
    check("extends = checkers", "start", "B3-A4 G6-H5", "A4-B3",
          "The piece on A4 is a man, which does not move that way ([move back] "
          "for = king). From A4: B5.");
    check_first("extends = minichess", "A2-A4", "A2-A4 is too far");
    check_first("extends = brandubh", "D1-A1", "may not bring a man to A1");
    check(MORRIS, "start", "A2 C3", "A2-B1",
          "such a move may not start on A2 ([move in] from = ");
    check_first("extends = neutreeko", "B1-B2",
                "B1-B2 stops short: it must slide all the way, to B4 ([move] "
                "distance = until-blocked).");
    check_first("extends = halma", "A1-A5",
                "No series of hop moves leads from A1 to A5 ([move hop] repeat "
                "= yes).");
}

static void placements_are_refused_for_their_cause(void **state) {
    (void)state;
    check_first(
        "extends = reversi", "A1",
        "A1 would capture nothing, and such a placement needs a capture "
        "([move] needs = capture). Play D3, C4, F5 or E6.");
    check_first("extends = reversi", "D4", "D4 is occupied by a red piece");
    check_first("extends = reversi", "E4-E3", "Nothing moves in this game");
    check_first("extends = four-in-a-row", "D1",
                "D1 has no support: D2, below it, is empty");
    check_first("extends = tic-tac-toe", "D1", "D1 is off the board");
    check_first("extends = tic-tac-toe", "X@A1", "You cannot place a wall");
    check_first(MORRIS, "B2", "You may not place a piece on B2");
    check_first(MORRIS, "A1-A2", "([turn] place-first = yes)");
    check(MORRIS, "start", "A1 C3", "A2",
          "You have no pieces left to place ([piece man] hand = 1). Play ");
    check_first(COURT, "Q@A1", "has the letter Q. K is a king. S is a spy.");
    check_first(COURT, "E@A1", "You cannot place an elf ([move] for = king, ");
    check_first(COURT, "A1", "more than one thing. Write K@A1 or S@A1.");
}

static void a_refused_placement_is_offered_squares_of_its_own(void **state) {
    (void)state;
    static const char FENCES[] =
        "extends = tic-tac-toe\n[move fence]\nfrom = hand\nputs = wall\n"
        "to = not edge\n";
    check_first(FENCES, "X@A1", "Play X@B2.");
    check(FENCES, "start", "B2", "X@A1", "Play something such as A1, B1");
}

static void a_lone_square_may_be_half_a_move(void **state) {
    (void)state;
    check_first("", "A2",
                "'A2' is not a move. Write the square to leave and the square "
                "to reach, such as A2-A3.");
    check_first("extends = checkers", "C4", "to reach, such as B3-A4.");
    check_first("extends = ataxx", "D4",
                "None of your pieces can send a copy to D4");
}

static void a_follower_comes_first(void **state) {
    (void)state;
    const char *amazons = "extends = amazons";
    const char *due = "Your move is not finished: you must send a wall from C4 "
                      "([move] then = arrow). Play ";
    check(amazons, "start", "C1-C4", "F1-F2", due);
    check(amazons, "start", "C1-C4", "pass", due);
    check(amazons, "start", "C1-C4", "X@C5", due);
    check(amazons, "start", "C1-C4", "D6", "on C4 cannot send a wall to D6");
    check(amazons, "start", "C1-C4", "C4-D6", "for this part of the move");
}

static GridAction random_action(Random *random, const Position *position) {
    static const char LETTERS[] = {0, 0, 0, 'X', 'K', 'S', 'T', 'Q'};
    Square own[SQUARE_COUNT + 1] = {0};
    uint32_t count = 0;
    for (Bitboard rest = position->pieces[position->mover]; rest;)
        own[count++] = take_square(&rest);
    const Square target =
        square_at((int)random_below(random, position->columns),
                  (int)random_below(random, position->rows));
    const uint32_t sort = random_below(random, 20);
    if (sort < sizeof LETTERS)
        return placement(LETTERS[sort], target);
    if (sort == sizeof LETTERS)
        return (GridAction){.kind = GRID_PASS};
    return (GridAction){GRID_MOVE,
                        position->follower && sort % 2
                            ? position->landed
                            : own[random_below(random, count + 1)],
                        target, 0};
}

/* Tells whether `action` would be legal, or one of several, under `spec`. */
static bool fits_under(const RuleSpec *spec, const Position *position,
                       GridAction action) {
    Rules *rules = rules_from_spec(spec);
    Text why = {0};
    const bool fits = rules_allow(rules, position, &action, &why) ||
                      strstr(why.chars, "more than one thing");
    text_free(&why);
    rules_release(rules);
    return fits;
}

/* Must-capture is the cause exactly when the action is legal without it. */
static bool blames_duty_truly(const RuleSpec *spec, const Position *position,
                              GridAction action, const char *why) {
    static RuleSpec free_spec;
    const bool is_blamed = strstr(why, "You must capture");
    if (!spec->turn.must_capture || strstr(why, "more than one thing"))
        return !is_blamed;
    free_spec = *spec;
    free_spec.turn.must_capture = false;
    return is_blamed == fits_under(&free_spec, position, action);
}

/* What is offered after "Play " or "Write " must be legal. */
static bool offers_truly(const Rules *rules, const Position *position,
                         const char *why) {
    const char *offer = strstr(why, " Play ");
    offer = offer ? offer : strstr(why, "thing. Write ");
    if (!offer)
        return true;
    const char *last = strrchr(offer, ' ') + 1;
    char name[sizeof(Notation)];
    snprintf(name, sizeof name, "%.*s", (int)strlen(last) - 1, last);
    GridAction action = action_from(name);
    return rules_complete(rules, position, &action);
}

static int try_actions(const Rules *rules, const Position *position,
                       Random *random) {
    int refused = 0;
    for (int i = 0; i < 12; i++) {
        GridAction action = random_action(random, position);
        Text why = {0};
        if (rules_allow(rules, position, &action, &why))
            continue;
        refused++;
        if (why.chars[why.length - 1] != '.' || strstr(why.chars, "  ") ||
            !offers_truly(rules, position, why.chars) ||
            !blames_duty_truly(rules_spec(rules), position, action,
                               why.chars)) {
            text_addf(&why, "\n%s in ", grid_action_name(action).chars);
            position_write(rules, position, &why);
            text_add(&why, "\n");
            spec_write(rules_spec(rules), &why);
            fail_msg("%s", why.chars);
        }
        text_free(&why);
    }
    return refused;
}

static void refusals_are_true_under_any_rules(void **state) {
    (void)state;
    static RuleSpec spec;
    int refused = 0;
    for (uint64_t i = 0; i < 200; i++) {
        Random random = random_stream(11, i);
        random_spec_2(&random, &spec);
        Rules *rules = rules_from_spec(&spec);
        const Position start = rules_start(rules);
        GridGame game = {0};
        grid_game_start(&game, rules, &start);
        play_at_random(&game, &random, 12);
        for (size_t j = 0; j <= game.length; j++)
            refused += try_actions(rules, &game.positions[j], &random);
        grid_game_free(&game);
        rules_release(rules);
    }
    assert_true(refused > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_basic_game_says_why),
        cmocka_unit_test(the_board_stands_in_the_way),
        cmocka_unit_test(the_nearest_section_is_named),
        cmocka_unit_test(the_turn_has_its_order),
        cmocka_unit_test(captures_can_be_compulsory),
        cmocka_unit_test(kinds_and_zones_limit_a_move),
        cmocka_unit_test(placements_are_refused_for_their_cause),
        cmocka_unit_test(a_refused_placement_is_offered_squares_of_its_own),
        cmocka_unit_test(a_lone_square_may_be_half_a_move),
        cmocka_unit_test(a_follower_comes_first),
        cmocka_unit_test(refusals_are_true_under_any_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
