/* Rules written in C: the basic game, and plug-ins both good and careless. */
#include "games.h"
#include "grid/file/load.h"
#include "grid/strategy.h"
#include "support/random_rules.h"
#include "support/testing.h"

static char verdict;

static char give_verdict(const parlour_position *position) {
    (void)position;
    return verdict;
}

/* A piece is dropped on any empty square, written as a move to itself. */
static bool validate_drop(const parlour_position *position, int player,
                          char col_from, char row_from, char col_to,
                          char row_to) {
    (void)player;
    return col_from == col_to && row_from == row_to &&
           parlour_position_get(position, col_to, row_to) == '.';
}

/* Column A earns another move. Column C is refused, too late. */
static bool make_drop(parlour_position *position, int player, char col_from,
                      char row_from, char col_to, char row_to) {
    (void)col_from, (void)row_from;
    parlour_position_set(position, col_to, row_to, "BR"[player - 1]);
    if (col_to != 'B')
        parlour_position_keep_turn(position);
    return col_to != 'C';
}

static const parlour_rules DROPS = {.version = PARLOUR_API_VERSION,
                                    .size = sizeof(parlour_rules),
                                    .name = "Drops",
                                    .start = "3/1X1 r",
                                    .has_won = give_verdict,
                                    .validate_move = validate_drop,
                                    .make_move = make_drop};

static GridGame drops;

static int start_drops(void **state) {
    verdict = '-';
    *state = rules_from_functions(&DROPS, NULL);
    const Position start = rules_start(*state);
    grid_game_start(&drops, *state, &start);
    return 0;
}

static int end_drops(void **state) {
    grid_game_free(&drops);
    rules_release(*state);
    return 0;
}

static void a_move_may_keep_the_turn_and_no_move_loses(void **state) {
    assert_null(rules_spec(*state));
    assert_string_equal(rules_about(*state), "");
    play_typed(&drops, "A1-A1");
    assert_string_equal(text_of(*state, grid_game_position(&drops)),
                        "R2/1X1 r");
    play_typed(&drops, "B1-B1 A2-A2");
    assert_string_equal(text_of(*state, grid_game_position(&drops)),
                        "RR1/BX1 b");
    assert_int_equal(drops.outcome.result, RESULT_RED);
    assert_int_equal(drops.outcome.ending, ENDING_STUCK);
}

static void a_half_made_move_is_no_move(void **state) {
    Position position = rules_start(*state);
    GridAction move = action_from("C1-C1");
    assert_int_equal(rules_count_actions(*state, &position), 3);
    assert_false(rules_allow(*state, &position, &move, NULL));
    rules_apply(*state, &position, move);
    assert_true(position_equal(&position, grid_game_position(&drops)));
}

static void only_known_verdicts_end_the_game(void **state) {
    (void)state;
    static const char VERDICTS[] = "-BRD?b\xff";
    for (size_t i = 0; i < sizeof VERDICTS; i++) {
        const Result result = i <= RESULT_DRAW ? (Result)i : RESULT_NONE;
        verdict = VERDICTS[i];
        play_typed(&drops, "B1-B1");
        assert_int_equal(drops.outcome.result, result);
        assert_int_equal(drops.outcome.ending,
                         result ? ENDING_HAS_WON : ENDING_NONE);
        assert_int_equal(grid_game_perft(&drops, 1), result ? 0 : 2);
        grid_game_undo(&drops);
    }
}

static void a_refusal_gives_the_likeliest_reason(void **state) {
    const Position position = position_from(*state, "RB1/1X1 r");
    GridAction move = action_from("A1-B1");
    Text why = {0};
    assert_false(rules_allow(*state, &position, &move, &why));
    assert_contains(text_string(&why),
                    "The rules of Drops do not allow A1-B1: B1 is occupied.");
    move = action_from("B1-C1");
    assert_false(rules_allow(*state, &position, &move, &why));
    assert_contains(text_string(&why), "not yours");
    text_free(&why);
}

static void positions_guard_their_squares(void **state) {
    Position position = rules_start(*state);
    assert_int_equal(parlour_position_columns(&position), 3);
    assert_int_equal(parlour_position_rows(&position), 2);
    assert_int_equal(parlour_position_player(&position), 2);
    assert_int_equal(parlour_position_get(&position, 'B', '2'), 'X');
    assert_int_equal(parlour_position_get(&position, 'D', '1'), '\0');
    assert_int_equal(parlour_position_get(&position, '\xff', '\0'), '\0');
    assert_false(parlour_position_set(&position, 'B', '2', 'R'));
    assert_false(parlour_position_set(&position, 'A', '3', 'R'));
    assert_false(parlour_position_set(&position, 'A', '1', 'X'));
    assert_true(position_equal(&position, grid_game_position(&drops)));
    assert_true(parlour_position_set(&position, 'A', '1', 'R'));
    assert_true(parlour_position_set(&position, 'A', '1', 'B'));
    assert_int_equal(position.pieces[RED], 0);
}

