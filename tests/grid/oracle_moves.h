/* The oracle's [move] sections. */
#ifndef GRID_ORACLE_MOVES_H
#define GRID_ORACLE_MOVES_H

#include "oracle.h"

/* Tells whether `side` may use the section to place a piece of `kind`. */
bool oracle_places(const MoveSpec *section, Side side, unsigned kind);

/* Lists what the sections allow the mover: the follower if one is due, the
 * chain's piece if there is one, and otherwise everything. Only the board and
 * the hands differ in each `after`. May stop once it has `enough`. */
void oracle_moves(const RuleSpec *spec, const Position *position, size_t enough,
                  OracleActions *moves);

#endif
