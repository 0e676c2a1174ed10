/* The work that the trials of one check-up may do, and have done.
 *
 * Work is counted, never timed, so that a seed repeats on any machine. Its unit
 * is one search node. */
#ifndef LAB_CHECKUP_WORK_BUDGET_H
#define LAB_CHECKUP_WORK_BUDGET_H

#include "ai/grid/learn/study.h"
#include "lab/checkup/plan.h"

typedef struct {
    const CheckupPlan *plan; /* with its defaults filled in */
    Progress *progress;      /* may be NULL, like `cancel` */
    const atomic_bool *cancel;
    const Evaluator *evaluator; /* NULL after a cancel */
    uint64_t trials; /* begun so far; each has its own random numbers */
    double total, spent;
    double action_cost; /* of playing and noting one action */
    /* A player searches this many nodes for a move, however few it is given. */
    uint64_t least_nodes;
} WorkBudget;

/* Studies the plan's rules, for longer with more effort, and returns a budget
 * with nothing spent. */
WorkBudget work_budget_open(const CheckupPlan *plan, Progress *progress,
                            const atomic_bool *cancel);

/* Releases what was studied. */
void work_budget_close(WorkBudget *budget);

/* Adds to the work done, and shows the progress. */
void work_budget_spend(WorkBudget *budget, double work);

/* Names what is being done; `stage` is a string constant. */
void work_budget_announce(const WorkBudget *budget, const char *stage);

/* Returns how many actions `portion` of the work pays for, at `nodes` each. */
double affordable_actions(const WorkBudget *budget, double portion,
                          double nodes);

/* Returns the node budget with which `games` games of `length` actions would
 * take `portion` of the work: a power of two, from `least_nodes` to a ceiling.
 */
uint64_t affordable_nodes(const WorkBudget *budget, double portion,
                          double games, double length);

#endif
