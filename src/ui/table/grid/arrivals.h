/* What one click on a square brings to the board: a placement, a copy or a
 * wall. The hand decides between things that could go to the same square. */
#ifndef UI_TABLE_GRID_ARRIVALS_H
#define UI_TABLE_GRID_ARRIVALS_H

#include "ui/table/table_state.h"

typedef struct {
    unsigned placeable; /* the kinds that can be placed now, a bit for each */
    unsigned kind;      /* the one of them that a click places */
    Bitboard squares;
    Bitboard falling;                 /* those where it needs support */
    GridAction actions[SQUARE_COUNT]; /* for each of `squares` */
} Arrivals;

/* Returns the letter that a kind, or WALL_KIND, is placed by. */
char kind_letter(const RuleSpec *spec, unsigned kind);

/* Lists what the person at the table can bring on now, which may be nothing. */
Arrivals table_arrivals(const Table *table);

/* Returns where a click on `square` brings something: there, or where it would
 * come to rest in that column. NO_SQUARE if nowhere, or for NO_SQUARE. */
Square arrival_for(const Arrivals *arrivals, Square square);

#endif
