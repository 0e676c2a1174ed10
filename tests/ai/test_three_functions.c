/* The computer must play rules of which it can only ask questions. */
#include "bout.h"
#include "support/testing.h"

#include <stdlib.h>

static char piece_of(int player) {
    return player == 1 ? 'B' : 'R';
}

static char has_won(const parlour_position *position) {
    for (const char *col = "ABCD"; *col; col++) {
        if (parlour_position_get(position, *col, '5') == 'B')
            return 'B';
        if (parlour_position_get(position, *col, '1') == 'R')
            return 'R';
    }
    return '-';
}

/* A step forward onto an empty square, or aslant onto an enemy too. */
static bool validate_move(const parlour_position *position, int player,
                          char col_from, char row_from, char col_to,
                          char row_to) {
    if (row_to - row_from != (player == 1 ? 1 : -1) ||
        abs(col_to - col_from) > 1)
        return false;
    const char target = parlour_position_get(position, col_to, row_to);
    return parlour_position_get(position, col_from, row_from) ==
               piece_of(player) &&
           (target == '.' ||
            (col_to != col_from && target == piece_of(3 - player)));
}

static bool make_move(parlour_position *position, int player, char col_from,
                      char row_from, char col_to, char row_to) {
    return validate_move(position, player, col_from, row_from, col_to,
                         row_to) &&
           parlour_position_set(position, col_from, row_from, '.') &&
           parlour_position_set(position, col_to, row_to, piece_of(player));
}

static const parlour_rules RACE = {.version = PARLOUR_API_VERSION,
                                   .size = sizeof RACE,
                                   .name = "Race",
                                   .start = "BBBB/BBBB/4/RRRR/RRRR b",
                                   .has_won = has_won,
                                   .validate_move = validate_move,
                                   .make_move = make_move};

static void every_level_beats_random(void **state) {
    (void)state;
    const Player random = {PLAYER_RANDOM};
    Bout bout = bout_start_with(rules_from_functions(&RACE, NULL));
    assert_in_range(bout_count_wins(&bout, (Player){PLAYER_EASY}, random, 20),
                    18, 20);
    assert_int_equal(bout_count_wins(&bout, (Player){PLAYER_MEDIUM}, random, 6),
                     6);
    assert_int_equal(bout_count_wins(&bout, (Player){PLAYER_GUARD}, random, 2),
                     2);
    bout_free(&bout);
}

static void learning_beats_not_learning(void **state) {
    (void)state;
    Bout bout = bout_start_after(rules_from_functions(&RACE, NULL), 300000);
    assert_in_range(bout_count_wins_of_learning(&bout, 40), 30, 40);
    bout_free(&bout);
}

static void a_win_is_proven(void **state) {
    (void)state;
    Bout bout = bout_start_with(rules_from_functions(&RACE, NULL));
    bout_set_up(&bout, "4/B3/4/4/3R b");
    const Player hard = {PLAYER_HARD, 1};
    assert_int_equal(bout_choose(&bout, hard).proven, RESULT_BLUE);
    assert_int_equal(bout_finish(&bout, hard, hard, 100), RESULT_BLUE);
    assert_int_equal(bout.game.length, 5);
    bout_free(&bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_beats_random),
        cmocka_unit_test(learning_beats_not_learning),
        cmocka_unit_test(a_win_is_proven)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
