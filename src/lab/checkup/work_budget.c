#include "lab/checkup/work_budget.h"

#include <math.h>

/* Of one core, for search. With the study and all else, that makes about 50
 * seconds; bench/lab.sh checks it. */
static const double USUAL_NANOSECONDS = 26e9;

enum {
    USUAL_NODES = 2048,
    /* What an action costs beside its search. */
    ACTION_NODES = 4,
    LISTINGS_AN_ACTION = 3
};

WorkBudget work_budget_open(const CheckupPlan *plan, Progress *progress,
                            const atomic_bool *cancel) {
    const Rules *rules = rules_for_search(plan->rules);
    const double work =
        fmax((double)study_work(rules, STUDY_USUAL) * plan->effort,
             (double)study_work(rules, STUDY_BRIEF));
    const Evaluator *evaluator = study(
        (StudyRequest){rules, (uint64_t)work, plan->threads, progress, cancel});
    return (WorkBudget){
        .plan = plan,
        .progress = progress,
        .cancel = cancel,
        .evaluator = evaluator,
        .total =
            evaluator ? USUAL_NANOSECONDS * plan->effort / evaluator->cost : 0,
        .action_cost =
            ACTION_NODES + LISTINGS_AN_ACTION * rules_listing_cost(rules),
        .least_nodes = 1};
}

void work_budget_close(WorkBudget *budget) {
    study_release(budget->evaluator);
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
    return portion * budget->total / (nodes + budget->action_cost);
}

uint64_t affordable_nodes(const WorkBudget *budget, double portion,
                          double games, double length) {
    /* More effort goes half into more games, half into more thought. */
    const double scale = sqrt(budget->plan->effort);
    const double actions = games * scale * fmax(length, 1);
    const double most =
        fmin(portion * budget->total / actions, USUAL_NODES * scale);
    uint64_t nodes = budget->least_nodes;
    while ((double)nodes * 2 <= most)
        nodes *= 2;
    return nodes;
}
