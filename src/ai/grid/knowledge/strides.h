/* A sketch of how pieces move, quick enough to draw for all of a side's pieces
 * at every position. It guides guesses; only the rules say what is legal. */
#ifndef AI_GRID_KNOWLEDGE_STRIDES_H
#define AI_GRID_KNOWLEDGE_STRIDES_H

#include "grid/engine/bits.h"
#include "grid/spec.h"

/* Any more are left out of the sketch. */
enum { MAX_STRIDES = 32 };

typedef struct {
    Bitboard origins; /* from where it stays on the board and off the walls */
    int8_t offset;    /* what it adds to a square */
    uint8_t range;    /* how often it may be repeated across empty squares */
} Stride;

typedef struct {
    size_t count;
    Stride items[MAX_STRIDES];
    bool is_rough; /* some may not be legal moves, even with a free path */
} Strides;

/* The squares that can be reached in at least one way, and in at least two. */
typedef struct {
    Bitboard once, twice;
} Reach;

/* Returns the ways in which `side` lands on squares that hold `onto`, which is
 * HOLDS_EMPTY or HOLDS_ENEMY. Pushes, and jumps that need a hurdle, are left
 * out. */
Strides strides_onto(const RuleSpec *spec, Side side, unsigned onto);

/* Returns where one stride takes the pieces on `from`. */
static inline Bitboard stride_forward(const Stride *stride, Bitboard from) {
    return shift_squares(from & stride->origins, stride->offset);
}

/* Returns from where one stride leads to `to`. */
static inline Bitboard stride_back(const Stride *stride, Bitboard to) {
    return shift_squares(to, -stride->offset) & stride->origins;
}

/* Returns where `stride`, repeated as far as it may be, takes the pieces on
 * `from`, whatever stands there. */
static inline Bitboard slide_forward(const Stride *stride, Bitboard from,
                                     Bitboard empty) {
    Bitboard to = stride_forward(stride, from);
    for (int i = 1; i < stride->range; i++)
        to |= stride_forward(stride, to & empty);
    return to;
}

/* Returns where one move takes the pieces on `from`, whatever stands there. */
static inline Reach strides_reach(const Strides *strides, Bitboard from,
                                  Bitboard empty) {
    Reach reach = {0};
    for (size_t i = 0; i < strides->count; i++) {
        const Bitboard to = slide_forward(&strides->items[i], from, empty);
        reach.twice |= reach.once & to;
        reach.once |= to;
    }
    return reach;
}

/* Returns from where one move leads to `to`. */
static inline Bitboard strides_origins(const Strides *strides, Bitboard to,
                                       Bitboard empty) {
    Bitboard origins = 0;
    for (size_t i = 0; i < strides->count; i++) {
        const Stride *stride = &strides->items[i];
        Bitboard from = stride_back(stride, to);
        for (int j = 1; j < stride->range; j++)
            from |= stride_back(stride, from & empty);
        origins |= from;
    }
    return origins;
}

#endif
