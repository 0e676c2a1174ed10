/* Changes to one key, for every key in RULE_KEYS. */
#ifndef LAB_MEND_KEY_PROPOSALS_H
#define LAB_MEND_KEY_PROPOSALS_H

#include "lab/mend/proposal.h"

/* Adds the values near to those that the game has. Some will not load. */
void propose_keys(Proposals *list);

#endif
