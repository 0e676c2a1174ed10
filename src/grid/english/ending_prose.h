/* How a game ends, in English: as a rule, as an aim and as what happened. */
#ifndef GRID_ENGLISH_ENDING_PROSE_H
#define GRID_ENGLISH_ENDING_PROSE_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends a paragraph for each way in which the game can end. */
void state_endings(const RuleSpec *spec, Text *out);

/* Appends one short sentence on how `side` wins. */
void state_aim(const RuleSpec *spec, Side side, Text *out);

/* Appends which of the rules ended the game at `position`, and cites it. */
void tell_finish(const RuleSpec *spec, const Position *position,
                 Outcome outcome, Text *out);

#endif
