/* How the oracle looks at the board: along straight lines, a square at a time.
 */
#ifndef GRID_ORACLE_TRIP_H
#define GRID_ORACLE_TRIP_H

#include "grid/spec.h"

/* A piece on x, y that goes `steps` steps of dx, dy: none, if it is placed. */
typedef struct {
    const MoveSpec *section;
    int x, y, dx, dy, steps;
    char own, enemy;
    unsigned kind;
} Trip;

/* Returns the square that many steps along, or NO_SQUARE off the board. */
static inline Square square_along(const Position *position, const Trip *trip,
                                  int steps) {
    return position_square(position, trip->x + steps * trip->dx,
                           trip->y + steps * trip->dy);
}

/* Returns what is there: 'B', 'R', 'X', '.', or '\0' off the board. */
static inline char along(const Position *position, const Trip *trip,
                         int steps) {
    const Square square = square_along(position, trip, steps);
    if (square == NO_SQUARE)
        return '\0';
    return position_symbol(position, square);
}

/* Counts the unbroken run of `symbol` that starts one step along. */
static inline int run_of(const Position *position, const Trip *ray,
                         char symbol) {
    int run = 0;
    while (along(position, ray, run + 1) == symbol)
        run++;
    return run;
}

#endif
