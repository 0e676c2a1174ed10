/* Choosing an action by ever deeper alpha-beta searches. */
#ifndef AI_GRID_SEARCH_DEEPENING_H
#define AI_GRID_SEARCH_DEEPENING_H

#include "ai/grid/search/alpha_beta.h"

/* Answers the request that `search` was prepared for, and puts the choice
 * first among the candidates. */
Choice search_deepening(Search *search);

#endif
