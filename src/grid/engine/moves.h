/* Finding the legal moves, as a bitboard of targets for each lane. */
#ifndef GRID_ENGINE_MOVES_H
#define GRID_ENGINE_MOVES_H

#include "grid/engine/bits.h"
#include "grid/engine/program.h"

/* The board as the side that is to move sees it. */
typedef struct {
    Bitboard own, enemy, empty, walls;
    Bitboard movers; /* the pieces that may move */
    bool may_place;
    const Position *position;
    Side side;
    unsigned die; /* the face rolled, or 0 for any face */
} Squares;

/* Leaves in each lane only the moves that no earlier section has too. */
void settle_clashes(const MoveTable *table, Bitboard *targets);

/* Fills the lanes of a repeated move, which must be empty. */
void take_repeat(const Program *program, const Repeat *repeat,
                 const Squares *board, Bitboard *targets);

/* Tells whether a repeated move is legal when it is made only once. */
bool can_hop_once(const Repeat *repeat, const Squares *board);

/* Lists the fewest stops of a legal repeated move, as rules_path() does. */
size_t repeated_path(const Program *program, const Position *position,
                     GridAction move, Square path[SQUARE_COUNT]);

/* Returns those of a lane's `targets` that meet its section's `needs`. */
Bitboard meeting_needs(const Program *program, const Squares *board,
                       const Lane *lane, Bitboard targets);

/* If any of the mover's moves captures, drops the others and returns true. */
bool keep_captures(const Program *program, const Squares *board,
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
                     .may_place = true,
                     .position = position,
                     .side = side,
                     .die = die};
}

/* Returns the squares that hold any of `holds`, a set of HOLDS_ flags. */
HOT Bitboard holding(const Squares *board, unsigned holds) {
    if (holds == HOLDS_EMPTY)
        return board->empty;
    return (holds & HOLDS_EMPTY ? board->empty : 0) |
           (holds & HOLDS_OWN ? board->own : 0) |
           (holds & HOLDS_ENEMY ? board->enemy : 0) |
           (holds & HOLDS_WALL ? board->walls : 0);
}

