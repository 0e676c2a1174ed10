/* What a search is asked, and how long it may take. */
#ifndef AI_GRID_SEARCH_SEARCH_REQUEST_H
#define AI_GRID_SEARCH_SEARCH_REQUEST_H

#include "ai/grid/learn/evaluator.h"
#include "ai/grid/score.h"
#include "base/task.h"
#include "grid/grid_game.h"

/* Zeroed but for `most_nodes`, it has no other limit. */
typedef struct {
    uint64_t most_nodes;
    double deadline;           /* by clock_seconds(), or 0 */
    const atomic_bool *cancel; /* may be NULL */
    uint64_t nodes, next_check;
    bool is_spent;
} SearchBudget;

/* Looks at every limit, and sets `is_spent` if one is reached. */
void budget_check(SearchBudget *budget);

/* Counts `nodes`, and tells whether the search may go on. */
static inline bool budget_spend(SearchBudget *budget, uint64_t nodes) {
    budget->nodes += nodes;
    if (budget->nodes >= budget->next_check)
        budget_check(budget);
    return !budget->is_spent;
}

/* Returns about how many nodes are left, for sizing tables. */
uint64_t budget_expected_nodes(const SearchBudget *budget);

typedef struct {
    GridGame *game; /* is not over, and is left as found */
    const Evaluator *evaluator;
    GridActionList *candidates; /* to choose from; a search may reorder them */
    SearchBudget budget;
    Random *random;
    int most_depth; /* 0 for no limit */
    int noise;      /* the most that a guess is off on purpose */
    Bitboard posts; /* squares that the mover prizes standing on */
    Listener listener;
} SearchRequest;

#endif
