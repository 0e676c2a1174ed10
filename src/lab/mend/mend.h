/* The search for the smallest changes that make a flawed game sound. */
#ifndef LAB_MEND_MEND_H
#define LAB_MEND_MEND_H

#include "base/progress.h"
#include "base/task.h"
#include "base/text.h"
#include "grid/spec.h"
#include "lab/reading.h"

enum { MOST_MENDS = 3, MEND_TITLE_SIZE = 1024 };

/* A value without pointers. */
typedef struct {
    RuleSpec spec; /* with the original's name, description and credit */
    /* Its changes, as "Capture by landing on an enemy", with no full stop. */
    char title[MEND_TITLE_SIZE];
    Reading reading;
    /* A full check-up on a fresh seed gave `reading`. Until then it is from the
     * quick games that chose this mend, and so may flatter it. */
    bool is_confirmed;
    bool is_miss; /* it does not work, but nothing came nearer */
} Mend;

/* What a search has to show. Also a value, but one too large for a stack. */
typedef struct {
    Reading before; /* of the game as it is; zeroed until that is known */
    /* The best first. Each is sound, or promises to be if it is unconfirmed.
     * Failing any such, there is at most one: the nearest miss. */
    Mend best[MOST_MENDS];
    size_t count;
    size_t played; /* how many changed games have been tried */
} Mends;

typedef struct {
    const RuleSpec *spec;
    const Reading *before; /* NULL to start with a check-up */
    uint64_t seed;
    unsigned threads; /* 0 for every core */
    double effort;    /* a multiple of the usual work; 0 for 1 */
} MendPlan;

/* Is told, on the thread that searches, when the best mends may have changed.
 */
typedef struct {
    void (*hear)(void *context, const Mends *so_far); /* may be NULL */
    void *context;
} MendListener;

/* Returns the mends, for the caller to free(): none for a game that is sound,
 * and after a cancel the best so far. They depend on the plan alone, not on its
 * threads. `progress` and `cancel` may be NULL. */
Mends *mend_search(const MendPlan *plan, MendListener listener,
                   Progress *progress, const atomic_bool *cancel);

/* Tells whether a mend works, as far as is known: it is not a near miss. */
static inline bool mend_works(const Mend *mend) {
    return !mend->is_miss;
}

/* Appends "Blue wins 49%, Red 51%. No flaw found.", or why that is not known
 * or not so. */
void mend_summarise(const Mend *mend, Text *out);

#endif
