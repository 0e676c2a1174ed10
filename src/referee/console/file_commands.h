/* The console commands that deal with files. */
#ifndef REFEREE_CONSOLE_FILE_COMMANDS_H
#define REFEREE_CONSOLE_FILE_COMMANDS_H

#include "referee/console/commands.h"

/* `new [GAME]`, `save [FILE]` and `open FILE`. */
ConsoleCommand command_new, command_save, command_open;

/* Does what the console's doubt was about, since its user accepts. */
bool doubt_accept(PlayerConsole *player, Text *why);

#endif
