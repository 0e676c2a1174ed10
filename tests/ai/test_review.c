/* Whatever the coach says of a grid game must be true. */
#include "ai/grid/review_words.h"
#include "base/memory.h"
#include "bout.h"
#include "brute_force.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "support/random_rules.h"
#include "support/testing.h"

enum { RULE_SETS = 80, MOST_ACTIONS = 24, SEARCHED_GAMES = 20 };

#define SMALL_RACE "extends = breakthrough\n[board]\nBBB\n...\n...\nRRR\n"

static Position after_action(const Rules *rules, Position position,
                             GridAction action) {
    rules_apply(rules, &position, action);
    return position;
}

static Position given_to(const Rules *rules, Position position, Side side) {
    position.mover = (uint8_t)side;
    return rules_set_up(rules, &position);
}

/* Tells whether the mover's turn can win, or with a `victim`, can take it. */
static bool turn_can(const Rules *rules, Position position, Square victim);

static bool action_can(const Rules *rules, Position position, GridAction action,
                       Square victim) {
    const Position after = after_action(rules, position, action);
    const Result result = rules_judge(rules, &after, NULL).result;
    const Side side = position_mover(&position);
    if (victim == NO_SQUARE ? result == win_for(side)
                            : !has_square(after.pieces[!side], victim))
        return true;
    return !result && after.mover == side && turn_can(rules, after, victim);
}

static bool turn_can(const Rules *rules, Position position, Square victim) {
    GridActionList list;
    rules_actions(rules, &position, &list);
    for (size_t i = 0; i < list.count; i++)
        if (action_can(rules, position, list.actions[i], victim))
            return true;
    return false;
}

static bool threatens(const Rules *rules, Position position, Side side,
                      GridAction action) {
    position = given_to(rules, position, side);
    return (action.kind == GRID_ROLL ||
            rules_complete(rules, &position, &action)) &&
           action_can(rules, position, action, NO_SQUARE);
}

static bool attacks(const Rules *rules, Position position, Side side,
                    Square victim) {
    return has_square(position.pieces[!side], victim) &&
           turn_can(rules, given_to(rules, position, side), victim);
}

static bool is_within(Square square, Bitboard goals, int reach) {
    while (goals) {
        const Square goal = take_square(&goals);
        if (abs(column_of(goal) - column_of(square)) <= reach &&
            abs(row_of(goal) - row_of(square)) <= reach)
            return true;
    }
    return false;
}

static bool can_take(const Rules *rules, Position position) {
    for (Bitboard rest = position.pieces[!position.mover]; rest;)
        if (turn_can(rules, position, take_square(&rest)))
            return true;
    return false;
}

static bool is_true_of_replies(const Rules *rules, Position after,
                               const Reason *reason) {
    const size_t replies = rules_count_actions(rules, &after);
    if (reason->kind == REASON_SAFE) /* a push empties a square too */
        return !can_take(rules, after) ||
               spec_sorts(rules_spec(rules)) & SORT_PUSH;
    if (reason->kind == REASON_OFFERS)
        return replies == 1 &&
               can_take(rules, after_action(rules, after, reason->actions[0]));
    return reason->kind == REASON_CRAMPS ? replies == reason->count
                                         : reason->kind == REASON_CHANCES;
}

static bool is_true(const Rules *rules, Position before, const Reason *reason) {
    const GridAction action = reason->advice.action;
    const Position after = after_action(rules, before, action);
    const Side side = reason->side, enemy = other_side(side);
    const Square piece = reason->squares[0];
    const Bitboard goals = rules_spec(rules)->end.goals[side];
    switch (reason->kind) {
    case REASON_WINS:
        return rules_judge(rules, &after, NULL).result == win_for(side);
    case REASON_ONLY_ACTION:
        return rules_count_actions(rules, &before) == 1;
    case REASON_STOPS_THREAT:
        return threatens(rules, before, enemy, reason->actions[0]) &&
               !turn_can(rules, after, NO_SQUARE);
    case REASON_CAPTURES:
        return count_squares(after.pieces[enemy]) + (int)reason->count ==
               count_squares(before.pieces[enemy]);
    case REASON_CROWNS:
        return rules_effect(rules, &before, action).new_kind == reason->count;
    case REASON_THREATENS:
        return threatens(rules, after, side, reason->actions[0]);
    case REASON_SAVES:
        return attacks(rules, before, enemy, piece) &&
               !turn_can(rules, after,
                         has_square(after.pieces[side], piece) ? piece
                                                               : action.to);
    case REASON_ATTACKS:
        return attacks(rules, after, side, piece) &&
               attacks(rules, after, side, reason->squares[reason->count - 1]);
    case REASON_NEARS_GOAL:
        return is_within(action.to, goals, (int)reason->count) &&
               !is_within(action.to, goals, (int)reason->count - 1);
    default:
        return is_true_of_replies(rules, after, reason);
    }
}

static void check_last_action(const GridGame *game, size_t *seen) {
    const GridAction action = game->actions[game->length - 1];
    const Position *before = &game->positions[game->length - 1];
    if (action.kind == GRID_ROLL)
        return;
    const Reason reason = reason_for(game->rules, before, (Advice){action});
    seen[reason.kind]++;
    if (!is_true(game->rules, *before, &reason))
        fail_msg("reason %d is false of %s", reason.kind,
                 grid_action_name(action).chars);
}

