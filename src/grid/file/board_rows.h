/* The picture of the board in a rules file. */
#ifndef GRID_FILE_BOARD_ROWS_H
#define GRID_FILE_BOARD_ROWS_H

#include "grid/file/lines.h"
#include "grid/spec.h"

/* Replaces `board` by the one drawn in the `count` lines that follow `heading`,
 * or reports why not. Settings among them are left for the caller to refuse. */
bool board_rows_read(const Line *heading, size_t count, BoardSpec *board,
                     Problems *problems);

/* Tells whether a line would make sense under [board]. */
bool looks_like_board(const char *text);

/* Appends the line of letters and the numbered rows. */
void board_rows_write(const BoardSpec *board, Text *out);

#endif
