#include "base/memory.h"
#include "bout.h"
#include "grid/notation.h"
#include "support/testing.h"

#include <stdlib.h>

#define SMALL_RACE "[board]\nBBBB\n....\n....\nRRRR\n"
#define FORWARD "[move]\ndirections = forward, forward-diagonal\n"

/* Games that must end, and whose last few actions are quick to try in full. */
static const char *const SMALL_GAMES[] = {
    "extends = breakthrough\n" SMALL_RACE,
    "extends = breakthrough\n[board]\nBBB\n...\n...\n...\nRRR\n[turn]\nmoves = "
    "1, 2",
    "extends = breakthrough\n[board]\nBB.\n...\n...\n...\n.RR\n"
    "[turn]\nmoves = die\ndie = 2",
    "extends = breakthrough\n" SMALL_RACE "[end]\ngoal-pieces = 2",
    SMALL_RACE FORWARD "captures = flanked\n[turn]\nmust-capture = yes",
    SMALL_RACE FORWARD "[move leap]\ndistance = 2\nover = enemy\n"
                       "captures = jumped\n[turn]\nchain = optional",
    SMALL_RACE FORWARD "[end]\ngoal-pieces = 2\nstuck = draw",
    "extends = clobber\n[board]\nBRBR\nRBRB\nBRBR",
    "extends = clobber\n[board]\nBRBR\nRBRB\nBRBR\n[end]\nstuck = win"};

/* The plainest possible search, to check the clever one by. */
static bool can_force_win(const Rules *rules, const Position *position,
                          Side side) {
    const Outcome outcome = rules_judge(rules, position, NULL);
    if (is_over(outcome))
        return outcome.result == win_for(side);
    GridActionList list;
    rules_actions(rules, position, &list);
    const bool chooses =
        position->mover == side && list.actions[0].kind != GRID_ROLL;
    for (size_t i = 0; i < list.count; i++) {
        Position after = *position;
        rules_apply(rules, &after, list.actions[i]);
        if (can_force_win(rules, &after, side) == chooses)
            return chooses;
    }
    return !chooses;
}

static void check_claim(Bout *bout, Choice choice) {
    const Position *position = grid_game_position(&bout->game);
    if (choice.proven != RESULT_BLUE && choice.proven != RESULT_RED)
        return;
    Position after = *position;
    rules_apply(bout->rules, &after, choice.action);
    assert_true(can_force_win(bout->rules, position, winner_of(choice.proven)));
    assert_true(can_force_win(bout->rules, &after, winner_of(choice.proven)));
}

static void check_against_plain_search(Bout *bout) {
    const Position *position = grid_game_position(&bout->game);
    const Result truth =
        can_force_win(bout->rules, position, BLUE)  ? RESULT_BLUE
        : can_force_win(bout->rules, position, RED) ? RESULT_RED
                                                    : RESULT_NONE;
    const Choice solved = bout_choose(bout, (Player){PLAYER_HARD, 500});
    if (truth == win_for(position_mover(position)) &&
        solved.action.kind != GRID_ROLL)
        assert_int_equal(solved.proven, truth);
    check_claim(bout, solved);
    for (uint64_t nodes = 10; nodes < 2000; nodes *= 3)
        check_claim(bout, bout_choose(bout, (Player){PLAYER_NODES, nodes}));
}

static void proofs_agree_with_trying_everything(void **state) {
    (void)state;
    const Player random = {PLAYER_RANDOM};
    for (size_t i = 0; i < COUNT_OF(SMALL_GAMES); i++) {
        Bout bout = bout_start(SMALL_GAMES[i]);
        for (size_t round = 0; round < 16; round++) {
            bout_set_up(&bout, NULL);
            if (bout_finish(&bout, random, random, 3 + round % 4) ==
                RESULT_NONE)
                check_against_plain_search(&bout);
        }
        bout_free(&bout);
    }
}

/* A microsecond is next to no search, so the rest is the solver's doing. */
static const Player SOLVING = {PLAYER_HARD, 1};

static void hard_never_gives_up_a_cheap_draw(void **state) {
    (void)state;
    Bout bout = bout_start("extends = tic-tac-toe");
    assert_int_equal(
        bout_count_wins(&bout, (Player){PLAYER_MEDIUM}, SOLVING, 10), 0);
    bout_free(&bout);
}

static void a_win_is_proven_where_pieces_can_go_back(void **state) {
    (void)state;
    Bout bout = bout_start("[board]\nB.....\n......\n......\n......\n.....R");
    assert_int_equal(bout_choose(&bout, SOLVING).proven, RESULT_BLUE);
    assert_int_equal(bout_finish(&bout, SOLVING, SOLVING, 100), RESULT_BLUE);
    assert_int_equal(bout.game.length, 7);
    bout_free(&bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proofs_agree_with_trying_everything),
        cmocka_unit_test(hard_never_gives_up_a_cheap_draw),
        cmocka_unit_test(a_win_is_proven_where_pieces_can_go_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
