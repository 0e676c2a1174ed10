/* The values of `goal`, `blue-goal` and `red-goal`. */
#ifndef GRID_FILE_GOALS_H
#define GRID_FILE_GOALS_H

#include "grid/file/field.h"

/* Two opposite corners, which are the same for a single square. */
typedef struct {
    Square first, last;
} Rectangle;

/* Reads the field into the draft, for the sides that it applies to. */
bool goal_read(Field *field);

/* Appends the goal of `side` as a file gives it. */
void goal_write(const RuleSpec *spec, Side side, Text *out);

/* Removes and returns a large rectangle from a set that is not empty. */
Rectangle take_rectangle(Bitboard *squares);

#endif