static void reasons_are_true_under_random_rules(void **state) {
    (void)state;
    static RuleSpec spec;
    size_t seen[REASON_COUNT] = {0};
    Random random = {14};
    GridGame game = {0};
    for (int i = 0; i < RULE_SETS; i++) {
        (i % 2 ? random_spec_2 : random_spec)(&random, &spec);
        Rules *rules =
            i % 16 ? rules_from_spec(&spec) : bout_rules("extends = checkers");
        const Position start = rules_start(rules);
        grid_game_start(&game, rules, &start);
        while (!is_over(game.outcome) && game.length < MOST_ACTIONS) {
            play_at_random(&game, &random, game.length + 1);
            check_last_action(&game, seen);
        }
        rules_release(rules);
    }
    grid_game_free(&game);
    for (ReasonKind kind = 0; kind < REASON_COUNT; kind++)
        if (kind != REASON_TWO_THREATS && kind != REASON_FORCES_WIN &&
            kind != REASON_ONLY_DEFENCE)
            assert_int_equal(seen[kind] > 0 ? kind : REASON_COUNT, kind);
}

static const unsigned *lengths_after(const Truth *truth, GridAction action) {
    size_t i = 0;
    while (!grid_action_equal(truth->actions.actions[i], action))
        i++;
    return truth->after[i];
}

static void check_advice(const Truth *truth, const Reason *reason) {
    const Advice *advice = &reason->advice;
    const Side side = reason->side, enemy = other_side(side);
    if (advice->proven == win_for(side))
        assert_true(lengths_after(truth, advice->action)[side] <
                    advice->length);
    if (advice->proven == win_for(enemy))
        assert_true(truth->lengths[enemy] < NO_FORCED_WIN);
    for (size_t i = 0; advice->others_lose && i < truth->actions.count; i++)
        assert_true(
            truth->after[i][enemy] < NO_FORCED_WIN ||
            grid_action_equal(truth->actions.actions[i], advice->action));
}

/* Plays `action`, and returns what the review makes of it. */
static Mistake review_next(Reviewer *reviewer, GridGame *game,
                           GridAction action) {
    const Outlook before = review_position(reviewer, game, LOOK_THOROUGH, NULL);
    grid_game_play(game, action);
    const Outlook after = review_position(reviewer, game, LOOK_THOROUGH, NULL);
    return review_action(reviewer, game, &before, &after, NULL);
}

/* Where all is known, just the actions that change the result are marked. */
static void hints_and_marks_agree_with_trying_everything(void **state) {
    (void)state;
    static const char *const GAMES[] = {
        SMALL_RACE, SMALL_RACE "[turn]\nmoves = 1, 2", "extends = tic-tac-toe"};
    static Truth truth;
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        Bout bout = bout_start_after(bout_rules(GAMES[i]), 1);
        Reviewer *reviewer = reviewer_create(bout.evaluator);
        for (int games = 0; games < SEARCHED_GAMES; games++) {
            bout_set_up(&bout, NULL);
            play_at_random(&bout.game, &bout.random, 3);
            if (is_over(bout.game.outcome))
                continue;
            brute_force(&bout.game, 100000, &truth);
            const Reason hint = review_hint(reviewer, &bout.game, NULL);
            check_advice(&truth, &hint);
            const size_t pick = (size_t)games % truth.actions.count;
            bool changes = false;
            for (Side side = BLUE; side <= RED; side++)
                changes |= (truth.lengths[side] < NO_FORCED_WIN) !=
                           (truth.after[pick][side] < NO_FORCED_WIN);
            const GridAction action = truth.actions.actions[pick];
            assert_int_equal(
                review_next(reviewer, &bout.game, action).kind != 0, changes);
        }
        reviewer_free(reviewer);
        bout_free(&bout);
    }
}

/* Checks what is said of `action`, or with NULL, of the hint. */
static void assert_told(const char *rules, const char *position,
                        const char *action, const char *expected) {
    Bout bout = bout_start_after(bout_rules(rules), 1);
    Reviewer *reviewer = reviewer_create(bout.evaluator);
    Text words = {0};
    bout_set_up(&bout, position);
    if (action) {
        bout_play(&bout, action);
        const GridAction played = bout.game.actions[0];
        grid_game_undo(&bout.game);
        const Mistake mistake = review_next(reviewer, &bout.game, played);
        if (mistake.kind)
            mistake_tell(bout.rules, &mistake, &words);
    } else {
        const Reason reason = review_hint(reviewer, &bout.game, NULL);
        reason_tell(bout.rules, &reason, &words);
    }
    assert_string_equal(text_string(&words), expected);
    text_free(&words);
    reviewer_free(reviewer);
    bout_free(&bout);
}

static void it_is_all_said_plainly(void **state) {
    (void)state;
    const char *race = "extends = breakthrough", *oxo = "extends = tic-tac-toe";
    assert_told(race, "8/8/8/8/8/B7/7R/8 b", NULL,
                "It wins within 2 moves, whatever Red does.");
    assert_told(race, "7B/8/8/8/8/B7/4R3/8 b", "H1-H2", "");
    assert_told(oxo, "BB1/1R1/3 r", NULL,
                "It blocks the square where Blue would win, and every other "
                "move loses.");
    assert_told(oxo, "BB1/1R1/3 r", "A3",
                "A3 loses: Blue can win with C1. Better was C1. It blocks the "
                "square where Blue would win, and every other move loses.");
    assert_told(oxo, "BB1/RR1/3 b", "A3",
                "A3 missed a win. Better was C1. It wins at once.");
    assert_told(oxo, "B2/1R1/R1B b", NULL,
                "It threatens to win in two ways, B1 and C2, and Red cannot "
                "stop both.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reasons_are_true_under_random_rules),
        cmocka_unit_test(hints_and_marks_agree_with_trying_everything),
        cmocka_unit_test(it_is_all_said_plainly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
