/* Why an action is refused, in words for players. Nothing here decides what is
 * legal: it looks for the reason once the rules have said no. */
#ifndef GRID_ENGINE_REFUSAL_H
#define GRID_ENGINE_REFUSAL_H

#include "grid/rules.h"

/* Appends why `action` is not allowed, and the rule behind it. */
void explain_refusal(const Rules *rules, const Position *position,
                     GridAction action, Text *why);

#endif
