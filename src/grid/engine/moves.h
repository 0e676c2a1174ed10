/* Finding the legal moves, as a bitboard of targets for each lane. */
#ifndef GRID_ENGINE_MOVES_H
#define GRID_ENGINE_MOVES_H

#include "grid/engine/bits.h"
#include "grid/engine/program.h"

/* The board as the side that is to move sees it. */
typedef struct {
    Bitboard own, enemy, empty, walls;
    Bitboard movers; /* the pieces that may move */
    unsigned die;    /* the face rolled, or 0 for any face */
} View;

/* Leaves in each lane only the moves that no earlier section has too. */
void settle_clashes(const Gait *gait, Bitboard *targets);

/* If any of the mover's moves captures, drops the others and returns true. */
bool keep_captures(const Program *program, const Position *position,
                   Bitboard *targets);

/* Returns the board as `side` sees it, with all its pieces free to move. */
HOT View view_of(const Program *program, const Position *position, Side side,
                 unsigned die) {
    const Bitboard own = position->pieces[side];
    const Bitboard enemy = position->pieces[other_side(side)];
    return (View){.own = own,
                  .enemy = enemy,
                  .empty = program->floor & ~(own | enemy),
                  .walls = position->walls,
                  .movers = own,
                  .die = die};
}

/* Returns the squares that hold any of `holds`, a set of HOLDS_ flags. */
HOT Bitboard holding(const View *view, unsigned holds) {
    return (holds & HOLDS_EMPTY ? view->empty : 0) |
           (holds & HOLDS_OWN ? view->own : 0) |
           (holds & HOLDS_ENEMY ? view->enemy : 0) |
           (holds & HOLDS_WALL ? view->walls : 0);
}

/* Fills the lanes of a block of hops. */
HOT void take_hops(const Hops *hops, const View *view, Bitboard *targets) {
    *(Bitboards *)targets =
        view->movers << hops->steps.left >> hops->steps.right &
        ((view->empty & hops->onto_empty) | (view->enemy & hops->onto_enemy));
}

/* Keeps the slides that go as many steps as there are pieces on their line.
 * Every square's line is counted at once, with a bitboard for each binary
 * digit. A full line of eight overflows to none, and is rightly too far to go.
 */
HOT void keep_line_distances(const Slides *slides, const View *view,
                             Bitboards *blocks) {
    const Steps step = slides->steps;
    const unsigned farthest = slides->farthest;
    Bitboards twos = {0};
    Bitboards fours = {0};
    Bitboards ones = twos | view->own | view->enemy;
    Bitboards behind = ones;
    Bitboards ahead = ones;
    for (unsigned steps = 1; steps <= farthest; steps++) {
        behind = (behind & slides->origins) << step.left >> step.right;
        ahead = ahead << step.right >> step.left & slides->origins;
        const Bitboards carry = (behind & ahead) | (ones & (behind ^ ahead));
        ones ^= behind ^ ahead;
        fours ^= twos & carry;
        twos ^= carry;
    }
    for (unsigned steps = 1; steps <= MAX_DISTANCE; steps++)
        if (steps <= farthest)
            blocks[steps - 1] &= (steps & 1 ? ones : ~ones) &
                                 (steps & 2 ? twos : ~twos) &
                                 (steps & 4 ? fours : ~fours);
}

/* Fills the lanes of `slides`, and returns how many they are. */
HOT size_t take_slides(const Slides *slides, const View *view,
                       Bitboard *targets) {
    const Steps step = slides->steps;
    const Bitboards over = slides->origins & holding(view, slides->over);
    Bitboards onto = (Bitboards){0} | holding(view, slides->onto);
    if (slides->push)
        onto &= view->empty | ~slides->origins |
                view->empty << step.right >> step.left;
    const unsigned nearest = slides->nearest;
    const unsigned block_count = slides->farthest - nearest + 1;
    Bitboards *blocks = (Bitboards *)targets;
    Bitboards walkers =
        (slides->origins & view->movers) << step.left >> step.right;
    for (unsigned steps = 1; steps < nearest; steps++)
        walkers = (walkers & over) << step.left >> step.right;
    for (unsigned i = 0; i < block_count; i++) {
        blocks[i] = walkers & onto;
        walkers = (walkers & over) << step.left >> step.right;
    }
    if (slides->distance == DISTANCE_DIE && view->die)
        for (unsigned i = 0; i < block_count; i++)
            blocks[i] &= i + 1 == view->die ? ALL_SQUARES : 0;
    if (slides->distance == DISTANCE_LINE)
        keep_line_distances(slides, view, blocks);
    return (size_t)block_count * BLOCK;
}

