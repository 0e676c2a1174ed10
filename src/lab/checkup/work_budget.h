/* The work that the trials of one check-up may do, and have done.
 *
 * Work is counted, never timed, so that a seed repeats on any machine. Its unit
 * is one search node. Nothing here depends on the seed: under every seed the
 * same players are sampled, so an interval covers all that can differ. */
#ifndef LAB_CHECKUP_WORK_BUDGET_H
#define LAB_CHECKUP_WORK_BUDGET_H

#include "lab/checkup/studies.h"

typedef struct {
    const CheckupPlan *plan; /* with its defaults filled in */
    Progress *progress;      /* may be NULL, like `cancel` */
    const atomic_bool *cancel;
    const Studies *studies;
    /* Is called whenever a trial has a good many more games. May be NULL. */
    void (*on_games)(void *context);
    void *context;
    uint64_t trials; /* begun so far; each has its own random numbers */
    double total, spent;
    double node_seconds;  /* of one core, by estimate */
    double other_seconds; /* of studying and solving, counted likewise */
    /* Of playing and noting one action, and more for each that was legal. */
    double action_cost, choice_cost;
    /* What a move takes in this game, however few nodes a player is given. */
    double least_nodes, overhead;
    uint32_t max_moves; /* the plan's, unless one such game is too dear */
    /* The part of the progress bar that the present stage fills. */
    double stage_start, stage_width, stage_spent;
} WorkBudget;

/* Returns a budget with nothing spent. The brief study is made. */
WorkBudget work_budget_open(const CheckupPlan *plan, const Studies *studies,
                            Progress *progress, const atomic_bool *cancel);

/* Notes what the cheapest moves took on average, and shortens the games if even
 * those would be too dear. A game of `long_game` actions is too long anyway. */
void work_budget_calibrate(WorkBudget *budget, double nodes, double choices,
                           double long_game);

/* Adds to the work done, and shows the progress. */
void work_budget_spend(WorkBudget *budget, double work);

/* Returns about how long all the work so far takes one core. */
double work_budget_seconds(const WorkBudget *budget);

/* Starts a stage, which fills `width` of the progress bar, and usually takes
 * about that portion of the work. `stage` is a string constant. */
void work_budget_announce(WorkBudget *budget, const char *stage, double width);

/* Tells whether even one game of so many `actions` can be paid for. */
bool is_affordable(const WorkBudget *budget, double actions, double nodes);

/* Returns how many actions `portion` of the work pays for, at `nodes` each. */
double affordable_actions(const WorkBudget *budget, double portion,
                          double nodes);

/* Returns the node budget with which so many `actions` would take `portion` of
 * the work: a power of two, up to `usual` at the usual effort, but no less than
 * a move takes anyway. */
uint64_t affordable_nodes(const WorkBudget *budget, double portion,
                          double actions, uint64_t usual);

#endif
