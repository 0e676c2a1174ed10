/* Which groups of squares are worth looking at together, by a game's rules. */
#ifndef AI_GRID_LEARN_STENCILS_H
#define AI_GRID_LEARN_STENCILS_H

#include "grid/spec.h"

enum { MOST_CELLS = 9, MOST_STENCILS = 48 };

/* Where on the board a stencil is laid. */
typedef enum {
    ON_BOARD,    /* wherever all of it fits */
    EVERYWHERE,  /* wherever its first cell does; beyond the edge are walls */
    EDGE_TO_EDGE /* on whole lines */
} Spread;

typedef struct {
    size_t count;
    Direction cells[MOST_CELLS]; /* from the first */
    Spread spread;
    unsigned kinds; /* all that the later cells need tell, or ANY_KIND */
} Stencil;

typedef struct {
    size_t count;
    Stencil items[MOST_STENCILS];
} Stencils;

/* Lists the likeliest to matter first. `spec` is NULL for rules in C. Where
 * `counts_attacks`, no stencil follows the pieces' moves. */
Stencils stencils_for(const RuleSpec *spec, bool counts_attacks);

/* Returns the cell that lies there, or `stencil->count`. */
size_t cell_at(const Stencil *stencil, int across, int ahead);

#endif