/* Fills `targets` with the moves that the [move] sections allow. */
HOT void find_reach(const Gait *gait, Features features, const View *view,
                    Bitboard *targets) {
    size_t lane = 0;
    for (size_t i = 0; features & WITH_SLIDES && i < gait->slide_count; i++)
        lane += take_slides(&gait->slides[i], view, targets + lane);
    const size_t lane_count = gait->lane_count;
    const Hops *hops = &gait->hops[lane / BLOCK];
    for (; lane < lane_count; lane += BLOCK)
        take_hops(hops++, view, targets + lane);
    if (features & WITH_CLASHES)
        settle_clashes(gait, targets);
}

/* Fills `targets` with the legal moves, a copy once for each of its origins. */
HOT void find_moves(const Program *program, Features features,
                    const Position *position, Bitboard *targets) {
    const Side mover = position_mover(position);
    const bool in_chain =
        features & WITH_LONG_TURNS && position->chain != NO_SQUARE;
    View view = view_of(program, position, mover, position->die);
    if (in_chain)
        view.movers = square_bit(position->chain);
    find_reach(&program->gaits[mover], features, &view, targets);
    if (in_chain || features & WITH_MUST_CAPTURE)
        keep_captures(program, position, targets);
}

/* Tells whether any of the first `lane_count` lanes has a move. */
HOT bool any_target(const Bitboard *targets, size_t lane_count) {
    Bitboard all = 0;
    for (size_t i = 0; i < lane_count; i++)
        all |= targets[i];
    return all;
}

/* Tells whether `side` has a move, with the face `die`, or any face for 0. */
HOT bool can_move(const Program *program, Features features,
                  const Position *position, Side side, unsigned die) {
    const Gait *gait = &program->gaits[side];
    const View view = view_of(program, position, side, die);
    Bitboard targets[MAX_DISTANCE * BLOCK];
    for (size_t lane = gait->first_hop; lane < gait->lane_count;
         lane += BLOCK) {
        take_hops(&gait->hops[lane / BLOCK], &view, targets);
        if (any_target(targets, BLOCK))
            return true;
    }
    for (size_t i = 0; features & WITH_SLIDES && i < gait->slide_count; i++)
        if (any_target(targets, take_slides(&gait->slides[i], &view, targets)))
            return true;
    return false;
}

/* Tells whether the piece on `position->chain` can capture. */
HOT bool can_chain(const Program *program, Features features,
                   const Position *position) {
    const Side mover = position_mover(position);
    View view = view_of(program, position, mover, position->die);
    view.movers = square_bit(position->chain);
    Bitboard targets[MAX_LANES];
    find_reach(&program->gaits[mover], features, &view, targets);
    return keep_captures(program, position, targets);
}

/* Leaves each copy only in the lane of its first origin. */
HOT void merge_copies(const Gait *gait, Bitboard *targets) {
    const size_t copy_count = gait->copy_count;
    Bitboard claimed = 0;
    for (size_t i = 0; i < copy_count; i++) {
        const CopyLane copy = gait->copies[i];
        if (copy.starts_section)
            claimed = 0;
        const Bitboard reached = targets[copy.lane];
        targets[copy.lane] = reached & ~claimed;
        claimed |= reached;
    }
}

/* Returns the move of `lane` that ends on `target`. */
HOT GridAction lane_move(const Lane *lane, Square target, Bitboard enemy) {
    return (GridAction){.kind = GRID_MOVE,
                        .from = (Square)(target - lane->offset),
                        .to = target,
                        .detail = lane->details[has_square(enemy, target)]};
}

#endif
