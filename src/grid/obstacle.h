/* What stands in the way of an action, according to the [move] sections. */
#ifndef GRID_OBSTACLE_H
#define GRID_OBSTACLE_H

#include "grid/action.h"
#include "grid/spec.h"

/* A later one is a nearer miss. */
typedef enum {
    OBSTACLE_SIDE,
    OBSTACLE_DIRECTION,
    OBSTACLE_KIND,
    OBSTACLE_FROM,
    OBSTACLE_DISTANCE,
    OBSTACLE_ROUTE, /* no series of repeats gets there */
    OBSTACLE_PATH,
    OBSTACLE_REACH, /* no piece gets a copy or a wall to a lone square */
    OBSTACLE_HAND,
    OBSTACLE_LANDING,
    OBSTACLE_SLIDE, /* it stops before it is blocked */
    OBSTACLE_TO,
    OBSTACLE_PUSH,
    OBSTACLE_CAPTURE,
    OBSTACLE_SUPPORT,
    OBSTACLE_NONE
} Obstacle;

/* One section's attempt at an action. */
typedef struct {
    const RuleSpec *spec;
    const Position *position;
    const MoveSpec *section;
    GridAction move;
    unsigned kind; /* of the piece, or NO_KIND for a wall from the hand */
    Obstacle obstacle;
    Direction step;
    int steps;
    int nearest, farthest; /* the steps that the section allows here */
    Square square;         /* where the obstacle is, or where a slide ends */
} Attempt;

/* Returns the HOLDS_ flag for what the mover sees on `square`. */
unsigned square_holds(const Position *position, Square square);

/* Returns the attempt that comes closest to allowing `action`: a move of one of
 * the mover's pieces to another square of the board, or a placement on it. A
 * lone square is tried as everything that it could stand for. Its section is
 * NULL if none that is due has actions of that sort. */
Attempt nearest_attempt(const RuleSpec *spec, const Position *position,
                        GridAction action);

#endif
