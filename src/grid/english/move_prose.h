/* How pieces move and capture, in English. */
#ifndef GRID_ENGLISH_MOVE_PROSE_H
#define GRID_ENGLISH_MOVE_PROSE_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends a paragraph for each way to move, and what holds for them all. */
void describe_moves(const RuleSpec *spec, Text *out);

#endif
