/* How much longer a search may go on. */
#ifndef AI_GRID_BUDGET_H
#define AI_GRID_BUDGET_H

#include "base/task.h"

#include <stdint.h>

/* Zeroed but for `most_nodes`, it has no other limit. */
typedef struct {
    uint64_t most_nodes;
    double deadline;           /* by clock_seconds(), or 0 */
    const atomic_bool *cancel; /* may be NULL */
    uint64_t nodes, next_check;
    bool is_spent;
} Budget;

/* Looks at every limit, and sets `is_spent` if one is reached. */
void budget_check(Budget *budget);

/* Counts `nodes`, and tells whether the search may go on. */
static inline bool budget_spend(Budget *budget, uint64_t nodes) {
    budget->nodes += nodes;
    if (budget->nodes >= budget->next_check)
        budget_check(budget);
    return !budget->is_spent;
}

/* Returns about how many nodes are left, for sizing tables. */
uint64_t budget_expected_nodes(const Budget *budget);

/* Returns a budget of one part in `parts` of what is left. Pass the nodes that
 * it used to budget_spend() afterwards. */
Budget budget_part(const Budget *budget, unsigned parts);

#endif
