#include "grid/engine/moves.h"

#include "grid/engine/impact.h"

void settle_clashes(const MoveTable *table, Bitboard *targets) {
    for (size_t i = 0; i < table->clash_count; i++)
        targets[table->clashes[i].loser] &= ~targets[table->clashes[i].winner];
}

/* Returns the board for the piece on `from`, whose square counts as empty. */
static Squares lifted(const Squares *board, Square from) {
    Squares without = *board;
    without.own &= ~square_bit(from);
    without.empty |= square_bit(from);
    return without;
}

/* Returns where a repeated move, made once, leads from any of `origins`. */
HOT Bitboard one_more_time(const Repeat *repeat, Squares board,
                           Bitboard origins) {
    Bitboard targets[MAX_DISTANCE * BLOCK];
    Bitboard reached = 0;
    board.movers = origins;
    for (size_t i = 0; i < repeat->once->slide_count; i++) {
        const size_t count =
            take_slides(&repeat->once->slides[i], WITH_SCOPES, &board, targets);
        for (size_t lane = 0; lane < count; lane++)
            reached |= targets[lane];
    }
    return reached;
}

bool can_hop_once(const Repeat *repeat, const Squares *board) {
    return one_more_time(repeat, *board, movers_in(&repeat->scope, board)) &
           repeat->scope.to;
}

HOT void spread(const Repeat *repeat, const Squares *board, Bitboard *targets) {
    for (Bitboard movers = movers_in(&repeat->scope, board); movers;) {
        const Square from = take_square(&movers);
        const Squares without = lifted(board, from);
        Bitboard reached = square_bit(from);
        for (Bitboard newest = reached; newest; reached |= newest)
            newest = one_more_time(repeat, without, newest) & ~reached;
        for (reached &= repeat->scope.to & ~square_bit(from); reached;) {
            const Square target = take_square(&reached);
            targets[repeat->lanes[SQUARE_COUNT + target - from]] |=
                square_bit(target);
        }
    }
}

FOR_AVX2 static void spread_quickly(const Repeat *repeat, const Squares *board,
                                    Bitboard *targets) {
    spread(repeat, board, targets);
}

void take_repeat(const Program *program, const Repeat *repeat,
                 const Squares *board, Bitboard *targets) {
    if (program->processor == PROCESSOR_ANY)
        spread(repeat, board, targets);
    else
        spread_quickly(repeat, board, targets);
}

size_t repeated_path(const Program *program, const Position *position,
                     GridAction move, Square path[SQUARE_COUNT]) {
    const Repeat *repeat =
        table_due(program, program->mechanics, position)->repeats;
    while (repeat->section != detail_section(move.detail))
        repeat++;
    const Squares all =
        squares_for(program, position, position_mover(position), 0);
    const Squares board = lifted(&all, move.from);
    Bitboard rings[SQUARE_COUNT] = {square_bit(move.from)};
    size_t last = 0;
    for (Bitboard seen = rings[0]; !has_square(seen, move.to); last++) {
        rings[last + 1] = one_more_time(repeat, board, rings[last]) & ~seen;
        seen |= rings[last + 1];
    }
    path[last] = move.to;
    for (size_t stop = last; stop-- > 0;)
        do
            path[stop] = take_square(&rings[stop]);
        while (!has_square(one_more_time(repeat, board, square_bit(path[stop])),
                           path[stop + 1]));
    return last + 1;
}

/* Returns the board after a move of `lane` by the side of `board`, which need
 * not be the mover. */
static Landing try_move(const Program *program, const Squares *board,
                        const Lane *lane, Square target) {
    const GridAction move = lane_move(lane, target, board->enemy);
    Position position = *board->position;
    position.mover = (uint8_t)board->side;
    return after_move(program, program->mechanics, &position, move,
                      &lane->impact);
}

/* Returns where a new piece would capture by what is around it. */
static Bitboard capture_spots(const Program *program, const Squares *board,
                              const Lane *lane) {
    const Bitboard closers = flank_closers(
        section_of(program, lane_move(lane, 0, 0)), program->mechanics,
        board->side, (Landing){board->own, board->enemy, board->walls, 0});
    return capture_spots_around(closers, board->enemy, lane->impact.captures,
                                lane->impact.around);
}

/* Returns those of a lane's `targets` where a move captures. */
static Bitboard capturing(const Program *program, const Squares *board,
                          const Lane *lane, Bitboard targets) {
    const Impact *impact = &lane->impact;
    if (lane->kind != GRID_MOVE)
        return targets & capture_spots(program, board, lane);
    /* Landing on an enemy removes it, unless it is pushed. */
    Bitboard found = impact->push ? 0 : targets & board->enemy;
    Bitboard doubtful =
        (impact->captures ? targets : targets & board->enemy) & ~found;
    /* A piece that has left its square flanks no more than a new one would. */
    if (doubtful && !(impact->captures & CAPTURES_IN_LINE))
        doubtful &= board->enemy | capture_spots(program, board, lane);
    while (doubtful) {
        const Square target = take_square(&doubtful);
        if (try_move(program, board, lane, target).taken)
            found |= square_bit(target);
    }
    return found;
}

/* Returns the squares with something under them, or the board's edge. */
static Bitboard resting_on(const Program *program, Bitboard filled) {
    return ~((program->area & ~filled) >> GRID_SIZE);
}

/* Returns those of a lane's `targets` where the piece has support. */
static Bitboard supported(const Program *program, const Squares *board,
                          const Lane *lane, Bitboard targets) {
    /* The square underneath changes only by a capture, a push or leaving it. */
    const bool rises = lane->kind == GRID_MOVE && lane->offset == -GRID_SIZE;
    Bitboard doubtful =
        targets &
        ((lane->impact.captures ? board->enemy >> GRID_SIZE : 0) |
         (lane->impact.push ? board->enemy : 0) | (rises ? ALL_SQUARES : 0));
    Bitboard found = targets & ~doubtful & resting_on(program, ~board->empty);
    while (doubtful) {
        const Square target = take_square(&doubtful);
        const Landing after = try_move(program, board, lane, target);
        found |= square_bit(target) &
                 resting_on(program, after.own | after.enemy | after.walls);
    }
    return found;
}

Bitboard meeting_needs(const Program *program, const Squares *board,
                       const Lane *lane, Bitboard targets) {
    if (!targets)
        return 0;
    const unsigned needs = section_of(program, lane_move(lane, 0, 0))->needs;
    if (needs & NEEDS_CAPTURE)
        targets = capturing(program, board, lane, targets);
    return needs & NEEDS_SUPPORT ? supported(program, board, lane, targets)
                                 : targets;
}

bool keep_captures(const Program *program, const Squares *board,
                   Bitboard *targets) {
    const MoveTable *table = &program->tables[board->side];
    Bitboard found[MAX_LANES], any = 0;
    for (size_t i = 0; i < table->captor_count; i++) {
        const size_t lane = table->captors[i];
        found[i] = targets[lane] ? capturing(program, board,
                                             &table->lanes[lane], targets[lane])
                                 : 0;
        any |= found[i];
    }
    if (!any)
        return false;
    memset(targets, 0, table->lane_count * sizeof *targets);
    for (size_t i = 0; i < table->captor_count; i++)
        targets[table->captors[i]] = found[i];
    return true;
}
