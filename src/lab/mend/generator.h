/* The single changes that are worth playing, the best suited first. The search
 * for mends and the check-up's advice both draw on it. */
#ifndef LAB_MEND_GENERATOR_H
#define LAB_MEND_GENERATOR_H

#include "lab/mend/proposal.h"

typedef struct Generator Generator;

/* Returns the flaws that were found, or failing any, those in doubt. */
static inline unsigned flaws_of(const Reading *reading) {
    const unsigned found = reading->findings & ANY_FLAW;
    return found ? found : reading->doubts;
}

/* Lists the changes to `spec`, which must outlive the generator, for these
 * `flaws`. None favours a side that `reading` shows to be the stronger. */
Generator *generator_open(const RuleSpec *spec, const Reading *reading,
                          unsigned flaws);

/* Returns the proposal with this place in the order, or NULL past the last. */
const Proposal *generator_proposal(const Generator *generator, size_t place);

/* Fills in the game with a proposal made. Returns false if it is not worth
 * playing: it does not load, changes nothing, spoils the likeness of the sides,
 * draws a new warning, or leaves a way to win that random games do not find. */
bool generator_apply(const Generator *generator, const Proposal *proposal,
                     RuleSpec *changed);

void generator_free(Generator *generator);

#endif
