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

/* The movers, by the number of pieces on their line in some direction. */
typedef struct {
    Bitboard with[GRID_SIZE + 1];
} LineCounts;

/* Leaves in each lane only the moves that no earlier section has too. */
void settle_clashes(const Gait *gait, Bitboard *targets);

/* If any of the mover's moves captures, drops the others and returns true. */
bool keep_captures(const Program *program, const Position *position,
                   Bitboard *targets);

/* Tells whether `side` has a move, with the face `die`, or any face for 0. */
bool can_move(const Program *program, const Position *position, Side side,
              unsigned die);

/* Tells whether the piece on `position->chain` can capture. */
bool can_chain(const Program *program, const Position *position);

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

/* Returns the targets of a lane that is a hop. */
HOT Bitboard hop_targets(const Lane *hop, const View *view) {
    return shift_squares(view->movers, hop->offset) &
           ((view->empty & hop->onto_empty) | (view->enemy & hop->onto_enemy));
}

/* Returns the squares on which a slide may end. */
HOT Bitboard landing_squares(const Slide *slide, const View *view) {
    const Bitboard onto = holding(view, slide->onto);
    if (!slide->push)
        return onto;
    const Bitboard room_beyond =
        ~slide->origins | shift_squares(view->empty, -slide->offset);
    return onto & (view->empty | room_beyond);
}

/* Sorts the movers by how many pieces stand on their line along `slide`. */
HOT void count_lines(const Slide *slide, const View *view, LineCounts *counts) {
    *counts = (LineCounts){{0}};
    for (Bitboard rest = view->movers; rest;) {
        const Square from = take_square(&rest);
        const Bitboard line = slide->lines[from] & (view->own | view->enemy);
        counts->with[count_squares(line)] |= square_bit(from);
    }
}

/* Fills the lanes of one slide. `counts` carries over between slides. */
HOT void walk_slide(const Slide *slide, const View *view, LineCounts *counts,
                    Bitboard *targets) {
    const Bitboard over = holding(view, slide->over) & slide->origins;
    const Bitboard onto = landing_squares(slide, view);
    const int offset = (int)slide->offset;
    const int nearest = slide->nearest;
    const int farthest = slide->farthest;
    Bitboard *lanes = targets + slide->first_lane;
    Bitboard walkers = shift_squares(view->movers & slide->origins, offset);
    for (int steps = 1; steps < nearest; steps++)
        walkers = shift_squares(walkers & over, offset);
    if (slide->distance == DISTANCE_LINE && !slide->reverses)
        count_lines(slide, view, counts);
    for (int steps = nearest; steps <= farthest; steps++) {
        Bitboard arrivals = walkers & onto;
        if (slide->distance == DISTANCE_LINE)
            arrivals &= shift_squares(counts->with[steps], steps * offset);
        else if (slide->distance == DISTANCE_DIE && view->die &&
                 view->die != (unsigned)steps)
            arrivals = 0;
        *lanes++ = arrivals;
        walkers = shift_squares(walkers & over, offset);
    }
}

/* Fills `targets` with the moves that the [move] sections allow. */
HOT void find_reach(const Gait *gait, const View *view, Bitboard *targets) {
    LineCounts counts;
    for (size_t i = 0; i < gait->slide_count; i++)
        walk_slide(&gait->slides[i], view, &counts, targets);
    const size_t lane_count = gait->lane_count;
    for (size_t i = gait->first_hop; i < lane_count; i++)
        targets[i] = hop_targets(&gait->lanes[i], view);
    if (gait->clash_count)
        settle_clashes(gait, targets);
}

/* Fills `targets` with the legal moves, a copy once for each of its origins. */
HOT void find_moves(const Program *program, const Position *position,
                    Bitboard *targets) {
    const Side mover = position_mover(position);
    const bool in_chain = position->chain != NO_SQUARE;
    View view = view_of(program, position, mover, position->die);
    if (in_chain)
        view.movers = square_bit(position->chain);
    find_reach(&program->gaits[mover], &view, targets);
    if (in_chain || program->spec.turn.must_capture)
        keep_captures(program, position, targets);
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
