/* How a game is won and drawn, in English. This module also has describe_aim()
 * and describe_ending(). */
#ifndef GRID_ENGLISH_ENDINGS_H
#define GRID_ENGLISH_ENDINGS_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends a paragraph for each way in which the game can end. */
void describe_endings(const RuleSpec *spec, Text *out);

#endif
