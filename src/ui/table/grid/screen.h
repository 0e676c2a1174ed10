/* The table, below its toolbar, during a grid game. */
#ifndef UI_TABLE_GRID_SCREEN_H
#define UI_TABLE_GRID_SCREEN_H

#include "ui/table/state.h"

/* Draws the board and its sidebar. */
void draw_grid_screen(Table *table, Rect area);

/* Takes the input that no control used. */
void grid_input(Table *table, const Input *input);

#endif
