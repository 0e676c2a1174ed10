#include "ai/grid/search/ordering.h"

#include "base/memory.h"

#include <string.h>

enum {
    RANK_FAVOURITE = 1 << 30,
    RANK_PER_GAIN = 1 << 14,
    RANK_PER_STEP = 8,
    MOST_HISTORY = 8192
};

void ordering_reset(Ordering *ordering, const Rules *rules,
                    const Knowledge *knowledge) {
    ordering->rules = rules;
    ordering->knowledge = knowledge;
    memset(ordering->history, 0, sizeof ordering->history);
    for (size_t ply = 0; ply < MAX_PLY; ply++)
        ordering->pickers[ply].killer = (GridAction){0};
}

/* Counts the enemies that a move takes, and the pieces that it makes. Returns 0
 * if it takes none. */
static int gain_of(const Ordering *ordering, const Position *position,
                   GridAction move) {
    const Side side = position_mover(position), enemy = other_side(side);
    const Style style = ordering->knowledge->style;
    if (!ordering->knowledge->captures.beside_enemy &&
        (style == STYLE_CHASE || style == STYLE_BATTLE))
        return 1;
    Position after = *position;
    rules_apply(ordering->rules, &after, move);
    if (after.pieces[enemy] == position->pieces[enemy])
        return 0;
    const int taken = count_squares(position->pieces[enemy]) -
                      count_squares(after.pieces[enemy]);
    return taken + count_squares(after.pieces[side]) -
           count_squares(position->pieces[side]);
}

/* An enemy close to its goal is the one to take. */
static int32_t capture_rank(const Knowledge *knowledge, Side side,
                            GridAction move, int gain) {
    const int distance = knowledge->sides[other_side(side)].distances[move.to];
    return RANK_SHARP + gain * RANK_PER_GAIN - distance * RANK_PER_STEP;
}

static int32_t quiet_rank(const Ordering *ordering, const Picker *picker,
                          Side side, GridAction move) {
    const Knowledge *knowledge = ordering->knowledge;
    const int distance = knowledge->sides[side].distances[move.to];
    if (knowledge->is_race && distance <= 1)
        return RANK_SHARP + 1 - distance;
    if (grid_action_equal(move, picker->killer))
        return RANK_SHARP + 2;
    return ordering->history[side][move.from][move.to] -
           (distance + has_square(knowledge->rim, move.to)) * RANK_PER_STEP;
}

static Picker *start_picking(Ordering *ordering, const Position *position,
                             int ply) {
    Picker *picker = &ordering->pickers[ply];
    rules_actions(ordering->rules, position, &ordering->listed);
    if (ordering->listed.count > picker->capacity)
        picker->actions = reserve(picker->actions, &picker->capacity,
                                  ordering->listed.count, sizeof(RankedAction));
    picker->count = 0;
    return picker;
}

Picker *pick_among_all(Ordering *ordering, const Position *position, int ply,
                       const GridAction *favourite) {
    const Knowledge *knowledge = ordering->knowledge;
    const Side side = position_mover(position);
    const Bitboard spots =
        knowledge->is_blind ? 0 : capture_spots(knowledge, position);
    Picker *picker = start_picking(ordering, position, ply);
    for (size_t i = 0; i < ordering->listed.count; i++) {
        const GridAction action = ordering->listed.actions[i];
        int32_t rank = RANK_SHARP;
        if (favourite && grid_action_equal(action, *favourite)) {
            rank = RANK_FAVOURITE;
        } else if (action.kind == GRID_MOVE) {
            const int gain = has_square(spots, action.to)
                                 ? gain_of(ordering, position, action)
                                 : 0;
            rank = gain > 0 ? capture_rank(knowledge, side, action, gain)
                   : quiet_rank(ordering, picker, side, action);
        }
        picker->actions[picker->count++] = (RankedAction){action, rank};
    }
    return picker;
}

Picker *pick_among_captures(Ordering *ordering, const Position *position,
                            int ply) {
    const Knowledge *knowledge = ordering->knowledge;
    const Bitboard spots = capture_spots(knowledge, position);
    Picker *picker = start_picking(ordering, position, ply);
    for (size_t i = 0; i < ordering->listed.count; i++) {
        const GridAction action = ordering->listed.actions[i];
        if (action.kind != GRID_MOVE || !has_square(spots, action.to))
            continue;
        const int gain = gain_of(ordering, position, action);
        if (gain > 0)
            picker->actions[picker->count++] = (RankedAction){
                action, capture_rank(knowledge, position_mover(position),
                                     action, gain)};
    }
    return picker;
}

RankedAction pick_next(Picker *picker) {
    size_t best = 0;
    int32_t best_rank = picker->actions[0].rank;
    for (size_t i = 1; i < picker->count; i++) {
        const int32_t rank = picker->actions[i].rank;
        best = rank > best_rank ? i : best;
        best_rank = rank > best_rank ? rank : best_rank;
    }
    const RankedAction picked = picker->actions[best];
    picker->actions[best] = picker->actions[--picker->count];
    return picked;
}

void ordering_learn(Ordering *ordering, Side side, int ply, GridAction action,
                    int merit) {
    if (action.kind != GRID_MOVE)
        return;
    if (merit > 0)
        ordering->pickers[ply].killer = action;
    /* Old lessons fade as new ones come, which also keeps them in range. */
    int16_t *history = &ordering->history[side][action.from][action.to];
    *history =
        (int16_t)(*history + merit - *history * abs(merit) / MOST_HISTORY);
}

void ordering_free(Ordering *ordering) {
    for (size_t ply = 0; ply < MAX_PLY; ply++)
        free(ordering->pickers[ply].actions);
}
