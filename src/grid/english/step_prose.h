/* The directions and distances of a move, in English. */
#ifndef GRID_ENGLISH_STEP_PROSE_H
#define GRID_ENGLISH_STEP_PROSE_H

#include "base/text.h"
#include "grid/spec.h"

/* Tells whether some step goes further than to a neighbouring square. */
bool move_has_leaps(const MoveSpec *move);

/* Appends what follows "A piece " up to the full stop. */
void describe_steps(const MoveSpec *move, Text *out);

/* Explains "forward" and "left", if `prose` uses them. */
void describe_bearings(const BoardSpec *board, const char *prose, Text *out);

#endif
