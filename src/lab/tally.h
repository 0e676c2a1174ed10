/* The sum of any number of games, in a fixed space. Zeroed, it is empty. */
#ifndef LAB_TALLY_H
#define LAB_TALLY_H

#include "base/outcome.h"
#include "grid/action.h"
#include "lab/share.h"

enum { RESULT_COUNT = RESULT_DRAW + 1, FINGERPRINT_SLOTS = 4096 };

typedef struct {
    Outcome outcome; /* RESULT_NONE if the game was stopped */
    uint32_t length;
    /* Tells games apart. 0 where chance alone makes them independent. */
    uint64_t fingerprint;
} GameRecord;

typedef struct {
    uint64_t games;
    uint64_t results[RESULT_COUNT];
    uint64_t endings[ENDING_COUNT];
    uint32_t shortest, longest;
    double length_sum, length_square_sum;
    /* Games are compared until the set of fingerprints is half full. */
    uint64_t compared, distinct;
    uint64_t fingerprints[FINGERPRINT_SLOTS];
} Tally;

/* Returns the fingerprint of a game after one more action. It starts as 0. */
uint64_t fingerprint_after(uint64_t fingerprint, GridAction action);

/* Counts a game, and notes from its fingerprint whether it is a repeat. */
void tally_add(Tally *tally, const GameRecord *game);

/* Returns the fraction of the games that were different. */
double tally_variety(const Tally *tally);

/* Returns the share that `count` of the games are of them all. */
Share tally_share(const Tally *tally, uint64_t count);

/* Returns the share of the games that had `result`. */
Share tally_result(const Tally *tally, Result result);

/* Returns the share of the games that came to an end. */
Share finished_share(const Tally *tally);

/* Counts the games that somebody won. */
uint64_t tally_decided(const Tally *tally);

/* Returns the share that `wins` are of the games that somebody won. */
Share tally_of_decided(const Tally *tally, uint64_t wins);

/* Returns the mean number of actions, or 0 without games. */
double tally_mean_length(const Tally *tally);

/* Returns the standard deviation of the number of actions. */
double tally_length_deviation(const Tally *tally);

#endif
