/* Which way and how far a piece goes, in English. */
#ifndef GRID_ENGLISH_STEPS_H
#define GRID_ENGLISH_STEPS_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends what follows "A piece " up to the full stop: "moves one square
 * diagonally". */
void describe_steps(const MoveSpec *move, Text *out);

/* Tells whether a step of the move passes its neighbouring squares by. */
bool has_leaps(const MoveSpec *move);

/* Appends a sentence for each of "forward" and "left", if `prose` uses it. */
void describe_bearings(const BoardSpec *board, const char *prose, Text *out);

#endif
