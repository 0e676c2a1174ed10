/* What the mover's legal actions have in common, for the status and the marks
 * on the board. */
#ifndef UI_TABLE_GRID_DUTIES_H
#define UI_TABLE_GRID_DUTIES_H

#include "ui/scene.h"

typedef struct {
    bool must_place;   /* every action places something */
    bool must_capture; /* the rules forbid anything else */
    bool may_pass;
    Bitboard capturers; /* the pieces that can, if one must */
    /* For each piece, the targets that it reaches by a copy. */
    Bitboard copies[SQUARE_COUNT];
} Duties;

/* Returns the duties in `scene`, which last until the next call. The actions
 * are listed only when the position has changed. */
const Duties *duties_in(const Scene *scene);

#endif
