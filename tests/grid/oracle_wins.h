/* The oracle's endings that a move brings about. */
#ifndef GRID_ORACLE_WINS_H
#define GRID_ORACLE_WINS_H

#include "grid/spec.h"

/* Returns who has won, if anyone, now that `last` has moved. */
Outcome oracle_win(const RuleSpec *spec, const Position *position, Side last);

#endif
