/* What players are told when the rules say no. */
#include "games.h"
#include "support/testing.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_basic_game_says_why),
        cmocka_unit_test(the_board_stands_in_the_way),
        cmocka_unit_test(the_nearest_section_is_named),
        cmocka_unit_test(the_turn_has_its_order),
        cmocka_unit_test(captures_can_be_compulsory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
