/* Turning the board, and copying, pasting and exporting its position. */
#ifndef UI_TABLE_GRID_POSITION_COMMANDS_H
#define UI_TABLE_GRID_POSITION_COMMANDS_H

#include "ui/table/table_state.h"

/* A command: turns the board round, in this and later games. */
void flip_board(void *context);

/* A command: puts the position on show on the clipboard. */
void copy_position(void *context);

/* Opens the record of a game; or plays from a position, or in set-up lays it
 * out. */
void table_take_text(Table *table, const char *text);

/* A command: does that with the clipboard's text. */
void paste_position(void *context);

/* Adds those commands, and the export of a diagram, to the open menu. */
void add_position_items(Table *table);

#endif
