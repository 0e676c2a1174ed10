/* A player's console: a console whose line_read is specialised to take that
 * player's moves and commands, and which observes the live game to tell of it.
 * parlour_console_set_player() makes one. */
#ifndef REFEREE_CONSOLE_PLAYER_CONSOLE_H
#define REFEREE_CONSOLE_PLAYER_CONSOLE_H

#include "referee/console/console.h"

/* Tells whether anyone is there to type a `y` that the game waits for. */
bool player_consoles_exist(void);

/* Appends the board from this player's side, or the scores, as they stood after
 * `step` actions, for a player's console that pins its picture. */
void player_console_draw(const Console *console, size_t step, Text *out);

#endif
