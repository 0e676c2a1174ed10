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
    Bitboard origins; /* every square from which a move may be typed */
    bool promotes;
} OracleAction;

typedef struct {
    size_t count;
    OracleAction items[MAX_GRID_ACTIONS];
} OracleActions;

/* Returns the starting position. */
Position oracle_start(const RuleSpec *spec);

/* Lists the actions of a game that is not over. Its `turn_number`s count on to
 * the end of the `moves` list. */
void oracle_actions(const RuleSpec *spec, const Position *position,
                    OracleActions *actions);

/* Returns where one use of a repeated move leads from `from`, for a piece that
 * set out from `first`. */
Bitboard oracle_hops(const MoveSpec *section, const Position *position,
                     Square first, Square from);

/* Tells whether two positions have the same board, hands and mover. */
bool oracle_alike(const Position *first, const Position *second);

/* Judges the last of a game's `count` positions. */
Outcome oracle_judge(const RuleSpec *spec, const Position *positions,
                     size_t count);

#endif
