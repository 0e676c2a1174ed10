/* Giving a board another size, and making one side the image of the other. */
#ifndef GRID_RESHAPE_H
#define GRID_RESHAPE_H

#include "grid/spec.h"

enum { LEAST_GRID_SIZE = 2 };

/* For each new column, or row, the two old ones that it lies between. They are
 * the same for one that is kept. */
typedef struct {
    int count;
    int between[GRID_SIZE][2];
} LineMap;

typedef struct {
    LineMap columns, rows;
} Resizing;

/* Returns the board that `position` shows. */
BoardSpec board_of(const Position *position);

/* Plans a change of size. Lines come in the middle, and the emptiest go, so
 * that what stood at an edge still does. */
Resizing resizing_of(const BoardSpec *board, int columns, int rows);

/* Returns where `squares` lie afterwards, with the new squares between them. */
Bitboard squares_resized(const Resizing *resizing, Bitboard squares);

/* Returns the board afterwards. A new square between two alike is like them. */
BoardSpec board_resized(const Resizing *resizing, const BoardSpec *board);

/* Returns the board with the images of the pieces of `model` in place of its
 * opponent's, and with the image of each wall. The model's own pieces stay. */
BoardSpec board_mirrored(const BoardSpec *board, Side model, unsigned symmetry);

#endif
