/* A position: a small value without pointers, which anyone may copy. */
#ifndef GRID_POSITION_H
#define GRID_POSITION_H

#include "base/outcome.h"
#include "base/random.h"

#include <string.h>

enum { GRID_SIZE = 8, SQUARE_COUNT = 64, NO_SQUARE = 64 };

/* A1 is 0, B1 is 1 and A2 is 8, whatever the size of the board. */
typedef uint8_t Square;

/* A set of squares, a bit for each. */
typedef uint64_t Bitboard;

/* Kinds of piece are numbered, and the plain piece is the first. */
enum { MAN = 0, KIND_BITS = 3, MAX_KINDS = 1 << KIND_BITS };

/* A hand that never runs out. */
enum { ANY_HAND = UINT8_MAX };

typedef struct parlour_position {
    Bitboard pieces[SIDE_COUNT];
    Bitboard walls;
    Bitboard kinds[KIND_BITS]; /* the binary digits of each piece's kind */
    uint8_t hands[SIDE_COUNT][MAX_KINDS]; /* pieces still to be placed */
    uint8_t columns, rows;
    uint8_t mover;        /* a Side */
    uint8_t turn_number;  /* from 0; counts only as far as `moves` lists */
    uint8_t moves_made;   /* in this turn */
    uint8_t die;          /* this turn's roll, or 0 before it */
    Square chain;         /* the piece that may capture again, or NO_SQUARE */
    uint8_t follower;     /* the section that must finish this move, or 0 */
    Square landed;        /* the piece that it follows, or 0 */
    uint8_t turn_changed; /* whether this turn changed a number of pieces */
    /* A win that the last move brought about, so search need not look. */
    uint8_t result; /* a Result */
    uint8_t ending; /* an Ending */
    uint32_t quiet_turns;
} Position;

_Static_assert(sizeof(Position) == 80, "positions are compared as bytes, so "
                                       "they must have no padding");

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

/* Returns the kind of the piece on `square`, and MAN if there is none. */
static inline unsigned position_kind(const Position *position, Square square) {
    unsigned kind = 0;
    for (unsigned digit = 0; digit < KIND_BITS; digit++)
        kind |= (unsigned)has_square(position->kinds[digit], square) << digit;
    return kind;
}

/* Changes the kind of the piece on `square`. */
static inline void position_set_kind(Position *position, Square square,
                                     unsigned kind) {
    for (unsigned digit = 0; digit < KIND_BITS; digit++)
        position->kinds[digit] =
            (position->kinds[digit] & ~square_bit(square)) |
            (Bitboard)(kind >> digit & 1) << square;
}

/* Returns the pieces of `side` whose kind is among `kinds`, a bit for each. */
static inline Bitboard position_pieces(const Position *position, Side side,
                                       unsigned kinds) {
    Bitboard found = 0;
    for (; kinds; kinds &= kinds - 1) {
        const unsigned kind = (unsigned)__builtin_ctz(kinds);
        Bitboard alike = position->pieces[side];
        for (unsigned digit = 0; digit < KIND_BITS; digit++)
            alike &=
                position->kinds[digit] ^ ((Bitboard)(kind >> digit & 1) - 1);
        found |= alike;
    }
    return found;
}

/* Counts what `side` has still to place: ANY_HAND or more if that is endless.
 */
static inline int position_hand(const Position *position, Side side) {
    static const uint8_t EMPTY[MAX_KINDS];
    if (memcmp(position->hands[side], EMPTY, MAX_KINDS) == 0)
        return 0;
    int count = 0;
    for (unsigned kind = 0; kind < MAX_KINDS; kind++)
        count += position->hands[side][kind];
    return count;
}

/* Leaves neither a piece nor a wall on `square`. */
void position_clear(Position *position, Square square);

/* Puts a piece on `square`, in place of whatever is there. */
void position_put(Position *position, Square square, Side side, unsigned kind);

/* A symmetry of the board is a set of these, done in this order. */
enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, SYMMETRY_COUNT = 8 };

/* Returns where `symmetry` takes `square` on the board of `position`. */
Square position_image(const Position *position, Square square,
                      unsigned symmetry);

/* Returns every square of the board, walls included. */
Bitboard position_area(const Position *position);

/* Returns the squares that hold neither a piece nor a wall. */
static inline Bitboard position_empty(const Position *position) {
    return position_area(position) &
           ~(position->pieces[BLUE] | position->pieces[RED] | position->walls);
}

/* Returns the square in `column` and `row`, or NO_SQUARE off the board. */
Square position_square(const Position *position, int column, int row);

/* Returns 'B', 'R', 'X' or '.'. */
char position_symbol(const Position *position, Square square);

/* Tells whether nothing has happened yet in the mover's turn. */
static inline bool position_starts_turn(const Position *position) {
    return !position->moves_made && !position->die &&
           position->chain == NO_SQUARE && !position->follower;
}

/* Tells whether two positions are alike in every way. */
static inline bool position_equal(const Position *first,
                                  const Position *second) {
    return memcmp(first, second, sizeof *first) == 0;
}

/* What makes a position the same one again, whenever in a game it comes. */
typedef struct {
    Bitboard pieces[SIDE_COUNT];
    uint64_t rest; /* a hash of the walls, kinds and hands, plus the mover */
} Identity;

/* Returns all that the repetition rule compares. */
static inline Identity position_identity(const Position *position) {
    uint64_t others[KIND_BITS + SIDE_COUNT];
    memcpy(others, position->kinds, sizeof position->kinds);
    memcpy(others + KIND_BITS, position->hands, sizeof position->hands);
    uint64_t rest = position->walls;
    /* Most games have none of these, and pay nothing for them. */
    for (unsigned i = 0; i < KIND_BITS + SIDE_COUNT; i++)
        if (others[i])
            rest = scramble(~rest) * (2 * i + 3) + others[i];
    return (Identity){{position->pieces[BLUE], position->pieces[RED]},
                      (rest ? scramble(rest) : 0) + position->mover};
}

/* Returns a hash of the identity and of how far the turn and game have got. */
static inline uint64_t position_hash(const Position *position) {
    const Identity identity = position_identity(position);
    const uint64_t progress =
        (uint64_t)position->moves_made << 1 | (uint64_t)position->die << 9 |
        (uint64_t)position->chain << 12 |
        (uint64_t)position->turn_number << 20 |
        (uint64_t)position->turn_changed << 28 |
        (uint64_t)position->quiet_turns << 29 |
        (uint64_t)position->follower << 52 | (uint64_t)position->landed << 56;
    return scramble(
        scramble(identity.pieces[BLUE] + scramble(identity.rest + progress)) +
        identity.pieces[RED]);
}

#endif
