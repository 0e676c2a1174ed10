/* The board in play, with its marks: the last move, targets and arrows. */
#ifndef UI_TABLE_GRID_STAGE_H
#define UI_TABLE_GRID_STAGE_H

#include "ui/table/table_state.h"

/* Draws the board at table->layout. */
void draw_grid_stage(Table *table);

/* Draws a piece that is being dragged, which goes above everything. */
void draw_dragged_piece(const Table *table);

/* Finds a place on the board for the ending's card. Returns false if it would
 * hide the last move, or a line that ended the game, wherever it lay. */
bool place_ending(const Table *table, Rect *card);

/* Draws the board of `scene` with no marks but the last move. */
void draw_watched_board(Canvas *canvas, Rect room, const Scene *scene);

#endif
