/* A position: a small value without pointers, which anyone may copy. */
#ifndef GRID_POSITION_H
#define GRID_POSITION_H

#include "base/outcome.h"

#include <stdint.h>

enum { GRID_SIZE = 8, SQUARE_COUNT = 64, NO_SQUARE = 64 };

/* A1 is 0, B1 is 1 and A2 is 8, whatever the size of the board. */
typedef uint8_t Square;

/* A set of squares, a bit for each. */
typedef uint64_t Bitboard;

typedef struct parlour_position {
    Bitboard pieces[SIDE_COUNT];
    Bitboard walls;
    uint8_t columns, rows;
    uint8_t mover;        /* a Side */
    uint8_t turn_number;  /* from 0; counts only as far as `moves` lists */
    uint8_t moves_made;   /* in this turn */
    uint8_t die;          /* this turn's roll, or 0 before it */
    Square chain;         /* the piece that may capture again, or NO_SQUARE */
    uint8_t turn_changed; /* whether this turn changed a number of pieces */
    uint32_t quiet_turns;
    /* A win that the last move brought about, so search need not look. */
    uint8_t result; /* a Result */
    uint8_t ending; /* an Ending */
} Position;

/* Returns the square in `column` and `row`, which count from 0. */
static inline Square square_at(int column, int row) {
    return (Square)(row * GRID_SIZE + column);
}

/* Returns 0 for column A. */
static inline int column_of(Square square) {
    return square % GRID_SIZE;
}

/* Returns 0 for row 1. */
static inline int row_of(Square square) {
    return square / GRID_SIZE;
}

/* Returns the set of `square` alone. */
static inline Bitboard square_bit(Square square) {
    return (Bitboard)1 << square;
}

/* Tells whether `square` is one of `squares`. */
static inline bool has_square(Bitboard squares, Square square) {
    return squares >> square & 1;
}

/* Counts the squares in a set. */
static inline int count_squares(Bitboard squares) {
    return __builtin_popcountll(squares);
}

/* Removes and returns the first square of a set that is not empty. */
static inline Square take_square(Bitboard *squares) {
    const Square first = (Square)__builtin_ctzll(*squares);
    *squares &= *squares - 1;
    return first;
}

/* Returns whose turn it is. */
static inline Side position_mover(const Position *position) {
    return (Side)position->mover;
}

/* A symmetry of the board is a set of these, done in this order. */
enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, SYMMETRY_COUNT = 8 };

/* Returns where `symmetry` takes `square` on the board of `position`. */
Square position_image(const Position *position, Square square,
                      unsigned symmetry);

/* Returns every square of the board, walls included. */
Bitboard position_area(const Position *position);

/* Returns the square in `column` and `row`, or NO_SQUARE off the board. */
Square position_square(const Position *position, int column, int row);

/* Returns 'B', 'R', 'X' or '.'. */
char position_symbol(const Position *position, Square square);

/* Tells whether nothing has happened yet in the mover's turn. */
static inline bool position_starts_turn(const Position *position) {
    return !position->moves_made && !position->die &&
           position->chain == NO_SQUARE;
}

/* Tells whether two positions are alike in every way. */
bool position_equal(const Position *first, const Position *second);

#endif
