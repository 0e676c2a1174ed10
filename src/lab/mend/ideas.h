/* What designers know of each key: what a change to it is called, and which
 * flaws it tends to mend. */
#ifndef LAB_MEND_IDEAS_H
#define LAB_MEND_IDEAS_H

#include "lab/mend/proposal.h"

typedef struct {
    const char *key;
    /* "=word" sets a value. "+word" and "-word" add an item or drop it. For a
     * number, "+" and "-" move it, and "on" gives one where there was none. */
    const char *edit;
    const char *english; /* in which # stands for the number */
    Merit merit;
    /* Tells whether the idea is meant for this game and section. May be NULL.
     */
    bool (*fits)(const RuleSpec *spec, size_t index);
} Idea;

/* Ends with a NULL key. */
extern const Idea IDEAS[];

/* Returns the first idea that fits, or NULL if the table has no row for this
 * edit. Where it has rows, but none fits, the idea is OUT_OF_BOUNDS. */
const Idea *idea_for(const char *key, const char *edit, const RuleSpec *spec,
                     size_t index);

#endif
