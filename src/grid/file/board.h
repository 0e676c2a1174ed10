/* The picture of the board in a rules file. */
#ifndef GRID_FILE_BOARD_H
#define GRID_FILE_BOARD_H

#include "grid/file/draft.h"
#include "grid/file/lines.h"

/* Replaces the draft's board by the one drawn in the `count` lines that follow
 * `heading`. Settings among them are left for the caller to refuse. */
void board_read(Draft *draft, const Line *heading, size_t count);

/* Tells whether a line would make sense under [board]. */
bool looks_like_board(const char *text);

/* Appends the line of letters and the numbered rows. */
void board_write(const BoardSpec *board, Text *out);

#endif
