/* What a player's console does with a typed line. */
#ifndef REFEREE_CONSOLE_COMMANDS_H
#define REFEREE_CONSOLE_COMMANDS_H

#include "referee/console/seat.h"

/* Carries out one command, given the rest of its line, or says why not. */
typedef bool ConsoleCommand(PlayerConsole *player, const char *rest, Text *why);

/* The console's line_read; `context` is the PlayerConsole. */
void commands_read_line(void *context, const char *text);

#endif
