#include "grid/traits.h"

bool move_is_used(const MoveSpec *move) {
    return move->sides[BLUE] || move->sides[RED];
}

Distances move_distances(const RuleSpec *spec, const MoveSpec *move) {
    if (move->distance == DISTANCE_RANGE)
        return (Distances){move->nearest, move->farthest};
    return (Distances){1, move->distance == DISTANCE_DIE ? spec->turn.die
                                                         : MAX_DISTANCE};
}

bool move_allows_steps(const RuleSpec *spec, const MoveSpec *move, int steps) {
    const Distances distances = move_distances(spec, move);
    return steps >= distances.nearest && steps <= distances.farthest;
}

bool move_passes_squares(const MoveSpec *move) {
    return move->distance != DISTANCE_RANGE || move->farthest > 1;
}

bool side_can_capture(const RuleSpec *spec, Side side) {
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move->sides[side] && (move->captures || move->onto & HOLDS_ENEMY))
            return true;
    }
    return false;
}

Bitboard move_reach(const RuleSpec *spec, const MoveSpec *move, Side side,
                    Square from) {
    const Position board = empty_board(&spec->board);
    Bitboard reach = 0;
    for (size_t i = 0; move->sides[side] && i < move->direction_count; i++)
        for (int steps = 1; steps <= MAX_DISTANCE; steps++) {
            const Square square = square_beyond(
                &board, from, facing(move->directions[i], side), steps);
            if (square == NO_SQUARE)
                break;
            if (move_allows_steps(spec, move, steps))
                reach |= square_bit(square);
            if (has_square(board.walls, square) && !(move->over & HOLDS_WALL))
                break;
        }
    return reach & ~board.walls;
}

Bitboard step_origins(const BoardSpec *board, Direction step) {
    const Position empty = empty_board(board);
    Bitboard origins = 0;
    for (Bitboard rest = position_area(&empty); rest;) {
        const Square from = take_square(&rest);
        if (square_beyond(&empty, from, step, 1) != NO_SQUARE)
            origins |= square_bit(from);
    }
    return origins;
}

uint8_t last_turn_of(const TurnSpec *turn) {
    size_t last = turn->moves_by_die ? 0 : turn->length_count - 1;
    while (last && turn->lengths[last - 1] == turn->lengths[last])
        last--;
    return (uint8_t)last;
}

bool any_turn_is_long(const TurnSpec *turn) {
    return turn->moves_by_die || turn->lengths[0] > 1 || last_turn_of(turn);
}
