#include "ai/grid/search/search_request.h"

#include "base/platform/system.h"

/* The clock is read about ten times a millisecond. */
enum { NODES_BETWEEN_CHECKS = 512, NODES_A_SECOND = 5000000 };

static uint64_t nodes_left(const SearchBudget *budget) {
    return budget->nodes < budget->most_nodes
               ? budget->most_nodes - budget->nodes
               : 0;
}

void budget_check(SearchBudget *budget) {
    const uint64_t left = nodes_left(budget);
    budget->is_spent =
        left == 0 || is_cancelled(budget->cancel) ||
        (budget->deadline > 0 && clock_seconds() >= budget->deadline);
    budget->next_check =
        budget->nodes +
        (left < NODES_BETWEEN_CHECKS ? left : NODES_BETWEEN_CHECKS);
}

uint64_t budget_expected_nodes(const SearchBudget *budget) {
    const uint64_t left = nodes_left(budget);
    if (budget->deadline == 0)
        return left;
    const double in_time =
        (budget->deadline - clock_seconds()) * NODES_A_SECOND;
    return in_time <= 0 ? 0 : in_time < (double)left ? (uint64_t)in_time : left;
}