/* Returns the pieces that may set out on a section's moves. */
HOT Bitboard movers_in(const MoveScope *scope, const Squares *board) {
    const Bitboard movers = board->movers & scope->from;
    return scope->kinds == ANY_KIND
               ? movers
               : movers & position_pieces(board->position, board->side,
                                          scope->kinds);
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

/* Finds the squares on which `slides` may end, however they get there. */
HOT void find_landings(const Slides *slides, Mechanics mechanics,
                       const Squares *board, Bitboards *onto) {
    const Steps step = slides->steps;
    *onto = (Bitboards){0} | holding(board, slides->onto);
    if (slides->push)
        *onto &= board->empty | ~slides->origins |
                 board->empty << step.right >> step.left;
    if (mechanics & WITH_SCOPES)
        *onto &= slides->scope.to;
    if (mechanics & WITH_SCOPES && slides->distance == DISTANCE_UNTIL_BLOCKED)
        *onto &= ~(slides->origins & board->empty << step.right >> step.left);
}

/* Fills the lanes of `slides`, and returns how many they are. */
HOT size_t take_slides(const Slides *slides, Mechanics mechanics,
                       const Squares *board, Bitboard *targets) {
    const Steps step = slides->steps;
    const unsigned nearest = slides->nearest;
    const unsigned block_count = slides->farthest - nearest + 1;
    Bitboards *blocks = (Bitboards *)targets;
    const Bitboard movers = mechanics & WITH_SCOPES
                                ? movers_in(&slides->scope, board)
                                : board->movers;
    if (mechanics & WITH_KINDS && !movers && block_count == 1) {
        *blocks = (Bitboards){0};
        return BLOCK;
    }
    const Bitboards over = slides->origins & holding(board, slides->over);
    Bitboards onto;
    find_landings(slides, mechanics, board, &onto);
    Bitboards walkers = (slides->origins & movers) << step.left >> step.right;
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

/* Returns where a placing lane may put its piece, but for its `needs`. */
HOT Bitboard placing_targets(const PlacingLane *placing, const Squares *board) {
    const uint8_t *hand = board->position->hands[board->side];
    return placing->kind == NO_KIND || hand[placing->kind]
               ? board->empty & placing->to
               : 0;
}

/* Fills the lanes between the slides' and the hops'. */
HOT void take_placings_and_repeats(const Program *program,
                                   const MoveTable *table, const Squares *board,
                                   Bitboard *targets) {
    for (size_t lane = table->first_placing; lane < table->first_hop;
         lane += BLOCK)
        *(Bitboards *)(targets + lane) = (Bitboards){0};
    for (size_t i = 0; board->may_place && i < table->placing_count; i++)
        targets[table->first_placing + i] =
            placing_targets(&table->placings[i], board);
    for (size_t i = 0; i < table->repeat_count; i++)
        take_repeat(program, &table->repeats[i], board, targets);
}

/* Fills `targets` with the moves that the sections of `table` allow. */
HOT void find_reach(const Program *program, Mechanics mechanics,
                    const MoveTable *table, const Squares *board,
                    Bitboard *targets) {
    size_t lane = 0;
    for (size_t i = 0; mechanics & WITH_SLIDES && i < table->slide_count; i++)
        lane +=
            take_slides(&table->slides[i], mechanics, board, targets + lane);
    if (mechanics & (WITH_PLACING | WITH_REPEATS)) {
        take_placings_and_repeats(program, table, board, targets);
        lane = table->first_hop;
    }
    const size_t lane_count = table->lane_count;
    const Hops *hops = &table->hops[lane / BLOCK];
    for (; lane < lane_count; lane += BLOCK)
        take_hops(hops++, board, targets + lane);
    for (size_t i = 0; mechanics & WITH_NEEDS && i < table->needy_count; i++) {
        lane = table->needy[i];
        targets[lane] =
            meeting_needs(program, board, &table->lanes[lane], targets[lane]);
    }
    if (mechanics & WITH_CLASHES)
        settle_clashes(table, targets);
}

/* Tells whether any of the first `lane_count` lanes has a move. */
HOT bool any_target(const Bitboard *targets, size_t lane_count) {
    Bitboard all = 0;
    for (size_t i = 0; i < lane_count; i++)
        all |= targets[i];
    return all;
}

/* If anything can be placed, drops every other move. */
HOT void keep_placements(const MoveTable *table, Bitboard *targets) {
    if (!any_target(targets + table->first_placing, table->placing_count))
        return;
    for (size_t i = 0; i < table->lane_count; i++)
        if (table->lanes[i].kind == GRID_MOVE)
            targets[i] = 0;
}

/* Returns the table that the mover's next action comes from. */
HOT const MoveTable *table_due(const Program *program, Mechanics mechanics,
                               const Position *position) {
    return mechanics & WITH_FOLLOWERS && position->follower
               ? program->followers[position->mover][position->follower]
               : &program->tables[position->mover];
}

/* Fills `targets`, for the lanes of table_due(), with the legal moves: a copy
 * once for each of its origins. Tells whether a chain or `must-capture` found a
 * capture. */
HOT bool find_moves(const Program *program, Mechanics mechanics,
                    const Position *position, Bitboard *targets) {
    const MoveTable *table = table_due(program, mechanics, position);
    const bool follows = mechanics & WITH_FOLLOWERS && position->follower;
    const bool in_chain =
        mechanics & WITH_LONG_TURNS && position->chain != NO_SQUARE;
    Squares board =
        squares_for(program, position, position_mover(position), position->die);
    if (in_chain || follows)
        board.movers = square_bit(follows ? position->landed : position->chain);
    board.may_place = !in_chain;
    find_reach(program, mechanics, table, &board, targets);
    if (follows)
        return false;
    if (mechanics & WITH_PLACING && program->spec.turn.place_first)
        keep_placements(table, targets);
    return (in_chain || mechanics & WITH_MUST_CAPTURE) &&
           keep_captures(program, &board, targets);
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
        if (!table->slides[i].has_needs &&
            any_target(targets, take_slides(&table->slides[i], mechanics,
                                            &board, targets)))
            return true;
    for (size_t i = 0; mechanics & WITH_PLACING && i < table->placing_count;
         i++) {
        const Lane *lane = &table->lanes[table->first_placing + i];
        const Bitboard spots = placing_targets(&table->placings[i], &board);
        if (mechanics & WITH_NEEDS ? meeting_needs(program, &board, lane, spots)
                                   : spots)
            return true;
    }
    for (size_t i = 0; mechanics & WITH_REPEATS && i < table->repeat_count; i++)
        if (can_hop_once(&table->repeats[i], &board))
            return true;
    if (!(mechanics & (WITH_REPEATS | WITH_NEEDS)))
        return false;
    /* The rest come last, since they can cost far more. */
    Bitboard lanes[MAX_LANES];
    find_reach(program, mechanics, table, &board, lanes);
    return any_target(lanes, table->lane_count);
}

/* Tells whether the chain or the follower that `position` names has an action.
 */
HOT bool can_go_on(const Program *program, Mechanics mechanics,
                   const Position *position) {
    Bitboard targets[MAX_LANES];
    const bool captures = find_moves(program, mechanics, position, targets);
    if (!(mechanics & WITH_FOLLOWERS) || !position->follower)
        return captures;
    return any_target(targets,
                      table_due(program, mechanics, position)->lane_count);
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
    return (GridAction){.kind = lane->kind,
                        .from = (Square)(target - lane->offset),
                        .to = target,
                        .detail = lane->details[has_square(enemy, target)]};
}

#endif
