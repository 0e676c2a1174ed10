#include "ai/grid/knowledge/move_sketch.h"

/* How far a piece usually goes under `distance = line`. */
enum { USUAL_LINE = 2 };

static bool is_open(const BoardSpec *board, int x, int y) {
    return x >= 0 && x < board->columns && y >= 0 && y < board->rows &&
           !has_square(board->walls, square_at(x, y));
}

static void add_shift(MoveSketch *sketch, const BoardSpec *board, int across,
                      int down, uint8_t range) {
    Shift shift = {.offset = (int8_t)(down * GRID_SIZE + across),
                   .range = range};
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->columns; x++)
            if (is_open(board, x, y) && is_open(board, x + across, y + down))
                shift.origins |= square_bit(square_at(x, y));
    for (size_t i = 0; i < sketch->count; i++) {
        Shift *known = &sketch->shifts[i];
        if (known->offset == shift.offset && known->origins == shift.origins) {
            known->range = range > known->range ? range : known->range;
            return;
        }
    }
    if (shift.origins && sketch->count < MAX_SHIFTS)
        sketch->shifts[sketch->count++] = shift;
}

static void add_section(MoveSketch *sketch, const RuleSpec *spec,
                        const MoveSpec *move, Side side) {
    const bool is_range = move->distance == DISTANCE_RANGE;
    const bool slides = move->over & HOLDS_EMPTY;
    const int nearest = is_range ? move->nearest : 1;
    const int farthest = is_range                         ? move->farthest
                         : move->distance == DISTANCE_DIE ? spec->turn.die
                                                          : USUAL_LINE;
    if (nearest > 1 && !slides)
        return;
    sketch->is_rough |= nearest > 1 || !is_range;
    const uint8_t range = (uint8_t)(nearest == 1 && slides ? farthest : 1);
    for (int steps = nearest; steps <= (nearest > 1 ? farthest : 1); steps++) {
        const int scale = side == BLUE ? steps : -steps;
        for (size_t i = 0; i < move->direction_count; i++)
            add_shift(sketch, &spec->board, scale * move->directions[i].across,
                      scale * move->directions[i].ahead, range);
    }
}

MoveSketch sketch_moves_onto(const RuleSpec *spec, Side side, unsigned onto) {
    MoveSketch sketch = {0};
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move->sides[side] && move->onto & onto &&
            !(move->push && onto == HOLDS_ENEMY))
            add_section(&sketch, spec, move, side);
    }
    return sketch;
}
