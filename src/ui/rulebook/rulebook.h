/* The rulebook: one HTML page, which needs nothing else and prints well. */
#ifndef UI_RULEBOOK_RULEBOOK_H
#define UI_RULEBOOK_RULEBOOK_H

#include "referee/game.h"

/* Appends the page of a game of any kind. */
void game_rulebook(const Game *game, Text *out);

#endif
