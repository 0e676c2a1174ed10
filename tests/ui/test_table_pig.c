/* Pig on the table. */
#include "at_table.h"
#include "base/memory.h"
#include "referee/dice_cup.h"

#include <stdlib.h>

#define SCRIPT(...)                                                            \
    dice_cup_script((const uint8_t[]){__VA_ARGS__},                            \
                    sizeof((const uint8_t[]){__VA_ARGS__}))

static void a_turn_each(void **state) {
    (void)state;
    headless_start("pig");
    SCRIPT(2, 4, 3, 3, 6, 6, 5, 4);
    assert_shows("A 1 loses the turn's total, and two 1s");
    assert_shows("The computer holds as soon as its turn totals 20");
    click("Roll  (R)");
    pass_time(1);
    assert_shows("6 this turn");
    type_text(WINDOW_TABLE, "r");
    pass_time(1);
    assert_shows("Hold now and you have 12");
    click("Hold  (H)");
    pass_time(20);
    assert_shows("21 banked, for a score of 21");
    assert_shows("2+4 3+3 +12 6+6 5+4 +21");
    click("Continue  (R)");
    assert_int_equal(referee_record()->length, 7);
}

/* Returns all that the table and spectator say in the middle of a roll. */
static char *said_while_rolling(uint8_t first, uint8_t second) {
    Text said = {0};
    assert_true(referee_new("pig", NULL));
    play("roll:6,6 roll:6,6 roll:6,6 roll:6,6 roll:6,6 roll:6,6 roll:6,6 "
         "roll:3,3");
    await_text(WINDOW_TABLE, "Assumes best play");
    assert_true(referee_submit(
        (Action){.kind = ACTION_PIG, .side = BLUE, .pig = {{first, second}}},
        NULL));
    pass_time(0.8);
    assert_shows("Rolling");
    text_add(&said, window_text(WINDOW_TABLE));
    text_add(&said, window_text(WINDOW_SPECTATOR));
    return text_take(&said);
}

static void nothing_tells_a_roll_before_it_lands(void **state) {
    (void)state;
    static const uint8_t ROLLS[][2] = {{1, 1}, {1, 5}, {6, 6}};
    headless_start("pig");
    click("Coach");
    click("Spectator");
    draw_window(WINDOW_SPECTATOR);
    char *plain = said_while_rolling(2, 3);
    for (size_t i = 0; i < COUNT_OF(ROLLS); i++) {
        char *said = said_while_rolling(ROLLS[i][0], ROLLS[i][1]);
        assert_string_equal(said, plain);
        free(said);
    }
    free(plain);
    pass_time(1);
    assert_shows("You 102, Computer 0");
}

static void dice_settle_on_the_faces_rolled(void **state) {
    (void)state;
    headless_start("pig");
    SCRIPT(2, 6);
    click("Roll  (R)");
    pass_time(1);
    const Canvas *canvas = draw_window(WINDOW_TABLE);
    int faces = 0;
    for (size_t i = 0; i < canvas->mark_count; i++) {
        const DiePose *die = &canvas->marks[i].die;
        if (canvas->marks[i].kind != MARK_DIE)
            continue;
        assert_true(die->tumble == 0 && die->lift == 0);
        faces = faces * 10 + die->face;
    }
    assert_int_equal(faces, 26);
}

static void a_key_lands_the_dice_and_does_no_more(void **state) {
    (void)state;
    headless_start("pig-one-die");
    SCRIPT(4, 5);
    type_text(WINDOW_TABLE, "rr");
    assert_shows("4 this turn");
    assert_int_equal(count_marks(WINDOW_TABLE, MARK_DIE), 1);
    type_text(WINDOW_TABLE, "r");
    click_at(WINDOW_TABLE, (Point){300, 400});
    assert_shows("9 this turn");
}

static void other_keys_act_while_the_dice_roll(void **state) {
    (void)state;
    headless_start("pig");
    SCRIPT(4, 5, 2, 2);
    type_text(WINDOW_TABLE, "rc");
    assert_shows("9 this turn");
    assert_shows("COACH");
    type_text(WINDOW_TABLE, "rh");
    assert_shows("13 this turn");
}

static void a_click_on_roll_lands_the_dice_and_does_no_more(void **state) {
    (void)state;
    headless_start("pig");
    SCRIPT(4, 5, 2, 2);
    click("Roll  (R)");
    click("Roll  (R)");
    assert_shows("9 this turn");
    click("Roll  (R)");
    click("Hold  (H)");
    assert_shows("13 this turn");
}

