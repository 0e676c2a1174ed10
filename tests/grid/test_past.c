/* Counting repetitions, and taking actions back. */
#include "base/memory.h"
#include "games.h"
#include "support/testing.h"

enum { KINDS = 5000, PUSHES = 100000 };

/* Half of all pushes are of one position, which must not slow the others. */
static uint32_t draw_kind(Random *random) {
    return random_below(random, 2) ? 0 : random_below(random, KINDS);
}

static Position position_of_kind(uint32_t kind) {
    return (Position){
        .pieces = {kind / 2, 0}, .mover = kind % 2, .chain = NO_SQUARE};
}

static void counts_follow_pushes_and_pops(void **state) {
    (void)state;
    static uint32_t pushed[PUSHES];
    static unsigned counts[KINDS];
    Past past = {0};
    Random random = {1};
    while (past.count < PUSHES) {
        if (past.count && random_below(&random, 3) == 0) {
            past_pop(&past);
            counts[pushed[past.count]]--;
        }
        const uint32_t kind = draw_kind(&random);
        const Position position = position_of_kind(kind);
        assert_int_equal(past_occurrences(&past, &position), counts[kind]);
        pushed[past.count] = kind;
        assert_int_equal(past_push(&past, &position), ++counts[kind]);
    }
    past_clear(&past);
    Position position = position_of_kind(0);
    position.moves_made = 1;
    assert_int_equal(past_push(&past, &position), 0);
    assert_int_equal(past_occurrences(&past, &position), 0);
    past_free(&past);
}

static void undo_takes_back_a_repetition(void **state) {
    (void)state;
    Rules *rules = rules_saying("[end]\nrepetitions = 2");
    const Position start = rules_start(rules);
    GridGame game = {0};
    grid_game_start(&game, rules, &start);
    play_typed(&game, "A2-A3 A7-A6 A3-A2 A6-A7");
    assert_int_equal(game.outcome.ending, ENDING_REPETITIONS);
    assert_int_equal(grid_game_perft(&game, 1), 0);
    grid_game_undo(&game);
    assert_false(is_over(game.outcome));
    assert_int_equal(grid_game_perft(&game, 2),
                     (grid_game_perft(&game, 1) - 1) * 22);
    grid_game_free(&game);
    rules_release(rules);
}

static void kinds_walls_and_hands_tell_positions_apart(void **state) {
    (void)state;
    const Position plain = position_of_kind(2);
    Position others[2 * MAX_KINDS + SIDE_COUNT * MAX_KINDS];
    for (size_t i = 0; i < COUNT_OF(others); i++)
        others[i] = plain;
    for (unsigned i = 0; i < MAX_KINDS; i++) {
        position_set_kind(&others[i], 0, i);
        others[MAX_KINDS + i].walls = square_bit((Square)(i + 1));
        others[2 * MAX_KINDS + i].hands[BLUE][i] = 1;
        others[3 * MAX_KINDS + i].hands[RED][i] = 1;
    }
    Past past = {0};
    for (unsigned round = 1; round <= 2; round++)
        for (size_t i = 0; i < COUNT_OF(others); i++)
            assert_int_equal(past_push(&past, &others[i]), round);
    past_free(&past);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_follow_pushes_and_pops),
        cmocka_unit_test(kinds_walls_and_hands_tell_positions_apart),
        cmocka_unit_test(undo_takes_back_a_repetition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
