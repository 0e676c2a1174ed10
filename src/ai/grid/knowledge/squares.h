/* Moving whole sets of squares about the board. */
#ifndef AI_GRID_KNOWLEDGE_SQUARES_H
#define AI_GRID_KNOWLEDGE_SQUARES_H

#include "grid/engine/bits.h"

/* Marks a static function that counts many squares. Where the compiler can, it
 * makes a second copy for processors with an instruction for that, and chooses
 * between them at start-up. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&        \
    !defined(__SANITIZE_THREAD__)
#define COUNTS_OFTEN                                                           \
    __attribute__((target_clones("popcnt", "default"), flatten))
#else
#define COUNTS_OFTEN
#endif

/* Returns the squares one column toward H. */
static inline Bitboard shift_right(Bitboard squares) {
    return (squares & ~COLUMN_H) << 1;
}

/* Returns the squares one column toward A. */
static inline Bitboard shift_left(Bitboard squares) {
    return (squares & ~COLUMN_A) >> 1;
}

/* Returns the squares and all that touch them, diagonals included. */
static inline Bitboard with_neighbours(Bitboard squares) {
    const Bitboard wide = squares | beside(squares);
    return wide | above_and_below(wide);
}

#endif
