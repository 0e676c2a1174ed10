#include "sitting.h"

#include "grid/strategy.h"
#include "parlour/game.h"
#include "referee/coach/grid_coach.h"
#include "referee/console/consent.h"
#include "referee/dice_cup.h"

/* A player that is added to ai/player.h needs a seat before this passes. */
static void every_player_has_a_seat_in_each_game_it_plays(void **state) {
    static const char *const GAMES[] = {"dice-dash", "pig"};
    for (size_t game = 0; game < 2; game++)
        for (PlayerKind kind = PLAYER_RANDOM; kind <= PLAYER_OPTIMAL; kind++) {
            referee_close();
            parlour_new_game(GAMES[game]);
            dice_cup_script((const uint8_t[]){2, 2}, 2);
            if (!referee_seat(BLUE, (Player){kind, 5}, NULL))
                continue;
            referee_seat(RED, (Player){PLAYER_RANDOM, 0}, NULL);
            assert_true(referee_advance_waiting()); /* the opening roll */
            assert_true(referee_advance_waiting());
            assert_int_equal(referee_record()->length, 2);
            assert_int_equal(record_now(referee_record())->action.side, BLUE);
        }
}

static void thought_is_dropped_when_its_seat_is_given_up(void **state) {
    sit_down("breakthrough");
    parlour_seat(1, "time:86400000");
    assert_false(referee_advance());
    parlour_seat(1, "random");
    referee_settle();
    assert_int_equal(referee_record()->length, 1);
}

static void a_hint_is_dropped_when_the_game_moves_on(void **state) {
    sit_down("breakthrough");
    assert_true(referee_ask_hint(NULL));
    assert_true(referee_hint_is_pending());
    assert_lacks(type(BLUE, "A2-A3"), "Hint");
    assert_false(referee_hint_is_pending());
    assert_lacks(shown(RED), "Hint");
}

static _Thread_local bool is_referee;
static atomic_bool is_held_up;

/* Holds up every thread but the referee's, so that a study cannot end. */
static char has_won_when_let(const parlour_position *position) {
    while (!is_referee && is_held_up)
        clock_sleep(0.001);
    return BASIC_RULES.has_won(position);
}

/* To stop the study, the referee would wait here for ever. */
static void a_seated_computer_studies_whatever_is_played(void **state) {
    (void)state;
    static parlour_rules slow;
    slow = BASIC_RULES;
    slow.name = "Slow";
    slow.has_won = has_won_when_let;
    is_held_up = is_referee = true;
    assert_int_equal(parlour_define_rules(&slow), PARLOUR_OK);
    sit_down("Slow");
    double fraction;
    referee_poll();
    assert_false(referee_is_studying(&fraction));
    parlour_seat(2, "medium");
    referee_poll();
    assert_true(referee_is_studying(&fraction));
    assert_int_equal(parlour_play(1, "A2-A3"), PARLOUR_OK);
    assert_false(referee_advance());
    referee_seek(0);
    referee_poll();
    assert_true(referee_is_studying(&fraction));
    is_held_up = false;
    type(BLUE, "B2-B3");
    assert_int_equal(referee_record()->length, 2);
    assert_false(referee_is_studying(&fraction));
}

static void the_computers_console_thinks_and_never_prompts(void **state) {
    sit_down("breakthrough");
    parlour_seat(2, "medium");
    assert_lacks(type(BLUE, "A2-A3"), "I looked");
    assert_contains(shown(RED), "ahead and chose");
    assert_lacks(shown(RED), "Your move");
    assert_contains(type(RED, "H7-H6"), "makes its own moves. You play Blue");
    assert_lacks(type(RED, "plonk"), "Type a move");
    assert_int_equal(referee_record()->length, 2);
    parlour_new_game("pig");
    assert_lacks(shown(RED), "Type y");
}

static void the_computer_tells_what_it_favours_as_it_thinks(void **state) {
    sit_down("breakthrough");
    parlour_seat(1, "nodes:1000000000000");
    Text words = {0};
    while (!strstr(text_string(&words), "I favour")) {
        clock_sleep(0.005);
        referee_poll();
        text_truncate(&words, 0);
        assert_true(referee_tell_of_thought(BLUE, &words));
    }
    assert_contains(text_string(&words), " ahead (");
    assert_false(referee_tell_of_thought(RED, &words));
    text_free(&words);
}

static void start_at(const char *position) {
    Record record = record_start(&referee_record()->game, NULL, 1);
    assert_true(record_restart_from(&record, position, NULL));
    referee_new_from(&record.game, &record_now(&record)->state);
    record_free(&record);
}

static void the_computer_takes_only_a_draw_that_it_needs(void **state) {
    sit_down("breakthrough");
    parlour_seat(2, "easy");
    assert_contains(type(BLUE, "draw"), "declines the draw");
    assert_lacks(shown(RED), "accept");
    start_at("8/8/8/8/8/B7/7R/8 b");
    assert_true(consent_offer_draw(BLUE, NULL));
    assert_false(consent_answer(RED, true, NULL));
    assert_int_equal(consent_pending(&(Side){0}, NULL), REQUEST_NONE);
    referee_settle();
    assert_string_equal(history(), "draw");
    parlour_new_game("basic");
    parlour_seat(2, "human");
    for (int i = 0; i < 16; i++)
        parlour_play(1 + i % 2, (const char *[]){"A2-A3", "A7-A6", "A3-A2",
                                                 "A6-A7"}[i % 4]);
    parlour_seat(2, "easy");
    assert_contains(type(BLUE, "draw"), "accepts the draw");
}

static void an_example_does_not_unseat_the_computer(void **state) {
    sit_down("basic");
    parlour_seat(2, "easy");
    for (int i = 0; i < 3; i++) {
        Record example = record_start(&referee_record()->game, NULL, 1);
        record_play_text(&example, "A2-A3", NULL);
        referee_begin(&example, NULL);
        assert_int_equal(record_people(referee_record()), 2);
        if (i == 1)
            referee_branch(0);
        else
            referee_new(i ? "checkers" : NULL, NULL);
        assert_int_equal(referee_record()->seats[RED].kind, PLAYER_EASY);
    }
}

static void the_coach_reviews_the_game_and_follows_undo(void **state) {
    sit_down("tic-tac-toe");
    type(BLUE, "B2");
    type(RED, "B1");
    assert_contains(type(RED, "coach"),
                    "Blue can force a win.\nTurn 1, you: B1");
    assert_string_equal(shown(BLUE), "");
    assert_int_equal(grid_coach_mistake(2)->kind, MISTAKE_LOSES);
    referee_seek(1);
    type(RED, "A1");
    assert_null(grid_coach_mistake(2));
    assert_contains(type(BLUE, "coach"), "a draw. I found no clear mistake.");
    assert_int_equal(parlour_new_game("pig"), PARLOUR_OK);
    assert_contains(type(BLUE, "coach"), "you win 52.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(every_player_has_a_seat_in_each_game_it_plays),
        sitting_test(thought_is_dropped_when_its_seat_is_given_up),
        sitting_test(a_hint_is_dropped_when_the_game_moves_on),
        sitting_test(a_seated_computer_studies_whatever_is_played),
        sitting_test(the_computers_console_thinks_and_never_prompts),
        sitting_test(the_computer_tells_what_it_favours_as_it_thinks),
        sitting_test(the_computer_takes_only_a_draw_that_it_needs),
        sitting_test(an_example_does_not_unseat_the_computer),
        sitting_test(the_coach_reviews_the_game_and_follows_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