#define assert_unusable(member, value, reason)                                 \
    do {                                                                       \
        parlour_rules functions = DROPS;                                       \
        functions.member = (value);                                            \
        Text error = {0};                                                      \
        assert_null(rules_from_functions(&functions, &error));                 \
        assert_contains(text_string(&error), reason);                          \
        text_free(&error);                                                     \
    } while (0)

static void incomplete_functions_are_refused(void **state) {
    (void)state;
    assert_null(rules_from_functions(NULL, NULL));
    assert_unusable(version, PARLOUR_API_VERSION + 1, "newer Parlour");
    assert_unusable(version, 0, ".version");
    assert_unusable(size, 8, ".size");
    assert_unusable(name, NULL, ".name");
    assert_unusable(has_won, NULL, ".has_won");
    assert_unusable(validate_move, NULL, ".validate_move");
    assert_unusable(make_move, NULL, ".make_move");
    assert_unusable(start, "BB/RRR b", "Row 2");
    assert_unusable(start, "BB/RR b roll=2", "Remove 'roll=2'");
}

static void check_same_position(const Rules *functions, const GridGame *game,
                                size_t index) {
    const Position *position = &game->positions[index];
    for (Bitboard rest = position_area(position); rest;) {
        const Square from = take_square(&rest);
        assert_int_equal(rules_targets(functions, position, from),
                         rules_targets(game->rules, position, from));
    }
    Position after = *position;
    rules_apply(functions, &after, game->actions[index]);
    assert_int_equal(after.result, position[1].result);
    after.ending = position[1].ending;
    assert_true(position_equal(&after, &position[1]));
}

static void the_three_basic_functions_equal_the_empty_file(void **state) {
    (void)state;
    Rules *functions = rules_from_functions(&BASIC_RULES, NULL);
    Rules *file = rules_saying("");
    const Position start = rules_start(functions);
    assert_string_equal(text_of(file, &start),
                        "BBBBBBBB/BBBBBBBB/8/8/8/8/RRRRRRRR/RRRRRRRR b");
    assert_int_equal(perft_from(functions, "start", 3), 13376);
    GridGame game = {0};
    for (uint64_t seed = 0; seed < 10; seed++) {
        grid_game_start(&game, file, &start);
        play_at_random(&game, &(Random){seed}, SIZE_MAX);
        for (size_t i = 0; i < game.length; i++)
            check_same_position(functions, &game, i);
    }
    grid_game_free(&game);
    rules_release(file);
    rules_release(functions);
}

static void basic_asks_its_functions_about_typed_moves(void **state) {
    (void)state;
    Rules *basic = rules_basic();
    Rules *shipped = rules_saying(embedded_find(SHIPPED_RULES, "basic"));
    assert_string_equal(rules_name(basic), rules_name(shipped));
    assert_string_equal(rules_about(basic), rules_about(shipped));
    parlour_rules swapped = BASIC_RULES;
    swapped.has_won = give_verdict;
    swapped.validate_move = validate_drop;
    swapped.make_move = make_drop;
    basic->functions = &swapped;
    verdict = 'D';
    Position position = rules_start(basic);
    GridAction move = action_from("B4-B4");
    assert_true(rules_allow(basic, &position, &move, NULL));
    rules_apply(basic, &position, move);
    assert_int_equal(position_symbol(&position, move.to), 'B');
    assert_int_equal(position.result, RESULT_DRAW);
    rules_release(shipped);
    rules_release(basic);
}

static void the_side_that_moved_last_wins_a_tie(void **state) {
    (void)state;
    Rules *both[] = {rules_basic(), rules_saying("")};
    for (size_t i = 0; i < 2; i++) {
        const Position red_last = position_from(both[i], "R7/8/8/8/8/8/8/B7 b");
        const Position blue_last =
            position_from(both[i], "R7/8/8/8/8/8/8/B7 r");
        assert_int_equal(red_last.result, RESULT_RED);
        assert_int_equal(blue_last.result, RESULT_BLUE);
        assert_int_equal(blue_last.ending, ENDING_GOAL);
        rules_release(both[i]);
    }
}

#define drops_test(test)                                                       \
    cmocka_unit_test_setup_teardown(test, start_drops, end_drops)

int main(void) {
    const struct CMUnitTest tests[] = {
        drops_test(a_move_may_keep_the_turn_and_no_move_loses),
        drops_test(a_half_made_move_is_no_move),
        drops_test(only_known_verdicts_end_the_game),
        drops_test(a_refusal_gives_the_likeliest_reason),
        drops_test(positions_guard_their_squares),
        cmocka_unit_test(incomplete_functions_are_refused),
        cmocka_unit_test(the_three_basic_functions_equal_the_empty_file),
        cmocka_unit_test(basic_asks_its_functions_about_typed_moves),
        cmocka_unit_test(the_side_that_moved_last_wins_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
