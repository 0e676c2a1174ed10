/* The oracle's [move] sections. */
#ifndef GRID_ORACLE_MOVES_H
#define GRID_ORACLE_MOVES_H

#include "oracle.h"

/* Returns 'B', 'R', 'X', '.', or '\0' off the board. */
char oracle_look(const Position *position, int x, int y);

/* Lists what the sections allow the mover from the squares in `origins`, with a
 * copy once for each origin. Only the pieces differ in each `after`. */
void oracle_moves(const RuleSpec *spec, const Position *position,
                  Bitboard origins, OracleActions *moves);

#endif
