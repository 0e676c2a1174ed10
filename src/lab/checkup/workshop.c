#include "lab/checkup/workshop.h"

#include <math.h>

/* About a minute of one core; bench/lab.sh checks it. */
static const double USUAL_WORK = 200e6;

enum { USUAL_NODES = 2048 };

static double node_cost_of(const CheckupPlan *plan) {
    return rules_spec(plan->rules) ? 1 : 1.01;
}

Workshop workshop_open(const CheckupPlan *plan, Progress *progress,
                       const atomic_bool *cancel) {
    const double node_cost = node_cost_of(plan);
    return (Workshop){.plan = plan,
                      .progress = progress,
                      .cancel = cancel,
                      .budget = USUAL_WORK * plan->effort,
                      .node_cost = node_cost,
                      .action_cost = 4 * node_cost,
                      .least_nodes = 1};
}

void workshop_spend(Workshop *shop, double work) {
    shop->spent += work;
    /* A trial's fewest games may overrun the budget. */
    progress_set(shop->progress, fmin(0.99, shop->spent / shop->budget));
}

void workshop_announce(const Workshop *shop, const char *stage) {
    if (shop->progress)
        shop->progress->stage = stage;
}

uint64_t affordable_nodes(const Workshop *shop, double portion, double games,
                          double length) {
    /* More effort goes half into more games, half into more thought. */
    const double scale = sqrt(shop->plan->effort);
    const double actions = games * scale * fmax(length, 1);
    const double most = fmin(portion * shop->budget / shop->node_cost / actions,
                             USUAL_NODES * scale);
    uint64_t nodes = shop->least_nodes;
    while ((double)nodes * 2 <= most)
        nodes *= 2;
    return nodes;
}
