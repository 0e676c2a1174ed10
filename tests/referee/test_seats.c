#include "sitting.h"

#include "grid/strategy.h"
#include "parlour/game.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        sitting_test(every_player_has_a_seat_in_each_game_it_plays),
        sitting_test(thought_is_dropped_when_its_seat_is_given_up),
        sitting_test(a_hint_is_dropped_when_the_game_moves_on),
        sitting_test(a_seated_computer_studies_whatever_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
