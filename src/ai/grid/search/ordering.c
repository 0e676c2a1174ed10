#include "ai/grid/search/ordering.h"

#include "base/memory.h"

#include <string.h>

enum {
    RANK_FAVOURITE = 1 << 30,
    RANK_PER_GAIN = 1 << 14,
    RANK_PER_STEP = 8,
    HISTORY_A_CAPTURE_RANK = 64,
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
    const CaptureSpots spots = ordering->knowledge->captures;
    if (!spots.beside_enemy && !spots.by_pushing)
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

/* What ranking the moves of one position needs to know. */
typedef struct {
    const Ordering *ordering;
    const Position *position;
    Side side;
    Bitboard capture_spots;
    Bitboard empty, attacked;
    Reach support;
    GridAction killer;
} Ranker;

static int history_of(const Ranker *ranker, GridAction move) {
    return ranker->ordering->history[ranker->side][move.from][move.to];
}

/* Returns 0 unless the move captures. An enemy close to its goal is the one to
 * take. */
static int32_t capture_rank(const Ranker *ranker, GridAction move) {
    const int gain = has_square(ranker->capture_spots, move.to)
                         ? gain_of(ranker->ordering, ranker->position, move)
                         : 0;
    if (gain <= 0)
        return 0;
    const SideKnowledge *enemy =
        &ranker->ordering->knowledge->sides[other_side(ranker->side)];
    return RANK_SHARP + gain * RANK_PER_GAIN -
           enemy->distances[move.to] * RANK_PER_GAIN / (4 * FAR_AWAY) +
           history_of(ranker, move) / HISTORY_A_CAPTURE_RANK;
}

/* Tells whether the piece could be taken for nothing where it lands. */
static bool hangs(const Ranker *ranker, GridAction move) {
    if (!has_square(ranker->attacked & ~ranker->support.twice, move.to))
        return false;
    const MoveSketch *strikes =
        &ranker->ordering->knowledge->sides[ranker->side].strikes;
    const Bitboard by_itself =
        sketch_reach(strikes, square_bit(move.from), ranker->empty).once;
    return !has_square(ranker->support.once & ~by_itself, move.to);
}

static int32_t quiet_rank(const Ranker *ranker, GridAction move) {
    const Knowledge *knowledge = ranker->ordering->knowledge;
    const int distance = knowledge->sides[ranker->side].distances[move.to];
    if (grid_action_equal(move, ranker->killer))
        return RANK_SHARP + 1;
    if (distance > 0 && hangs(ranker, move))
        return history_of(ranker, move) - MOST_HISTORY / 2;
    if (knowledge->is_race && distance <= 1)
        return RANK_SHARP + 2 * (distance == 0);
    return history_of(ranker, move) -
           (distance + has_square(knowledge->rim, move.to)) * RANK_PER_STEP;
}

static Ranker ranker_for(const Ordering *ordering, const Position *position) {
    const Knowledge *knowledge = ordering->knowledge;
    return (Ranker){.ordering = ordering,
                    .position = position,
                    .side = position_mover(position),
                    .capture_spots = knowledge->is_blind
                                         ? 0
                                         : capture_spots(knowledge, position)};
}

/* Within a turn the enemy cannot answer, so only its last move can hang. */
static void note_attacks(Ranker *ranker) {
    const Knowledge *knowledge = ranker->ordering->knowledge;
    const Position *position = ranker->position;
    const Side enemy = other_side(ranker->side);
    if (moves_left(knowledge, position) > 1)
        return;
    ranker->empty = empty_squares(knowledge, position);
    ranker->attacked = sketch_reach(&knowledge->sides[enemy].strikes,
                                    position->pieces[enemy], ranker->empty)
                           .once;
    ranker->support =
        sketch_reach(&knowledge->sides[ranker->side].strikes,
                     position->pieces[ranker->side], ranker->empty);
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
                       GridAction favourite) {
    Picker *picker = start_picking(ordering, position, ply);
    Ranker ranker = ranker_for(ordering, position);
    ranker.killer = picker->killer;
    note_attacks(&ranker);
    for (size_t i = 0; i < ordering->listed.count; i++) {
        const GridAction action = ordering->listed.actions[i];
        int32_t rank = grid_action_equal(action, favourite) ? RANK_FAVOURITE
                       : action.kind != GRID_MOVE
                           ? RANK_SHARP
                           : capture_rank(&ranker, action);
        if (rank == 0)
            rank = quiet_rank(&ranker, action);
        picker->actions[picker->count++] = (RankedAction){action, rank};
    }
    return picker;
}

Picker *pick_among_captures(Ordering *ordering, const Position *position,
                            int ply) {
    Picker *picker = start_picking(ordering, position, ply);
    const Ranker ranker = ranker_for(ordering, position);
    for (size_t i = 0; i < ordering->listed.count; i++) {
        const GridAction action = ordering->listed.actions[i];
        const int32_t rank =
            action.kind == GRID_MOVE ? capture_rank(&ranker, action) : 0;
        if (rank > 0)
            picker->actions[picker->count++] = (RankedAction){action, rank};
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
