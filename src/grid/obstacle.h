/* What stands in the way of a move, according to the [move] sections. */
#ifndef GRID_OBSTACLE_H
#define GRID_OBSTACLE_H

#include "base/text.h"
#include "grid/action.h"
#include "grid/spec.h"

/* Appends what stops the section that comes closest to allowing `move`, which
 * takes one of the mover's pieces to another square of the board. Returns
 * false, with nothing appended, if some section does allow it. */
bool explain_obstacle(const RuleSpec *spec, const Position *position,
                      GridAction move, Text *why);

#endif
