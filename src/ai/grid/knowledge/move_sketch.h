/* A sketch of how pieces move, quick enough to draw for all of a side's pieces
 * at every position. It guides guesses; only the rules say what is legal. */
#ifndef AI_GRID_KNOWLEDGE_MOVE_SKETCH_H
#define AI_GRID_KNOWLEDGE_MOVE_SKETCH_H

#include "grid/engine/bits.h"
#include "grid/spec.h"

/* Any more are left out of the sketch. */
enum { MAX_SHIFTS = 32 };

typedef struct {
    Bitboard origins; /* from where it stays on the board and off the walls */
    int8_t offset;    /* what it adds to a square */
    uint8_t range;    /* how often it may be repeated across empty squares */
} Shift;

typedef struct {
    size_t count;
    Shift shifts[MAX_SHIFTS];
    bool is_rough; /* some may not be legal moves, even with a free path */
} MoveSketch;

/* The squares that can be reached in at least one way, and in at least two. */
typedef struct {
    Bitboard once, twice;
} Reach;

/* Returns the ways in which `side` lands on squares that hold `onto`, which is
 * HOLDS_EMPTY or HOLDS_ENEMY. Pushes, and jumps that need a hurdle, are left
 * out. */
MoveSketch sketch_moves_onto(const RuleSpec *spec, Side side, unsigned onto);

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

/* Returns where one shift takes the pieces on `from`. */
static inline Bitboard shift_forward(const Shift *shift, Bitboard from) {
    return shift_squares(from & shift->origins, shift->offset);
}

/* Returns from where one shift leads to `to`. */
static inline Bitboard shift_back(const Shift *shift, Bitboard to) {
    return shift_squares(to, -shift->offset) & shift->origins;
}

/* Returns where `shift`, repeated as far as it may be, takes the pieces on
 * `from`, whatever stands there. */
static inline Bitboard slide_forward(const Shift *shift, Bitboard from,
                                     Bitboard empty) {
    Bitboard to = shift_forward(shift, from);
    for (int i = 1; i < shift->range; i++)
        to |= shift_forward(shift, to & empty);
    return to;
}

/* Returns where one move takes the pieces on `from`, whatever stands there. */
static inline Reach sketch_reach(const MoveSketch *sketch, Bitboard from,
                                 Bitboard empty) {
    Reach reach = {0};
    for (size_t i = 0; i < sketch->count; i++) {
        const Bitboard to = slide_forward(&sketch->shifts[i], from, empty);
        reach.twice |= reach.once & to;
        reach.once |= to;
    }
    return reach;
}

/* Returns from where one move leads to `to`. */
static inline Bitboard sketch_origins(const MoveSketch *sketch, Bitboard to,
                                      Bitboard empty) {
    Bitboard origins = 0;
    for (size_t i = 0; i < sketch->count; i++) {
        const Shift *shift = &sketch->shifts[i];
        Bitboard from = shift_back(shift, to);
        for (int j = 1; j < shift->range; j++)
            from |= shift_back(shift, from & empty);
        origins |= from;
    }
    return origins;
}

#endif
