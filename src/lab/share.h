/* A share of some games, and how far it can be trusted. */
#ifndef LAB_SHARE_H
#define LAB_SHARE_H

#include <stdbool.h>
#include <stdint.h>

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

/* Tells whether the whole interval is above `limit`. For a census, every game
 * counts as evidence. */
bool share_is_above(Share share, double limit);

/* Tells whether the whole interval is below `limit`, likewise. */
bool share_is_below(Share share, double limit);

/* Tells whether an even chance would stray this far from a half less than once
 * in a thousand times. */
bool share_is_surely_uneven(Share share);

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

#endif
