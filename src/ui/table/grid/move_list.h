/* The list of a grid game's actions, with the coach's marks. */
#ifndef UI_TABLE_GRID_MOVE_LIST_H
#define UI_TABLE_GRID_MOVE_LIST_H

#include "ui/table/table_state.h"

/* Brings the list up to date, before each frame. */
void move_list_follow(Table *table);

/* Draws the list on a card. A click on an action steps to it. */
void draw_move_list(Table *table, Rect rect);

#endif
