/* Rules in plain English, made from what was loaded so that it cannot drift. */
#ifndef GRID_ENGLISH_DESCRIBE_H
#define GRID_ENGLISH_DESCRIBE_H

#include "grid/rules.h"

/* Appends all the rules, without the game's name. Each paragraph is one line,
 * unwrapped; a line that starts with "# " is a heading. */
void describe_rules(const Rules *rules, Text *out);

/* Appends one short sentence on how `side` wins: "Reach row 8 to win." */
void describe_aim(const Rules *rules, Side side, Text *out);

/* Appends why the game ended at `position`, and the rule behind it:
 * "Blue reached row 8 (goal = far-row)." Who won, or who gave up, is the
 * caller's to say. */
void describe_ending(const Rules *rules, const Position *position,
                     Outcome outcome, Text *out);

/* Appends the paragraphs on who starts, and what a turn is made of. */
void describe_turns(const RuleSpec *spec, Text *out);

#endif
