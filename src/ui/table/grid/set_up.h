/* Set-up mode, in which the live game is untouched until the position is
 * played. */
#ifndef UI_TABLE_GRID_SET_UP_H
#define UI_TABLE_GRID_SET_UP_H

#include "ui/table/table_state.h"

/* A command: sets up from the position on show, or leaves set-up mode. */
void toggle_set_up(void *context);

/* Drops from a set-up the kinds and hands that reloaded rules do not have. */
void set_up_follow_rules(Table *table);

/* Uses the tool on a square. A piece that is there already is removed. */
void set_up_touch(Table *table, Square square);

/* Does to another square what the last touch did. */
void set_up_paint(Table *table, Square square);

/* Draws the tools, in place of the usual sidebar. */
void draw_set_up(Table *table, Rect area);

#endif
