/* Pig in words: its actions and its rules. */
#ifndef PIG_ENGLISH_H
#define PIG_ENGLISH_H

#include "base/text.h"
#include "pig/pig.h"

/* Reads "hold", "roll:2,4" or "roll:5". */
bool pig_action_parse(const char *text, PigAction *action, Text *why);

/* Tells whether the mover may make `action`, and if not, why. */
bool pig_allow(PigRules rules, const PigState *state, PigAction action,
               Text *why);

/* Returns the game's name for people. */
const char *pig_title(PigRules rules);

/* Appends the rules, a paragraph to a line. */
void pig_describe(PigRules rules, Text *out);

#endif
