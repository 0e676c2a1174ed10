#include "pig/dice.h"

uint8_t die_roll(Random *random, unsigned faces) {
    return (uint8_t)(1 + random_below(random, faces));
}

PigAction pig_roll(PigRules rules, Random *random) {
    PigAction roll = {{0, 0}};
    for (int i = 0; i < rules.dice; i++)
        roll.faces[i] = die_roll(random, PIG_FACES);
    return roll;
}
