#include "ai/grid/learn/self_play.h"

#include "ai/grid/candidates.h"
#include "grid/traits.h"

#include <limits.h>

enum { MOST_TRIED = 96, SURE_WIN = 20 * VALUE_UNIT };

/* What the player thought of one position, in Blue's points. */
typedef struct {
    float best;    /* after the action that it liked most */
    bool explored; /* it made another */
} Opinion;

typedef struct {
    const Rules *rules;
    Random random;
    Appraiser appraiser;
    Position position;
    Past past;
    uint64_t work;
    GridActionList actions;
} Session;

static float blue_points(Result result) {
    return result == RESULT_DRAW ? 0.5F : (float)(result == RESULT_BLUE);
}

static void list_actions(Session *session) {
    rules_actions(session->rules, &session->position, &session->actions);
    session->work += rules_listing_cost(session->rules);
}

static void act_at_random(Session *session) {
    const GridActionList *list = &session->actions;
    rules_apply(
        session->rules, &session->position,
        list->actions[random_below(&session->random, (uint32_t)list->count)]);
}

/* Good play keeps the armies level, so it would never show what a piece is
 * worth, nor how to finish a game that is won. */
static void thin_out(Session *session) {
    Position thinned = session->position;
    const Bitboard all = thinned.pieces[BLUE] | thinned.pieces[RED];
    const uint32_t share = random_below(&session->random, (uint32_t)50);
    for (Bitboard rest = all; rest;) {
        const Square square = take_square(&rest);
        if (random_below(&session->random, 100) < share)
            position_clear(&thinned, square);
    }
    thinned = rules_set_up(session->rules, &thinned);
    if (!is_over(rules_judge(session->rules, &thinned, NULL)))
        session->position = thinned;
}

static void open_game(Session *session) {
    const RuleSpec *spec = rules_spec(session->rules);
    Position *position = &session->position;
    *position = rules_start(session->rules);
    if (spec && spec_has_captures(spec) &&
        random_fraction(&session->random) < 0.5)
        thin_out(session);
    const uint32_t longest =
        2 + (uint32_t)(position->columns * position->rows / 6);
    for (uint32_t left = random_below(&session->random, longest + 1); left;
         left--) {
        list_actions(session);
        if (session->actions.count)
            act_at_random(session);
    }
}

static int value_for(Session *session, Side side, const Position *position) {
    if (position->result)
        return position->result == RESULT_DRAW     ? 0
               : position->result == win_for(side) ? SURE_WIN
                                                   : -SURE_WIN;
    const int value = appraise(&session->appraiser, position);
    return position->mover == side ? value : -value;
}

static float blue_chance(Side side, int value) {
    return odds_chance((float)(side == BLUE ? value : -value) / VALUE_UNIT);
}

/* Makes one of the listed actions: nearly always the one that looks best. */
static Opinion act(Session *session) {
    GridActionList *list = &session->actions;
    const Side mover = position_mover(&session->position);
    if (list->actions[0].kind == GRID_ROLL) {
        act_at_random(session);
        const int value = value_for(session, mover, &session->position);
        return (Opinion){blue_chance(mover, value), false};
    }
    if (list->count > MOST_TRIED)
        shuffle_actions(list, &session->random);
    Position best = session->position;
    int best_value = INT_MIN;
    for (size_t i = 0; i < list->count && i < MOST_TRIED;
         i++, session->work++) {
        Position after = session->position;
        rules_apply(session->rules, &after, list->actions[i]);
        const int value = value_for(session, mover, &after);
        if (value > best_value) {
            best_value = value;
            best = after;
        }
    }
    const bool explores =
        list->count > 1 && random_fraction(&session->random) < 0.06;
    if (explores)
        act_at_random(session);
    else
        session->position = best;
    return (Opinion){blue_chance(mover, best_value), explores};
}

/* Each position is told a blend of all later opinions and the result, as far as
 * the next action that was not the best: TD(lambda). A little is lost at each
 * step, so that a quick win is better than a slow one. */
static void assign_points(Practice *practice, const Opinion *opinions,
                          float blue) {
    const float lambda = (float)0.75, keep = (float)0.997;
    for (size_t i = practice->count; i-- > 0;) {
        if (i + 1 < practice->count)
            blue = opinions[i].explored
                       ? opinions[i].best
                       : lambda * blue + (1 - lambda) * opinions[i].best;
        blue = 0.5F + keep * (blue - 0.5F);
        Example *example = &practice->examples[i];
        example->points = example->position.mover == BLUE ? blue : 1 - blue;
    }
}

/* Returns Blue's points, or for a game that is cut short, their estimate. */
static float play_on(Session *session, Practice *practice, Opinion *opinions) {
    const Position *position = &session->position;
    for (size_t length = 0;; length++) {
        practice->examples[length].position = *position;
        practice->count = length + 1;
        list_actions(session);
        if (!session->actions.count)
            return blue_points(
                rules_judge(session->rules, position, NULL).result);
        if (past_push(&session->past, position) >= 3) {
            return blue_points(RESULT_DRAW);
        }
        if (length == LONGEST_PRACTICE)
            return opinions[length - 1].best;
        opinions[length] = act(session);
    }
}

void self_play(const Rules *rules, const Evaluator *evaluator, Random random,
               Practice *practice) {
    Session session;
    session.rules = rules;
    session.random = random;
    session.past = (Past){0};
    session.work = 0;
    appraiser_start(&session.appraiser, evaluator);
    Opinion opinions[LONGEST_PRACTICE];
    open_game(&session);
    assign_points(practice, opinions, play_on(&session, practice, opinions));
    practice->work = session.work;
    past_free(&session.past);
}
