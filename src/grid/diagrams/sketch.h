/* A few pieces set round a mover, and what one section does among them. */
#ifndef GRID_DIAGRAMS_SKETCH_H
#define GRID_DIAGRAMS_SKETCH_H

#include "grid/spec.h"

enum { SKETCH_SPAN = 2 * MAX_DISTANCE + 1, MOST_STOPS = 3 };

/* From the mover, in the terms of a Direction. */
typedef struct {
    int across, ahead;
} Offset;

/* Zeroed, it has only the square of the mover, or of a placement. */
typedef struct {
    uint8_t holds[SKETCH_SPAN][SKETCH_SPAN]; /* a HOLDS_ flag, or 0 */
    Offset least, most;
    uint8_t roll;
    bool keeps_support; /* other needs, and all zones, are always dropped */
} Sketch;

/* A position on a square board, and what can happen in it. */
typedef struct {
    Position position;
    bool flipped;                      /* so that the mover's forward is up */
    unsigned kind;                     /* of the piece that lands */
    Bitboard targets, arrivals, walls; /* for it, a new piece, or a new wall */
    Bitboard removed, converted;
    unsigned captures; /* a bit for each CaptureKind that takes something */
    /* The way of the move, if only one is shown. A placement has one stop. */
    Square stops[MOST_STOPS];
    size_t stop_count;
    Square pushed_to; /* from the last stop, or NO_SQUARE */
} Showing;

/* Brings a square into view, with something on it. Does nothing if the square
 * is already spoken for, or no board would hold it with the rest. */
void sketch_put(Sketch *sketch, Offset at, unsigned holds);

/* Returns whose piece makes the move: Blue's, unless only Red's ever can. */
Side shown_side(const RuleSpec *spec, const MoveSpec *move);

/* Shows the move that ends at `*end`, or with NULL every move. Tells whether
 * there is any. */
bool sketch_show(const Sketch *sketch, const RuleSpec *spec,
                 const MoveSpec *move, const Offset *end, Showing *shown);

#endif
