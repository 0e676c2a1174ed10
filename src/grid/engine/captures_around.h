/* The captures that look round the landing square, without a branch on what
 * stands there. */
#ifndef GRID_ENGINE_CAPTURES_AROUND_H
#define GRID_ENGINE_CAPTURES_AROUND_H

#include "grid/engine/bits.h"
#include "grid/spec.h"

/* A row, column or diagonal, as the distance between neighbours on it. */
typedef struct {
    int stride;
    Bitboard inner; /* squares from which neither neighbour wraps round */
} Axis;

#define INNER_COLUMNS (~(COLUMN_A | COLUMN_H))
#define INNER_ROWS UINT64_C(0x00ffffffffffff00)

static const Axis ROW = {1, INNER_COLUMNS};
static const Axis COLUMN = {GRID_SIZE, INNER_ROWS};
static const Axis RISING = {GRID_SIZE - 1, INNER_COLUMNS &INNER_ROWS};
static const Axis FALLING = {GRID_SIZE + 1, INNER_COLUMNS &INNER_ROWS};

/* Tells whether `kind` is one of `kinds`. */
HOT bool wants(unsigned kinds, CaptureKind kind) {
    return kinds >> kind & 1;
}

/* Returns the neighbours of `squares` on an axis, which may wrap round. */
HOT Bitboard either_side(Bitboard squares, Axis axis) {
    return shift_squares(squares, axis.stride) |
           shift_squares(squares, -axis.stride);
}

/* Returns the squares that have one of `pieces` on both sides. */
HOT Bitboard hemmed_by(Bitboard pieces, Axis axis) {
    return axis.inner & shift_squares(pieces, axis.stride) &
           shift_squares(pieces, -axis.stride);
}

/* Returns what a kind of capture would take on one axis. */
typedef Bitboard AxisCapture(Axis axis, Bitboard own, Bitboard enemy,
                             Bitboard landed);

/* The AxisCapture for `flanked`. */
static inline Bitboard take_flanked(Axis axis, Bitboard own, Bitboard enemy,
                                    Bitboard landed) {
    return enemy & either_side(landed, axis) & hemmed_by(own, axis);
}

/* The AxisCapture for `between`. */
static inline Bitboard take_between(Axis axis, Bitboard own, Bitboard enemy,
                                    Bitboard landed) {
    (void)own;
    return either_side(landed & hemmed_by(enemy, axis), axis);
}

/* The AxisCapture for `flanked-line`. */
static inline Bitboard take_flanked_line(Axis axis, Bitboard own,
                                         Bitboard enemy, Bitboard landed) {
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

/* Returns what `take` takes on the axes that `around` names. */
HOT Bitboard take_around(AxisCapture *take, Bitboard own, Bitboard enemy,
                         Bitboard landed, unsigned around) {
    Bitboard victims = 0;
    if (around & AROUND_ORTHOGONAL)
        victims |=
            take(ROW, own, enemy, landed) | take(COLUMN, own, enemy, landed);
    if (around & AROUND_DIAGONAL)
        victims |= take(RISING, own, enemy, landed) |
                   take(FALLING, own, enemy, landed);
    return victims;
}

/* Returns the squares next to `landed` on the axes that `around` names. */
HOT Bitboard adjacent_to(Bitboard landed, unsigned around) {
    const Bitboard sides = beside(landed);
    return (around & AROUND_ORTHOGONAL ? sides | above_and_below(landed) : 0) |
           (around & AROUND_DIAGONAL ? above_and_below(sides) : 0);
}

/* Returns the enemies that `kinds` (a bit for each CaptureKind) take next to
 * `landed`, the square that one of `own` has just reached. */
HOT Bitboard captured_around(Bitboard own, Bitboard enemy, Bitboard landed,
                             unsigned kinds, unsigned around) {
    Bitboard victims = 0;
    if (wants(kinds, CAPTURE_ADJACENT))
        victims |= enemy & adjacent_to(landed, around);
    if (wants(kinds, CAPTURE_FLANKED))
        victims |= take_around(take_flanked, own, enemy, landed, around);
    if (wants(kinds, CAPTURE_BETWEEN))
        victims |= take_around(take_between, own, enemy, landed, around);
    if (wants(kinds, CAPTURE_FLANKED_LINE))
        victims |= take_around(take_flanked_line, own, enemy, landed, around);
    return victims;
}

#endif
