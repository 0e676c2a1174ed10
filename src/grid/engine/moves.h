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
} Squares;

/* Leaves in each lane only the moves that no earlier section has too. */
void settle_clashes(const MoveTable *table, Bitboard *targets);

/* If any of the mover's moves captures, drops the others and returns true. */
bool keep_captures(const Program *program, const Position *position,
                   Bitboard *targets);

/* Returns the board as `side` sees it, with all its pieces free to move. */
HOT Squares squares_for(const Program *program, const Position *position,
                        Side side, unsigned die) {
    const Bitboard own = position->pieces[side];
    const Bitboard enemy = position->pieces[other_side(side)];
    return (Squares){.own = own,
                     .enemy = enemy,
                     .empty = program->area & ~(own | enemy | position->walls),
                     .walls = position->walls,
                     .movers = own,
                     .die = die};
}

/* Returns the squares that hold any of `holds`, a set of HOLDS_ flags. */
HOT Bitboard holding(const Squares *board, unsigned holds) {
    return (holds & HOLDS_EMPTY ? board->empty : 0) |
           (holds & HOLDS_OWN ? board->own : 0) |
           (holds & HOLDS_ENEMY ? board->enemy : 0) |
           (holds & HOLDS_WALL ? board->walls : 0);
}

/* Fills the lanes of a block of hops. */
HOT void take_hops(const Hops *hops, const Squares *board, Bitboard *targets) {
    *(Bitboards *)targets =
        board->movers << hops->steps.left >> hops->steps.right &
        ((board->empty & hops->onto_empty) | (board->enemy & hops->onto_enemy));
}

/* Keeps the slides that go as many steps as there are pieces on their line.
 * Every square's line is counted at once, with a bitboard for each binary
 * digit. A full line of eight overflows to none, and is rightly too far to go.
 */
HOT void keep_line_distances(const Slides *slides, const Squares *board,
                             Bitboards *blocks) {
    const Steps step = slides->steps;
    const unsigned farthest = slides->farthest;
    Bitboards twos = {0};
    Bitboards fours = {0};
    Bitboards ones = twos | board->own | board->enemy;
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
HOT size_t take_slides(const Slides *slides, const Squares *board,
                       Bitboard *targets) {
    const Steps step = slides->steps;
    const Bitboards over = slides->origins & holding(board, slides->over);
    Bitboards onto = (Bitboards){0} | holding(board, slides->onto);
    if (slides->push)
        onto &= board->empty | ~slides->origins |
                board->empty << step.right >> step.left;
    const unsigned nearest = slides->nearest;
    const unsigned block_count = slides->farthest - nearest + 1;
    Bitboards *blocks = (Bitboards *)targets;
    Bitboards walkers =
        (slides->origins & board->movers) << step.left >> step.right;
    for (unsigned steps = 1; steps < nearest; steps++)
        walkers = (walkers & over) << step.left >> step.right;
    for (unsigned i = 0; i < block_count; i++) {
        blocks[i] = walkers & onto;
        walkers = (walkers & over) << step.left >> step.right;
    }
    if (slides->distance == DISTANCE_DIE && board->die)
        for (unsigned i = 0; i < block_count; i++)
            blocks[i] &= i + 1 == board->die ? ALL_SQUARES : 0;
    if (slides->distance == DISTANCE_LINE)
        keep_line_distances(slides, board, blocks);
    return (size_t)block_count * BLOCK;
}

/* Fills `targets` with the moves that the [move] sections allow. */
HOT void find_reach(const MoveTable *table, Mechanics mechanics,
                    const Squares *board, Bitboard *targets) {
    size_t lane = 0;
    for (size_t i = 0; mechanics & WITH_SLIDES && i < table->slide_count; i++)
        lane += take_slides(&table->slides[i], board, targets + lane);
    const size_t lane_count = table->lane_count;
    const Hops *hops = &table->hops[lane / BLOCK];
    for (; lane < lane_count; lane += BLOCK)
        take_hops(hops++, board, targets + lane);
    if (mechanics & WITH_CLASHES)
        settle_clashes(table, targets);
}

/* Fills `targets` with the legal moves, a copy once for each of its origins. */
HOT void find_moves(const Program *program, Mechanics mechanics,
                    const Position *position, Bitboard *targets) {
    const Side mover = position_mover(position);
    const bool in_chain =
        mechanics & WITH_LONG_TURNS && position->chain != NO_SQUARE;
    Squares board = squares_for(program, position, mover, position->die);
    if (in_chain)
        board.movers = square_bit(position->chain);
    find_reach(&program->tables[mover], mechanics, &board, targets);
    if (in_chain || mechanics & WITH_MUST_CAPTURE)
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
HOT bool can_move(const Program *program, Mechanics mechanics,
                  const Position *position, Side side, unsigned die) {
    const MoveTable *table = &program->tables[side];
    const Squares board = squares_for(program, position, side, die);
    Bitboard targets[MAX_DISTANCE * BLOCK];
    for (size_t lane = table->first_hop; lane < table->lane_count;
         lane += BLOCK) {
        take_hops(&table->hops[lane / BLOCK], &board, targets);
        if (any_target(targets, BLOCK))
            return true;
    }
    for (size_t i = 0; mechanics & WITH_SLIDES && i < table->slide_count; i++)
        if (any_target(targets,
                       take_slides(&table->slides[i], &board, targets)))
            return true;
    return false;
}

/* Tells whether the piece on `position->chain` can capture. */
HOT bool can_chain(const Program *program, Mechanics mechanics,
                   const Position *position) {
    const Side mover = position_mover(position);
    Squares board = squares_for(program, position, mover, position->die);
    board.movers = square_bit(position->chain);
    Bitboard targets[MAX_LANES];
    find_reach(&program->tables[mover], mechanics, &board, targets);
    return keep_captures(program, position, targets);
}

/* Leaves each copy only in the lane of its first origin. */
HOT void merge_copies(const MoveTable *table, Bitboard *targets) {
    const size_t copy_count = table->copy_count;
    Bitboard claimed = 0;
    for (size_t i = 0; i < copy_count; i++) {
        const CopyLane copy = table->copies[i];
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
