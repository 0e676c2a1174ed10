/* What a move does to the board and the hands, according to the oracle. */
#ifndef GRID_ORACLE_LANDING_H
#define GRID_ORACLE_LANDING_H

#include "oracle.h"
#include "oracle_trip.h"

/* Fills in `after` and `promotes` for a trip whose way is clear. */
void oracle_land(const RuleSpec *spec, const Position *position,
                 const Trip *trip, OracleAction *move);

/* Tells whether the mover of `before` has left the opponent fewer pieces. */
bool oracle_captured(const Position *before, const Position *after);

#endif
