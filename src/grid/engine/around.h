/* The captures that look round the landing square, without a branch on what
 * stands there. */
#ifndef GRID_ENGINE_AROUND_H
#define GRID_ENGINE_AROUND_H

#include "grid/engine/bits.h"
#include "grid/spec.h"

/* A row, column or diagonal, as the distance between neighbours on it. */
typedef struct {
    unsigned stride;
    Bitboard inner; /* squares from which neither neighbour wraps round */
} Axis;

#define INNER_COLUMNS (~(COLUMN_A | COLUMN_H))

static const Axis ROW = {1, INNER_COLUMNS};
static const Axis COLUMN = {GRID_SIZE, ALL_SQUARES};
static const Axis RISING = {GRID_SIZE - 1, INNER_COLUMNS};
static const Axis FALLING = {GRID_SIZE + 1, INNER_COLUMNS};

/* Tells whether `kind` is one of `kinds`. */
HOT bool wants(unsigned kinds, CaptureKind kind) {
    return kinds >> kind & 1;
}

/* Returns the neighbours of `squares` on an axis, which may wrap round. */
HOT Bitboard either_side(Bitboard squares, Axis axis) {
    return squares << axis.stride | squares >> axis.stride;
}

/* Returns the squares that have one of `pieces` on both sides. */
HOT Bitboard hemmed_by(Bitboard pieces, Axis axis) {
    return axis.inner & pieces << axis.stride & pieces >> axis.stride;
}

/* Returns what `flanked-line` takes on one axis. */
static inline Bitboard flanked_lines(Bitboard own, Bitboard enemy,
                                     Bitboard landed, Axis axis) {
    const Bitboard inner = enemy & axis.inner;
    Bitboard later = landed << axis.stride & inner;
    Bitboard earlier = landed >> axis.stride & inner;
    for (int length = 1; length < GRID_SIZE - 2; length++) {
        later |= later << axis.stride & inner;
        earlier |= earlier >> axis.stride & inner;
    }
    return (later << axis.stride & own ? later : 0) |
           (earlier >> axis.stride & own ? earlier : 0);
}

/* Returns what the flanking kinds and `between` would take on one axis. */
HOT Bitboard captured_on(Axis axis, Bitboard own, Bitboard enemy,
                         Bitboard landed, unsigned kinds) {
    Bitboard victims = 0;
    if (wants(kinds, CAPTURE_FLANKED))
        victims |= either_side(landed, axis) & hemmed_by(own, axis);
    if (wants(kinds, CAPTURE_BETWEEN))
        victims |= either_side(landed & hemmed_by(enemy, axis), axis);
    if (wants(kinds, CAPTURE_FLANKED_LINE))
        victims |= flanked_lines(own, enemy, landed, axis);
    return victims;
}

/* Returns the enemies that `kinds` (a bit for each CaptureKind) take next to
 * `landed`, the square that one of `own` has just reached. */
HOT Bitboard captured_around(Bitboard own, Bitboard enemy, Bitboard landed,
                             unsigned kinds, unsigned around) {
    const bool adjacent = wants(kinds, CAPTURE_ADJACENT);
    Bitboard victims = 0;
    if (adjacent && around & AROUND_ORTHOGONAL)
        victims |= beside(landed) | above_and_below(landed);
    if (adjacent && around & AROUND_DIAGONAL)
        victims |= above_and_below(beside(landed));
    if (kinds == 1U << CAPTURE_ADJACENT)
        return victims & enemy;
    if (around & AROUND_ORTHOGONAL)
        victims |= captured_on(ROW, own, enemy, landed, kinds) |
                   captured_on(COLUMN, own, enemy, landed, kinds);
    if (around & AROUND_DIAGONAL)
        victims |= captured_on(RISING, own, enemy, landed, kinds) |
                   captured_on(FALLING, own, enemy, landed, kinds);
    return victims & enemy;
}

#endif
