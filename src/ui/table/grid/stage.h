/* The table's board, with all that the players' hands and the game put on it.
 */
#ifndef UI_TABLE_GRID_STAGE_H
#define UI_TABLE_GRID_STAGE_H

#include "ui/table/state.h"

/* Draws the board at table->layout. */
void draw_grid_stage(Table *table);

/* Draws a piece that is being dragged, which goes above everything. */
void draw_dragged_piece(const Table *table);

/* Tells whether the card that announces the ending is on the board. */
bool shows_ending(const Table *table);

#endif
