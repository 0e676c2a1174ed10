/* The changed games of one search: how they are bred, and how they compare. */
#ifndef LAB_MEND_ENTRANTS_H
#define LAB_MEND_ENTRANTS_H

#include "base/task.h"
#include "lab/mend/generator.h"

enum { MOST_STEPS = 3 };

/* The original game with up to three proposals made. */
typedef struct {
    RuleSpec spec;
    uint64_t content; /* tells it from the others */
    Proposal steps[MOST_STEPS];
    size_t step_count;
    Reading reading;    /* from its latest heat */
    unsigned heats;     /* that it has played in; a later one is more exact */
    bool has_idle_rule; /* that the original lacks */
} Entrant;

/* A list that grows. It does not own its entrants. */
typedef struct {
    Entrant **items; /* the owner's to free() */
    size_t count, capacity;
} Entrants;

void entrants_add(Entrants *list, Entrant *entrant);

/* Makes the young of one entrant, each with one more change. */
typedef struct {
    const Entrant *parent;
    Generator *generator;      /* the owner's to free */
    size_t young;              /* so far */
    size_t next, next_helpful; /* places in the generator's order */
} Breeder;

/* `original` is the reading of the unchanged game. */
Breeder breeder_open(const Entrant *parent, const Reading *original);

/* Adds to `all` one new entrant, for the caller to free(), that is like none of
 * `winners`. Returns false if there are no more, or after a cancel. */
bool breed(Breeder *breeder, Entrants *all, const Entrants *winners,
           const atomic_bool *cancel);

/* Returns the length of its screened games, as a share of what is too long, or
 * 0 after a check-up. Better players draw a long game out, and then stall. */
double entrant_length(const Entrant *entrant);

/* Tells whether a screening's glance found a forced win. So small a game is
 * one that strong players always win. */
bool entrant_is_won(const Entrant *entrant);

/* Returns the best `most` of `list`: those that got furthest, then the nearest
 * to sound, then the smallest. At most `rivals` are alike, and none is like one
 * of `winners`. */
Entrants entrants_best(const Entrants *list, const Entrants *winners,
                       size_t most, size_t rivals);

/* Appends "Capture by flanking; move only forward". */
void entrant_title(const Entrant *entrant, Text *out);

#endif
