/* Fair dice. */
#ifndef PIG_DICE_H
#define PIG_DICE_H

#include "base/random.h"
#include "pig/pig.h"

/* Returns a face from 1 to `faces`, each as likely as any other. */
uint8_t die_roll(Random *random, unsigned faces);

/* Returns a roll of all the game's dice. */
PigAction pig_roll(PigRules rules, Random *random);

#endif
