/* What a player's console says as the game goes on. */
#ifndef REFEREE_CONSOLE_REPORT_H
#define REFEREE_CONSOLE_REPORT_H

#include "referee/console/seat.h"
#include "referee/observers.h"

/* Introduces the live game, as when the console has just been opened. */
void report_game(const PlayerConsole *player);

/* The console's observer; `context` is the PlayerConsole. */
void report_event(void *context, const Event *event);

#endif
