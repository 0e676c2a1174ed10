/* How pieces move and capture, in English. */
#ifndef GRID_ENGLISH_MOVE_PROSE_H
#define GRID_ENGLISH_MOVE_PROSE_H

#include "base/text.h"
#include "grid/spec.h"

/* Returns "Moving", "Placing" or both. */
const char *moves_heading(const RuleSpec *spec);

/* Appends that heading, a paragraph for each section in use, and what holds for
 * them all. */
void describe_moves(const RuleSpec *spec, Text *out);

/* Appends the sentences of one of those paragraphs, without the move's name. */
void describe_section(const RuleSpec *spec, size_t section, Text *out);

/* Appends what the follower that is due asks of the mover: "place a wall",
 * "send a wall from C4". */
void describe_follower(const RuleSpec *spec, const Position *position,
                       Text *out);

#endif
