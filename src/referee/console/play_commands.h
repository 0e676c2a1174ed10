/* The console commands that act on the game being played. */
#ifndef REFEREE_CONSOLE_PLAY_COMMANDS_H
#define REFEREE_CONSOLE_PLAY_COMMANDS_H

#include "referee/console/commands.h"

/* Makes the move, or takes the faces of real dice, that make up a whole line.
 */
ConsoleCommand command_move;

/* Each is the command of that name; `y` and `n` are yes and no. */
ConsoleCommand command_moves, command_hint, command_undo, command_redo,
    command_pass, command_roll, command_hold, command_resign, command_draw,
    command_accept, command_decline, command_yes, command_no;

/* Tells whether `command` answers a question. */
bool is_answer(ConsoleCommand *command);

#endif
