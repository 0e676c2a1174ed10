#include "ai/grid/learn/self_play.h"

#include "ai/grid/candidates.h"
#include "grid/traits.h"

#include <limits.h>

enum {
    MOST_TRIED = 96,
    SURE_WIN = 20 * VALUE_UNIT,
    /* A game opens with up to one random action for so many squares. */
    SQUARES_AN_OPENING_ACTION = 6,
    CIRCLING_OCCURRENCES = 3
};

/* Shares: of actions that are random; of games that are thinned out; of pieces
 * that those lose, at most; and by which the sides' losses differ. */
static const double EXPLORING = 0.06, THINNED = 0.5, MOST_THINNING = 0.7,
                    SKEW = 0.3;

static const float LAMBDA = 0.75F, DISCOUNT = 0.998F, PIECES_WORTH = 0.4F;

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
} SelfPlayer;

static float blue_points(Result result) {
    return result == RESULT_DRAW ? 0.5F : (float)(result == RESULT_BLUE);
}

static void list_actions(SelfPlayer *player, const Position *position,
                         GridActionList *list) {
    rules_actions(player->rules, position, list);
    player->work += rules_listing_cost(player->rules) * 100;
}

static void act_at_random(SelfPlayer *player) {
    const GridActionList *list = &player->actions;
    rules_apply(
        player->rules, &player->position,
        list->actions[random_below(&player->random, (uint32_t)list->count)]);
}

/* Good play keeps the armies level, so it would never show what a piece is
 * worth, nor how to finish a game that is won. */
static void thin_out(SelfPlayer *player) {
    Position thinned = player->position;
    const double share = random_fraction(&player->random) * MOST_THINNING;
    for (Side side = BLUE; side <= RED; side++) {
        const double own_share =
            share + (random_fraction(&player->random) - 0.5) * SKEW;
        for (Bitboard rest = thinned.pieces[side]; rest;) {
            const Square square = take_square(&rest);
            if (random_fraction(&player->random) < own_share)
                position_clear(&thinned, square);
        }
    }
    thinned = rules_set_up(player->rules, &thinned);
    if (!is_over(rules_judge(player->rules, &thinned, NULL)))
        player->position = thinned;
}

static void open_game(SelfPlayer *player) {
    const RuleSpec *spec = rules_spec(player->rules);
    Position *position = &player->position;
    *position = rules_start(player->rules);
    if (spec && spec_has_captures(spec) &&
        random_fraction(&player->random) < THINNED)
        thin_out(player);
    const uint32_t longest = 2 + (uint32_t)(position->columns * position->rows /
                                            SQUARES_AN_OPENING_ACTION);
    for (uint32_t left = random_below(&player->random, longest + 1); left;
         left--) {
        list_actions(player, position, &player->actions);
        if (player->actions.count)
            act_at_random(player);
    }
}

static int value_for(SelfPlayer *player, Side side, const Position *position) {
    if (position->result)
        return position->result == RESULT_DRAW     ? 0
               : position->result == win_for(side) ? SURE_WIN
                                                   : -SURE_WIN;
    player->work += player->appraiser.evaluator->cost;
    const int value = appraise(&player->appraiser, position);
    return position->mover == side ? value : -value;
}

/* Returns `value`, or less if the opponent can capture and leave `side` with
 * less. Where kinds differ in worth, games would otherwise be decided by pieces
 * that are simply given away. */
static int after_captures(SelfPlayer *player, Side side,
                          const Position *position, int value) {
    GridActionList replies;
    if (position->mover == side)
        return value;
    list_actions(player, position, &replies);
    for (size_t i = 0; i < replies.count; i++) {
        const GridAction reply = replies.actions[i];
        if (reply.kind != GRID_MOVE ||
            !has_square(position->pieces[side], reply.to))
            continue;
        Position after = *position;
        rules_apply(player->rules, &after, reply);
        const int left = value_for(player, side, &after);
        value = left < value ? left : value;
    }
    return value;
}

