/* The sum of any number of games, in a fixed space, and how far the shares
 * that it gives can be trusted. */
#ifndef LAB_TALLY_H
#define LAB_TALLY_H

#include "grid/action.h"

enum { RESULT_COUNT = RESULT_DRAW + 1, FINGERPRINT_SLOTS = 4096 };

typedef struct {
    Outcome outcome; /* RESULT_NONE if the game was stopped */
    uint32_t length;
    /* Tells games apart. 0 where chance alone makes them independent. */
    uint64_t fingerprint;
} GameRecord;

/* Zeroed, it is empty. */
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

typedef struct {
    uint64_t hits, total;
    double variety;   /* the fraction of the games that were different */
    double value;     /* from 0 to 1, like the two below */
    double low, high; /* the 95% interval (Wilson's) */
} Share;

/* A figure in words, which needs no releasing. */
typedef struct {
    char chars[48];
} Figure;

/* Returns `hits` out of `total`. A repeated game adds no evidence, so the
 * interval is that of `total * variety` games. */
Share share_of(uint64_t hits, uint64_t total, double variety);

/* Tells whether the games were so few in kind, and came round so often, that
 * they are a census of what their players do, rather than a sample. */
bool share_is_census(Share share);

/* Tells whether the 95% interval of the difference leaves out 0. */
bool shares_differ(Share first, Share second);

/* Returns "52.1%". */
Figure percent(double fraction);

/* Returns "47-57%", with decimals only where the games earn them. */
Figure share_interval(Share share);

/* Returns "52% (47-57%)". */
Figure share_figure(Share share);

/* Returns "12,345". */
Figure count_figure(uint64_t count);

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
