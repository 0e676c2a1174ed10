/* The rules format worked out square by square, slowly and plainly, with no
 * code in common with the engine. Tests hold the two to the same answers. */
#ifndef GRID_ORACLE_H
#define GRID_ORACLE_H

#include "grid/action.h"
#include "grid/spec.h"

/* A legal action and the position after it. */
typedef struct {
    GridAction action; /* a move's `detail` is its section */
    Position after;
} OracleAction;

typedef struct {
    size_t count;
    OracleAction items[MAX_GRID_ACTIONS];
} OracleActions;

/* Lists the actions of a game that is not over. Its `turn_number`s count on to
 * the end of the `moves` list. */
void oracle_actions(const RuleSpec *spec, const Position *position,
                    OracleActions *actions);

/* Judges the last of a game's `count` positions. */
Outcome oracle_judge(const RuleSpec *spec, const Position *positions,
                     size_t count);

#endif
