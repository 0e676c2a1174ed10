/* Which games can be written as a rules file. */
#ifndef APP_WRITABLE_H
#define APP_WRITABLE_H

#include "referee/game.h"

/* Returns what there is to write, or NULL for Pig and for rules in C. */
const RuleSpec *writable_spec(const Game *game, Text *error);

#endif
