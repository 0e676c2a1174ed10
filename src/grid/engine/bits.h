/* The geometry of sets of squares. */
#ifndef GRID_ENGINE_BITS_H
#define GRID_ENGINE_BITS_H

#include "grid/position.h"

/* For the code that every action runs. It is inlined into each of kernel.c's
 * entry points, and so is compiled once for each kind of processor. */
#define HOT static inline __attribute__((always_inline))

#define ROW_1 UINT64_C(0xff)
#define COLUMN_A UINT64_C(0x0101010101010101)
#define COLUMN_H UINT64_C(0x8080808080808080)
#define ALL_SQUARES UINT64_MAX

/* Adds `offset` to every square. The caller masks out what wraps round. */
HOT Bitboard shift_squares(Bitboard squares, int offset) {
    const unsigned left = (unsigned)offset % SQUARE_COUNT;
    return squares << left | squares >> (-left % SQUARE_COUNT);
}

/* Returns the squares to the left and right of any of `squares`. */
HOT Bitboard beside(Bitboard squares) {
    return (squares & ~COLUMN_H) << 1 | (squares & ~COLUMN_A) >> 1;
}

/* Returns the squares above and below any of `squares`. */
HOT Bitboard above_and_below(Bitboard squares) {
    return squares << GRID_SIZE | squares >> GRID_SIZE;
}

/* Returns the squares that touch any of `squares`, diagonals included. */
HOT Bitboard neighbours(Bitboard squares) {
    const Bitboard sides = beside(squares);
    return sides | above_and_below(sides | squares);
}

/* Adds up a king's steps to `goal` for the nearest `count` of `pieces`. One
 * that is missing counts GRID_SIZE. */
static inline int steps_to(Bitboard goal, Bitboard pieces, int count) {
    int total = 0;
    for (int ring = 0; ring < GRID_SIZE; ring++, goal |= neighbours(goal)) {
        const int missing = count - count_squares(pieces & goal);
        total += missing > 0 ? missing : 0;
    }
    return total;
}

#endif
