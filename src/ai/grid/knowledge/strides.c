#include "ai/grid/knowledge/strides.h"

/* How far a piece usually goes under `distance = line`. */
enum { USUAL_LINE = 2 };

static bool is_open(const BoardSpec *board, int x, int y) {
    return x >= 0 && x < board->columns && y >= 0 && y < board->rows &&
           !has_square(board->walls, square_at(x, y));
}

static void add_stride(Strides *strides, const BoardSpec *board, int across,
                       int down, uint8_t range) {
    Stride stride = {.offset = (int8_t)(down * GRID_SIZE + across),
                     .range = range};
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->columns; x++)
            if (is_open(board, x, y) && is_open(board, x + across, y + down))
                stride.origins |= square_bit(square_at(x, y));
    for (size_t i = 0; i < strides->count; i++) {
        Stride *known = &strides->items[i];
        if (known->offset == stride.offset &&
            known->origins == stride.origins) {
            known->range = range > known->range ? range : known->range;
            return;
        }
    }
    if (stride.origins && strides->count < MAX_STRIDES)
        strides->items[strides->count++] = stride;
}

static void add_section(Strides *strides, const RuleSpec *spec,
                        const MoveSpec *move, Side side) {
    const bool is_range = move->distance == DISTANCE_RANGE;
    const bool slides = move->over & HOLDS_EMPTY;
    const int nearest = is_range ? move->nearest : 1;
    const int farthest = is_range                         ? move->farthest
                         : move->distance == DISTANCE_DIE ? spec->turn.die
                                                          : USUAL_LINE;
    if (nearest > 1 && !slides)
        return;
    strides->is_rough |= nearest > 1 || !is_range;
    const uint8_t range = (uint8_t)(nearest == 1 && slides ? farthest : 1);
    for (int steps = nearest; steps <= (nearest > 1 ? farthest : 1); steps++) {
        const int scale = side == BLUE ? steps : -steps;
        for (size_t i = 0; i < move->direction_count; i++)
            add_stride(strides, &spec->board,
                       scale * move->directions[i].across,
                       scale * move->directions[i].ahead, range);
    }
}

Strides strides_onto(const RuleSpec *spec, Side side, unsigned onto) {
    Strides strides = {0};
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move->sides[side] && move->onto & onto &&
            !(move->push && onto == HOLDS_ENEMY))
            add_section(&strides, spec, move, side);
    }
    return strides;
}