static float blue_chance(Side side, int value) {
    return odds_chance((float)(side == BLUE ? value : -value) / VALUE_UNIT);
}

/* Makes one of the listed actions: nearly always the one that looks best. */
static Opinion act(SelfPlayer *player) {
    GridActionList *list = &player->actions;
    const Side mover = position_mover(&player->position);
    if (list->actions[0].kind == GRID_ROLL) {
        act_at_random(player);
        const int value = value_for(player, mover, &player->position);
        return (Opinion){blue_chance(mover, value), false};
    }
    if (list->count > MOST_TRIED)
        shuffle_actions(list, &player->random);
    const bool trades =
        player->appraiser.evaluator->patterns->tallies.kind_count > 1;
    Position best = player->position;
    int best_value = INT_MIN;
    for (size_t i = 0; i < list->count && i < MOST_TRIED; i++) {
        Position after = player->position;
        rules_apply(player->rules, &after, list->actions[i]);
        int value = value_for(player, mover, &after);
        if (value > best_value && trades)
            value = after_captures(player, mover, &after, value);
        if (value > best_value) {
            best_value = value;
            best = after;
        }
    }
    const bool explores =
        list->count > 1 && random_fraction(&player->random) < EXPLORING;
    if (explores)
        act_at_random(player);
    else
        player->position = best;
    return (Opinion){blue_chance(mover, best_value), explores};
}

/* Each position is told a blend of all later opinions and the result, as far as
 * the next action that was not the best: TD(lambda). A little is lost at each
 * step, so that a quick win is better than a slow one. */
static void assign_points(Practice *practice, const Opinion *opinions,
                          float blue) {
    for (size_t i = practice->count; i-- > 0;) {
        if (i + 1 < practice->count)
            blue = opinions[i].explored
                       ? opinions[i].best
                       : LAMBDA * blue + (1 - LAMBDA) * opinions[i].best;
        blue = 0.5F + DISCOUNT * (blue - 0.5F);
        Example *example = &practice->examples[i];
        example->points = example->position.mover == BLUE ? blue : 1 - blue;
    }
}

/* A game that goes round in circles is nearly a draw. But a better player could
 * do something with more pieces, so they count a little. */
static float circling_points(const SelfPlayer *player) {
    const RuleSpec *spec = rules_spec(player->rules);
    const Position start = rules_start(player->rules);
    float shares[SIDE_COUNT];
    for (Side side = BLUE; side <= RED; side++)
        shares[side] =
            (float)(count_squares(player->position.pieces[side]) + 1) /
            (float)(count_squares(start.pieces[side]) + 1);
    if (!spec || !spec_has_captures(spec) || spec->end.stuck == STUCK_WIN)
        return blue_points(RESULT_DRAW);
    return 0.5F + PIECES_WORTH * (shares[BLUE] - shares[RED]) /
                      (shares[BLUE] + shares[RED]);
}

/* Returns Blue's points, or for a game that is cut short, their estimate. */
static float play_on(SelfPlayer *player, Practice *practice,
                     Opinion *opinions) {
    const Position *position = &player->position;
    for (size_t length = 0;; length++) {
        practice->examples[length].position = *position;
        practice->count = length + 1;
        list_actions(player, position, &player->actions);
        if (!player->actions.count)
            return blue_points(
                rules_judge(player->rules, position, NULL).result);
        if (past_push(&player->past, position) >= CIRCLING_OCCURRENCES)
            return circling_points(player);
        if (length == LONGEST_PRACTICE)
            return (opinions[length - 1].best + circling_points(player)) / 2;
        opinions[length] = act(player);
    }
}

void self_play(const Rules *rules, const Evaluator *evaluator, Random random,
               Practice *practice) {
    SelfPlayer player = {.rules = rules, .random = random};
    appraiser_start(&player.appraiser, evaluator);
    Opinion opinions[LONGEST_PRACTICE];
    open_game(&player);
    assign_points(practice, opinions, play_on(&player, practice, opinions));
    practice->work = player.work;
    past_free(&player.past);
}
