/* The board: there is exactly one, and no way to make another. Everyone reads
 * it through parlour_board(), and only the referee writes to it. */
#ifndef REFEREE_BOARD_H
#define REFEREE_BOARD_H

#include "grid/position.h"
#include "parlour/game.h"
#include "referee/step.h"

/* Lays `position` out on the board, or with NULL clears the board away. For
 * the referee alone. */
void board_commit(const Position *position);

State *board_state(void);

#endif
