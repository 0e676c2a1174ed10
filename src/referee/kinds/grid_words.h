/* What a player of a grid game is shown, told and asked. */
#ifndef REFEREE_KINDS_GRID_WORDS_H
#define REFEREE_KINDS_GRID_WORDS_H

#include "referee/game.h"

extern const Dialogue GRID_DIALOGUE;

#endif
