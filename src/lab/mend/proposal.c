#include "lab/mend/proposal.h"

#include "base/memory.h"

#include <stdio.h>

/* What each adds to a rank. The last keeps one topic from crowding out others.
 */
static const double IF_IT_ONLY_HELPS = 1, IF_UNSUITED = 2.5, EACH_EXTENT = 0.5,
                    EACH_RIVAL = 0.1;

static double unsuitedness(Merit merit, unsigned flaws) {
    if (merit.cures & flaws)
        return 0;
    return merit.helps & flaws ? IF_IT_ONLY_HELPS : IF_UNSUITED;
}

Proposal *proposals_add(Proposals *list, unsigned topic, Merit merit,
                        const char *english) {
    double rank = unsuitedness(merit, list->flaws) + EACH_EXTENT * merit.extent;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].topic == topic &&
            unsuitedness(list->items[i].merit, list->flaws) <=
                unsuitedness(merit, list->flaws))
            rank += EACH_RIVAL;
    list->items = reserve(list->items, &list->capacity, list->count + 1,
                          sizeof(Proposal));
    Proposal *proposal = &list->items[list->count++];
    *proposal = (Proposal){.merit = merit, .topic = topic, .rank = rank};
    snprintf(proposal->english, sizeof proposal->english, "%s", english);
    return proposal;
}
