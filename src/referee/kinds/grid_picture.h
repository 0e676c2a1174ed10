/* A grid game's board, drawn in characters. */
#ifndef REFEREE_KINDS_GRID_PICTURE_H
#define REFEREE_KINDS_GRID_PICTURE_H

#include "referee/game.h"

/* Appends the board, and under it what its letters mean and any hands that can
 * run out. A board on which pieces need support is never turned. */
void grid_picture(const Game *game, const State *state, bool turned, Text *out);

#endif
