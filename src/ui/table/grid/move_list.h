/* The list of a grid game's actions: a column a side, a number a round. */
#ifndef UI_TABLE_GRID_MOVE_LIST_H
#define UI_TABLE_GRID_MOVE_LIST_H

#include "ui/table/state.h"

/* Draws the list on a card. A click on an action steps to it. */
void draw_move_list(Table *table, Rect rect);

#endif
