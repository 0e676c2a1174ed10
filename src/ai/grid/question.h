/* What a search is asked, whichever kind it is. */
#ifndef AI_GRID_QUESTION_H
#define AI_GRID_QUESTION_H

#include "ai/grid/budget.h"
#include "ai/grid/knowledge/knowledge.h"
#include "ai/grid/thinker.h"

/* Rules in a plug-in list their moves about this many times as slowly as a
 * position of a rules file is searched. */
enum { PLUG_IN_NODE_COST = 40 };

typedef struct {
    GridGame *game; /* is not over, and is left as found */
    const Knowledge *knowledge;
    GridActionList *candidates; /* to choose from; a search may reorder them */
    Budget budget;
    Random *random;
    int most_depth; /* 0 for no limit */
    int noise;      /* the most that a guess is off on purpose */
    bool guards;    /* the mover prizes standing on the enemy's goal */
    Listener listener;
} Question;

#endif
