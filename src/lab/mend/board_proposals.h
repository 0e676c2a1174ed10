/* Changes to the board: its size, its pieces and its walls. */
#ifndef LAB_MEND_BOARD_PROPOSALS_H
#define LAB_MEND_BOARD_PROPOSALS_H

#include "lab/mend/proposal.h"

/* Adds changes that treat the sides alike, and handicaps where they may. */
void propose_boards(Proposals *list);

#endif
