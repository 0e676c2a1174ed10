#include "lab/checkup/work_budget.h"

#include "ai/grid/search/search_request.h"
#include "grid/traits.h"

#include <math.h>

/* About 50 seconds of one core; bench/lab.sh checks it. */
static const double USUAL_WORK = 140e6;

enum {
    USUAL_NODES = 2048,
    PLACING_STEPS = 10,
    NEEDING_STEPS = 40,
    REPEATING_STEPS = 100,
    FILE_ACTION_NODES = 2,
    PLUG_IN_ACTION_NODES = 3 * PLUG_IN_NODE_COST
};

/* Returns about how many steps it takes to find the moves of a section. */
static double steps_in(const RuleSpec *spec, const MoveSpec *move) {
    const Distances distances = move_distances(spec, move);
    const double steps = move->from_hand
                             ? PLACING_STEPS
                             : (double)move->direction_count *
                                   (distances.farthest - distances.nearest + 1);
    return steps + (move->repeat ? REPEATING_STEPS : 0) +
           (move->needs & NEEDS_CAPTURE ? NEEDING_STEPS : 0);
}

/* A rough fit to the time that a node takes, over rules of every kind. */
static double file_node_cost(const RuleSpec *spec) {
    double steps = 0;
    bool is_intricate = false;
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move_is_used(move))
            steps += steps_in(spec, move);
        is_intricate |= move->captures || move->push;
    }
    const EndSpec *end = &spec->end;
    return 0.5 + steps / 100 + 0.4 * spec_has_goal(spec) + 0.3 * is_intricate +
           0.4 * spec->turn.must_capture + 0.3 * end->connected +
           0.5 * (end->line > 0) + 0.2 * (end->line_loses > 0) +
           0.3 * (spec->kind_count > 1);
}

/* Listing a plug-in's moves asks it about every pair of squares, and the search
 * counts that as several nodes. */
static double plug_in_node_cost(const Position *start) {
    const int squares = start->columns * start->rows;
    return (6 + squares * squares / 64.0) / PLUG_IN_NODE_COST;
}

WorkBudget work_budget_open(const CheckupPlan *plan, Progress *progress,
                            const atomic_bool *cancel) {
    const RuleSpec *spec = rules_spec(plan->rules);
    const double node_cost =
        spec ? file_node_cost(spec) : plug_in_node_cost(&plan->start);
    return (WorkBudget){.plan = plan,
                        .progress = progress,
                        .cancel = cancel,
                        .total = USUAL_WORK * plan->effort,
                        .node_cost = node_cost,
                        .action_cost =
                            node_cost *
                            (spec ? FILE_ACTION_NODES : PLUG_IN_ACTION_NODES),
                        .least_nodes = 1};
}

void work_budget_spend(WorkBudget *budget, double work) {
    budget->spent += work;
    /* A trial's fewest games may overrun the budget. */
    progress_set(budget->progress, fmin(0.99, budget->spent / budget->total));
}

void work_budget_announce(const WorkBudget *budget, const char *stage) {
    if (budget->progress)
        budget->progress->stage = stage;
}

double affordable_actions(const WorkBudget *budget, double portion,
                          double nodes) {
    return portion * budget->total /
           (nodes * budget->node_cost + budget->action_cost);
}

uint64_t affordable_nodes(const WorkBudget *budget, double portion,
                          double games, double length) {
    /* More effort goes half into more games, half into more thought. */
    const double scale = sqrt(budget->plan->effort);
    const double actions = games * scale * fmax(length, 1);
    const double most =
        fmin(portion * budget->total / budget->node_cost / actions,
             USUAL_NODES * scale);
    uint64_t nodes = budget->least_nodes;
    while ((double)nodes * 2 <= most)
        nodes *= 2;
    return nodes;
}
