/* A quick look at a rule set for slips: what loads, but cannot be what its
 * author meant. Whether the game is any good is the check-up's question. */
#ifndef LAB_WARNINGS_H
#define LAB_WARNINGS_H

#include "grid/rules.h"
#include "lab/tally.h"

/* Plays some random games, always the same ones, and adds them to `tally`.
 * Appends each warning to `warnings` as a line that names its cause and cure.
 */
void warnings_find(const Rules *rules, Tally *tally, Text *warnings);

#endif
