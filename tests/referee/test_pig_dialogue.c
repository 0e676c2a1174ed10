#include "sitting.h"

#include "base/memory.h"
#include "parlour/game.h"
#include "referee/dice_cup.h"

#include <stdlib.h>

static void script(const char *digits) {
    for (; *digits; digits++)
        dice_cup_script(&(uint8_t){(uint8_t)(*digits - '0')}, 1);
}

static void the_dialogue_follows_the_specification(void **state) {
    static const char *const DIALOGUE[][2] = {
        {"y", "You rolled 2 and 4. Turn total 6, grand total 6. The computer "
              "has 0.\nRoll again? (y/n)\n"},
        {"y", "You rolled 3 and 3. Turn total 12, grand total 12. The computer "
              "has 0.\nRoll again? (y/n)\n"},
        {"y", "You rolled 1 and 3. A 1: you lose the turn's total of 12.\n"
              "Type y to go on.\n"},
        {"y", "Scores: you 0, the computer 0.\nThe computer rolled 1 and 4. A "
              "1: the turn ends with nothing.\nType y to go on.\n"},
        {"y", "Scores: you 0, the computer 0.\nYou rolled 5 and 5. Turn total "
              "10, grand total 10. The computer has 0.\nRoll again? (y/n)\n"},
        {"n", "You hold and hand over the dice, banking 10. Score: 10.\nThe "
              "computer rolled 1 and 1. Two 1s: the computer loses its whole "
              "score.\nType y to go on.\n"},
        {"y", "Scores: you 10, the computer 0.\nYou rolled 6 and 6. Turn total "
              "12, grand total 22. The computer has 0.\nRoll again? (y/n)\n"}};
    sit_down("pig");
    script("24331314551166");
    assert_contains(shown(BLUE), "Welcome");
    assert_contains(shown(BLUE), "20 or more");
    assert_contains(type(BLUE, "n"), "Type y");
    for (size_t i = 0; i < COUNT_OF(DIALOGUE); i++)
        assert_string_equal(type(BLUE, DIALOGUE[i][0]), DIALOGUE[i][1]);
}

static void the_computer_hands_over_at_twenty_and_waits(void **state) {
    sit_down("pig");
    script("225555");
    type(BLUE, "y");
    assert_contains(type(BLUE, "hold"), "The computer holds");
    assert_string_equal(history(), "roll:2,2 hold roll:5,5 roll:5,5 hold");
    assert_int_equal(referee_due(), DUE_CONTINUE);
}

static void either_person_ends_a_wait_but_only_one_decides(void **state) {
    sit_down("pig");
    parlour_seat(2, "human");
    script("2233");
    type(RED, "y");
    assert_contains(type(RED, "y"), "not your turn");
    assert_contains(type(RED, "n"), "not your turn");
    assert_contains(type(BLUE, "roll:6,6"), "choose their own");
    type(BLUE, "n");
    assert_string_equal(history(), "roll:2,2 hold roll:3,3");
    assert_contains(shown(RED), "Roll again?");
    assert_lacks(shown(BLUE), "Roll again?");
}

static void two_computers_never_wait(void **state) {
    sit_down("pig-one-die");
    parlour_seat(1, "hold:10");
    referee_settle();
    assert_int_not_equal(parlour_result(), '-');
    assert_contains(shown(BLUE), "first to reach 100");
}

static void undo_never_changes_a_roll(void **state) {
    sit_down("pig");
    script("22");
    type(BLUE, "y");
    type(BLUE, "y");
    char *first = copy_string(history());
    type(BLUE, "undo");
    assert_string_equal(history(), "roll:2,2");
    type(BLUE, "y");
    assert_string_equal(history(), first);
    assert_contains(type(BLUE, "save game"), "game.parlour");
    type(BLUE, "open game");
    type(BLUE, "undo");
    type(BLUE, "y");
    assert_string_equal(history(), first);
    free(first);
}

static void real_dice_are_typed_and_can_be_mended(void **state) {
    sit_down("pig");
    dice_cup_use_real_dice(true);
    assert_contains(type(BLUE, "y"), "type the two faces");
    assert_contains(type(BLUE, "7 2"), "from 1 to 6");
    assert_contains(type(BLUE, "3"), "two faces");
    type(BLUE, "3 4");
    type(BLUE, "n");
    type(BLUE, "6,6");
    type(BLUE, "undo");
    type(BLUE, "15");
    assert_string_equal(history(), "roll:3,4 hold roll:1,5");
    assert_true(dice_cup_was_scripted(referee_record()));
}

static void a_hint_gives_the_odds(void **state) {
    sit_down("pig");
    script("5555");
    type(BLUE, "y");
    type(BLUE, "y");
    assert_contains(type(BLUE, "hint"), "roll. With best play on both sides, "
                                        "rolling wins 57.6%");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(the_dialogue_follows_the_specification),
        sitting_test(the_computer_hands_over_at_twenty_and_waits),
        sitting_test(either_person_ends_a_wait_but_only_one_decides),
        sitting_test(two_computers_never_wait),
        sitting_test(undo_never_changes_a_roll),
        sitting_test(real_dice_are_typed_and_can_be_mended),
        sitting_test(a_hint_gives_the_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
