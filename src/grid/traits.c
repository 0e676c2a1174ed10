#include "grid/traits.h"

bool move_is_used(const MoveSpec *move) {
    return move->sides[BLUE] || move->sides[RED];
}

bool move_allows_steps(const RuleSpec *spec, const MoveSpec *move, int steps) {
    if (move->distance == DISTANCE_RANGE)
        return steps >= move->nearest && steps <= move->farthest;
    return move->distance == DISTANCE_LINE || steps <= spec->turn.die;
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
    const BoardSpec *board = &spec->board;
    const int facing = side == BLUE ? 1 : -1;
    Bitboard reach = 0;
    for (size_t i = 0; move->sides[side] && i < move->direction_count; i++)
        for (int steps = 1; steps <= MAX_DISTANCE; steps++) {
            const Direction step = move->directions[i];
            const int x = column_of(from) + facing * steps * step.across;
            const int y = row_of(from) + facing * steps * step.ahead;
            if (x < 0 || x >= board->columns || y < 0 || y >= board->rows)
                break;
            if (move_allows_steps(spec, move, steps))
                reach |= square_bit(square_at(x, y));
            if (has_square(board->walls, square_at(x, y)) &&
                !(move->over & HOLDS_WALL))
                break;
        }
    return reach & ~board->walls;
}
