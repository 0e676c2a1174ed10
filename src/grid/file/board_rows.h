/* The picture of the board in a rules file. */
#ifndef GRID_FILE_BOARD_ROWS_H
#define GRID_FILE_BOARD_ROWS_H

#include "grid/file/lines.h"
#include "grid/file/spelling.h"
#include "grid/spec.h"

/* The letters drawn after B or R, which mean nothing until every kind is known.
 */
typedef struct {
    char at[SQUARE_COUNT]; /* capitals, or '\0' */
    Place rows[GRID_SIZE];
} BoardLetters;

/* Replaces `board` and `letters` by the one drawn in the `count` lines that
 * follow `heading`, or reports why not. Settings among them are left for the
 * caller to refuse. */
bool board_rows_read(const Line *heading, size_t count, BoardSpec *board,
                     BoardLetters *letters, Problems *problems);

/* Tells whether a line would make sense under [board]. */
bool looks_like_board(const char *text);

typedef struct {
    bool is_letters;
    size_t number; /* 0 if it has none */
    size_t count;
    Stretch cells[GRID_SIZE];
} BoardLine;

/* Finds the squares, or the letters, in one line of a sound picture. */
BoardLine board_line_parts(const char *text);

/* Appends the line of letters and the numbered rows. */
void board_rows_write(const RuleSpec *spec, Text *out);

#endif
