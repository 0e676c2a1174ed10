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

/* Solid runs of pieces, each way along an axis. */
typedef struct {
    Bitboard later, earlier;
} Runs;

/* Returns the runs of `enemy` that start next to any of `squares`, less their
 * squares on the rim, which nothing can be beyond. */
HOT Runs runs_from(Bitboard squares, Axis axis, Bitboard enemy) {
    const Bitboard inner = enemy & axis.inner;
    Runs runs = {squares << axis.stride & inner,
                 squares >> axis.stride & inner};
    for (int length = 1; length < GRID_SIZE - 2; length++) {
        runs.later |= runs.later << axis.stride & inner;
        runs.earlier |= runs.earlier >> axis.stride & inner;
    }
    return runs;
}

/* The AxisCapture for `flanked-line`. */
static inline Bitboard take_flanked_line(Axis axis, Bitboard own,
                                         Bitboard enemy, Bitboard landed) {
    const Runs runs = runs_from(landed, axis, enemy);
    return (runs.later << axis.stride & own ? runs.later : 0) |
           (runs.earlier >> axis.stride & own ? runs.earlier : 0);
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

/* An AxisCapture turned round, for `flanked`: it returns the squares on which a
 * new piece would capture. */
static inline Bitboard spots_flanked(Axis axis, Bitboard own, Bitboard enemy,
                                     Bitboard unused) {
    (void)unused;
    const Bitboard inner = enemy & axis.inner;
    return (own << axis.stride & inner) << axis.stride |
           (own >> axis.stride & inner) >> axis.stride;
}

/* The same for `between`. */
static inline Bitboard spots_between(Axis axis, Bitboard own, Bitboard enemy,
                                     Bitboard unused) {
    (void)own, (void)unused;
    return hemmed_by(enemy, axis);
}

/* The same for `flanked-line`. */
static inline Bitboard spots_flanked_line(Axis axis, Bitboard own,
                                          Bitboard enemy, Bitboard unused) {
    (void)unused;
    const Runs runs = runs_from(own, axis, enemy);
    return runs.later << axis.stride | runs.earlier >> axis.stride;
}

/* Returns the squares from which captured_around() would take something, were a
 * piece added there. */
HOT Bitboard capture_spots_around(Bitboard own, Bitboard enemy, unsigned kinds,
                                  unsigned around) {
    Bitboard spots = 0;
    if (wants(kinds, CAPTURE_ADJACENT))
        spots |= adjacent_to(enemy, around);
    if (wants(kinds, CAPTURE_FLANKED))
        spots |= take_around(spots_flanked, own, enemy, 0, around);
    if (wants(kinds, CAPTURE_BETWEEN))
        spots |= take_around(spots_between, own, enemy, 0, around);
    if (wants(kinds, CAPTURE_FLANKED_LINE))
        spots |= take_around(spots_flanked_line, own, enemy, 0, around);
    return spots;
}

#endif
