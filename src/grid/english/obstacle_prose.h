/* What stood in the way of an action, in words for the player. */
#ifndef GRID_ENGLISH_OBSTACLE_PROSE_H
#define GRID_ENGLISH_OBSTACLE_PROSE_H

#include "base/text.h"
#include "grid/obstacle.h"

/* Ends a sentence with the rule behind it: " ([move NAME] key = value)."
 * `index` is as for setting_cite(). */
void cite_rule(const RuleSpec *spec, size_t index, const char *key, Text *why);

/* Appends a sentence on what stopped `attempt`, which something must have. */
void explain_obstacle(const Attempt *attempt, Text *why);

#endif
