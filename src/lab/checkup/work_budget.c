#include "lab/checkup/work_budget.h"

#include "ai/grid/solve/grid_solver.h"

#include <math.h>

/* The most for all games, on one core. The studies and the solver add up to 12
 * seconds; bench/wide.py checks it. */
static const double USUAL_NANOSECONDS = 30e9, SCREENING_NANOSECONDS = 0.35e9;

/* With less than this, no question could be answered. */
static const double LEAST_NANOSECONDS = 0.02e9;

/* One game may take this portion of the work, or at any effort, so long. */
static const double DEAREST_GAME = 0.2, ANY_GAME_SECONDS = 0.25;

enum {
    SEARCH_NANOSECONDS = 60, /* for a node, beside its evaluation */
    /* What an action costs beside its search. */
    ACTION_NODES = 4,
    LISTINGS_AN_ACTION = 3,
    /* A game is stopped where the usual budget would not pay for so many like
     * it...
     */
    FEWEST_LONG_GAMES = 200,
    MOST_STRETCH = 3, /* ...or so many times later, to reach a long one... */
    SHORTEST_GAME_LIMIT = 200 /* ...but not before so many actions. */
};

WorkBudget work_budget_open(const CheckupPlan *plan, const Studies *studies,
                            Progress *progress, const atomic_bool *cancel) {
    const Costs costs =
        puzzle_costs(rules_for_search(plan->rules), &plan->start);
    const double unit = 1e9 / SOLVER_WORK_PER_SECOND; /* of those costs */
    const double node =
        width_surcharge(plan) * (studies->evaluators[BRIEF_STUDY]->cost +
                                 SEARCH_NANOSECONDS + unit * costs.applying);
    const double usual =
        plan->is_screening ? SCREENING_NANOSECONDS : USUAL_NANOSECONDS;
    return (WorkBudget){
        .plan = plan,
        .progress = progress,
        .cancel = cancel,
        .studies = studies,
        .total = fmax(usual * plan->effort, LEAST_NANOSECONDS) / node,
        .node_seconds = node / 1e9,
        .other_seconds = studies_seconds(SKILL_BEGINNER, plan),
        .action_cost =
            ACTION_NODES + LISTINGS_AN_ACTION * unit * costs.listing / node,
        /* A player looks for a win in one, and for a loss in one. */
        .choice_cost = 2 * unit * (1 + costs.applying + costs.judging) / node,
        .max_moves = plan->max_moves < SHORTEST_GAME_LIMIT
                         ? plan->max_moves
                         : SHORTEST_GAME_LIMIT};
}

void work_budget_calibrate(WorkBudget *budget, double nodes, double choices,
                           double long_game) {
    const CheckupPlan *plan = budget->plan;
    budget->least_nodes = nodes;
    budget->overhead = budget->action_cost + choices * budget->choice_cost;
    const double affordable =
        affordable_actions(budget, 1.0 / FEWEST_LONG_GAMES, nodes) /
        (plan->is_screening ? 1 : fmin(plan->effort, 1));
    const double wanted =
        fmax(affordable, fmin(long_game, MOST_STRETCH * affordable));
    const double hundreds = 100 * ceil(wanted / 100);
    budget->max_moves =
        (uint32_t)fmin(plan->max_moves, fmax(hundreds, SHORTEST_GAME_LIMIT));
}

void work_budget_spend(WorkBudget *budget, double work) {
    budget->spent += work;
    budget->stage_spent += work / budget->total;
    /* A stage may take more than is usual, so the bar slows toward its end. */
    const double usual = budget->stage_spent / budget->stage_width;
    progress_set(budget->progress, budget->stage_start + budget->stage_width *
                                                             usual /
                                                             hypot(usual, 0.5));
}

double work_budget_seconds(const WorkBudget *budget) {
    return budget->other_seconds + budget->spent * budget->node_seconds;
}

void work_budget_announce(WorkBudget *budget, const char *stage, double width) {
    budget->stage_start += budget->stage_width;
    budget->stage_width = width;
    budget->stage_spent = 0;
    progress_set(budget->progress, budget->stage_start);
    if (budget->progress)
        budget->progress->stage = stage;
}

bool is_affordable(const WorkBudget *budget, double actions, double nodes) {
    const double seconds =
        actions * budget->node_seconds *
        (fmax(nodes, budget->least_nodes) + budget->overhead);
    return seconds <= fmax(DEAREST_GAME * budget->total * budget->node_seconds,
                           ANY_GAME_SECONDS);
}

double affordable_actions(const WorkBudget *budget, double portion,
                          double nodes) {
    return portion * budget->total /
           (fmax(nodes, budget->least_nodes) + budget->overhead);
}

uint64_t affordable_nodes(const WorkBudget *budget, double portion,
                          double actions, uint64_t usual) {
    /* More effort goes half into more games, half into more thought. */
    const double scale = sqrt(budget->plan->effort);
    const double most =
        fmin(portion * budget->total / fmax(actions * fmax(scale, 1), 1),
             (double)usual * scale);
    uint64_t nodes = 1;
    while ((double)nodes * 2 <= fmax(most, 1.5 * budget->least_nodes))
        nodes *= 2;
    return nodes;
}
