/* How a game is won and drawn, in English. */
#ifndef GRID_ENGLISH_ENDING_PROSE_H
#define GRID_ENGLISH_ENDING_PROSE_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends a paragraph for each way in which the game can end. */
void state_endings(const RuleSpec *spec, Text *out);

/* Appends one short sentence on how `side` wins. */
void state_aim(const RuleSpec *spec, Side side, Text *out);

/* Appends what happened, and the setting behind it, for an outcome that a rule
 * of `spec` brought about. */
void tell_ending(const RuleSpec *spec, const Position *position,
                 Outcome outcome, Text *out);

#endif
