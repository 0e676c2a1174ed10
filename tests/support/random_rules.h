/* Seeded random rule sets and games, for property tests. */
#ifndef SUPPORT_RANDOM_RULES_H
#define SUPPORT_RANDOM_RULES_H

#include "grid/grid_game.h"

/* Fills `spec` with a random mix of format 1 keys that a rules file could say.
 * About one such game in ten is over before it starts. */
void random_spec(Random *random, RuleSpec *spec);

/* Like random_spec(), with the keys of format 2 mixed in. */
void random_spec_2(Random *random, RuleSpec *spec);

/* Adds uniformly random actions until `game` ends or is `limit` long. */
void play_at_random(GridGame *game, Random *random, size_t limit);

#endif
