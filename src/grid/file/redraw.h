/* Changing the picture of the board in a file, in the hand that drew it. */
#ifndef GRID_FILE_REDRAW_H
#define GRID_FILE_REDRAW_H

#include "grid/file/manuscript.h"

/* Makes the file draw the board of `spec`. Only the squares that differ change,
 * and new rows and columns are spaced and numbered like the rest. */
void manuscript_draw_board(Manuscript *file, const RuleSpec *spec);

#endif
