/* The board: there is exactly one, and no way to make another. The live grid
 * game stands on it. Its moves are judged and made there, and everything that
 * shows it reads it from there; the record keeps only copies, as history. */
#ifndef REFEREE_BOARD_H
#define REFEREE_BOARD_H

#include "parlour/game.h"
#include "referee/game.h"

/* Returns the state whose position is parlour_board(), for the referee alone
 * to change. */
State *board_state(void);

#endif
