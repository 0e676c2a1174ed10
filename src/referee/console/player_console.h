/* A player's console: it tells of the live game, and its line_read takes that
 * player's moves and commands. */
#ifndef REFEREE_CONSOLE_PLAYER_CONSOLE_H
#define REFEREE_CONSOLE_PLAYER_CONSOLE_H

#include "referee/console/console.h"
#include "referee/narration.h"

typedef struct PlayerConsole PlayerConsole;

/* Specialises `console`, which then owns the result, for one player or with
 * AUDIENCE_ALL for whoever is to move, and says how the game stands. Unless
 * `pins_board`, the board is written out after each change. */
PlayerConsole *player_console_attach(Console *console, Audience audience,
                                     bool pins_board);

/* Tells whether any console is a player's. */
bool player_consoles_exist(void);

/* Appends the board from this player's side, or Pig's scores, as they stood
 * after `length` actions, for a console that keeps them in view. */
void player_console_picture(const PlayerConsole *player, size_t length,
                            Text *out);

void player_console_draw(const Console *console, size_t step, Text *out);

#endif
