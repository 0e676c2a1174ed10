#include "ai/grid/knowledge/move_sketch.h"

#include "grid/traits.h"

/* How far a piece usually goes under `distance = line`. */
enum { USUAL_LINE = 2 };

static void add_shift(MoveSketch *sketch, const BoardSpec *board,
                      Direction step, uint8_t range) {
    Shift shift = {step_origins(board, step) & ~board->walls,
                   (int8_t)(step.ahead * GRID_SIZE + step.across), range};
    if (!shift.origins)
        return;
    shift.origins = shift_back(&shift, ~board->walls);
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
    const bool slides = move->over & HOLDS_EMPTY;
    const Distances distances = move_distances(spec, move);
    const int nearest = distances.nearest;
    const int farthest =
        move->distance == DISTANCE_LINE ? USUAL_LINE : distances.farthest;
    if (nearest > 1 && !slides)
        return;
    sketch->is_rough |= nearest > 1 || move->distance != DISTANCE_RANGE;
    const uint8_t range = (uint8_t)(nearest == 1 && slides ? farthest : 1);
    for (int steps = nearest; steps <= (nearest > 1 ? farthest : 1); steps++)
        for (size_t i = 0; i < move->direction_count; i++) {
            const Direction step = facing(move->directions[i], side);
            add_shift(sketch, &spec->board,
                      (Direction){(int8_t)(steps * step.across),
                                  (int8_t)(steps * step.ahead)},
                      range);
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