static void the_ending_names_the_players_as_the_cards_do(void **state) {
    (void)state;
    headless_start("pig");
    play("roll:1,2 roll:6,6 roll:6,6 roll:6,6 roll:6,6 roll:6,6 roll:6,6 "
         "roll:6,6 roll:6,6 roll:6,6");
    assert_shows("The computer was first to reach 100");
    click("Play again");
    click("Resign");
    click("Give up this game");
    assert_shows("You resigned.");
    assert_hides("Blue");
}

static void the_computer_holds_at_any_total(void **state) {
    (void)state;
    headless_start("pig");
    click("Medium");
    click("Holds at…");
    type_text(WINDOW_TABLE, "0\n");
    assert_int_equal(referee_record()->seats[RED].amount, 20);
    press_key(WINDOW_TABLE, KEY_BACKSPACE);
    type_text(WINDOW_TABLE, "33\n");
    assert_shows("The computer holds as soon as its turn totals 33");
    click("Holds at 33");
    click("Holds at…");
    click("15");
    click("Seat this player");
    assert_int_equal(referee_record()->seats[RED].amount, 15);
}

static void two_people_are_named_by_colour(void **state) {
    (void)state;
    headless_start("pig");
    click("Medium");
    click("Person");
    play("roll:3,4 roll:1,2");
    assert_shows("Blue loses the turn and its 7 points");
    assert_shows("Red's turn");
    assert_shows("lost 7");
}

static void real_dice_are_entered_one_by_one(void **state) {
    (void)state;
    headless_start("pig");
    dice_cup_use_real_dice(true);
    click("Roll  (R)");
    click("6");
    click("Start again");
    type_text(WINDOW_TABLE, "3");
    click("5");
    assert_string_equal(last_action(), "roll:3,5");
}

static void the_coach_is_off_until_asked_for(void **state) {
    (void)state;
    headless_start("pig");
    play("roll:5,5 roll:5,5");
    assert_hides("COACH");
    type_text(WINDOW_TABLE, "c");
    await_text(WINDOW_TABLE, "Assumes best play");
    assert_shows("Roll wins 57.6% Hold wins 57.6%");
    play("roll:5,5");
    assert_int_equal(find_text(WINDOW_TABLE, "Hold")->face, FACE_BOLD);
}

static void choose_goal(const char *typed) {
    click_game_item("Goal for a new game…");
    type_text(WINDOW_TABLE, typed);
}

static void the_coach_reviews_a_finished_game(void **state) {
    (void)state;
    headless_start("pig");
    choose_goal("20\n");
    play("roll:2,2 hold roll:1,2 roll:6,6 roll:6,6");
    click("Review");
    await_text(WINDOW_TABLE, "COSTLIEST");
    assert_shows("Luck (the dice) +");
    assert_shows("Skill (the choices) −");
    click("You held at 4");
    assert_shows("Looking back Step 1 of 5");
}

static void the_goal_has_limits(void **state) {
    (void)state;
    headless_start("pig");
    choose_goal("1\n");
    assert_int_equal(referee_record()->game.pig.goal, 100);
    type_text(WINDOW_TABLE, "000\nc");
    assert_shows("First to 1000 wins");
    assert_shows("Knows only goals up to 200");
}

static void the_tally_counts_each_players_faces(void **state) {
    (void)state;
    headless_start("pig");
    play("roll:6,6 roll:6,2 hold roll:1,3");
    click("Dice");
    assert_shows("Seed ");
    assert_shows(
        "You: 4 dice 0.7 of each expected 0 1s 1 2s 0 3s 0 4s 0 5s 3 6s");
    assert_shows("Computer: 2 dice 0.3 of each expected 1 1s 0 2s 1 3s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        headless_test(a_turn_each),
        headless_test(nothing_tells_a_roll_before_it_lands),
        headless_test(dice_settle_on_the_faces_rolled),
        headless_test(a_key_lands_the_dice_and_does_no_more),
        headless_test(other_keys_act_while_the_dice_roll),
        headless_test(a_click_on_roll_lands_the_dice_and_does_no_more),
        headless_test(the_ending_names_the_players_as_the_cards_do),
        headless_test(the_computer_holds_at_any_total),
        headless_test(two_people_are_named_by_colour),
        headless_test(real_dice_are_entered_one_by_one),
        headless_test(the_coach_is_off_until_asked_for),
        headless_test(the_coach_reviews_a_finished_game),
        headless_test(the_goal_has_limits),
        headless_test(the_tally_counts_each_players_faces),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
