#include "ai/pig/solver.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* Only the starts of turns are kept: a turn's inside takes a microsecond to
 * work out again, and would make the table a hundred times as large. */
struct PigSolution {
    PigRules rules;
    RollChances roll;
    double *starts; /* the mover's chance, at [mine * goal + theirs] */
};

static Turn turn_at(const PigSolution *solution, int mine, int theirs) {
    const int goal = solution->rules.goal;
    return (Turn){&solution->roll, goal, mine,
                  &solution->starts[theirs * goal]};
}

/* Improves the starts whose scores add up to `sum`, and returns the largest
 * change. */
static double improve_starts(PigSolution *solution, int sum) {
    const int goal = solution->rules.goal;
    double change = 0;
    for (int mine = sum < goal ? sum : goal - 1; mine >= 0 && sum - mine < goal;
         mine--) {
        const Turn turn = turn_at(solution, mine, sum - mine);
        const double chance = turn_odds(&turn, NULL, 0).roll;
        double *start = &solution->starts[mine * goal + sum - mine];
        change = fmax(change, fabs(chance - *start));
        *start = chance;
    }
    return change;
}

PigSolution *pig_solve(PigRules rules, const atomic_bool *cancel) {
    PigSolution *solution = allocate(1, sizeof *solution);
    const size_t count = (size_t)rules.goal * (size_t)rules.goal;
    *solution = (PigSolution){rules, roll_chances(rules),
                              allocate(count, sizeof *solution->starts)};
    /* Holding raises the sum of the scores, so a sweep from the top down meets
     * fresh values, but for the cycles that a 1 makes. */
    double change = 1;
    while (change > PIG_TOLERANCE) {
        change = 0;
        for (int sum = 2 * (rules.goal - 1); sum >= 0; sum--) {
            if (is_cancelled(cancel)) {
                pig_solution_free(solution);
                return NULL;
            }
            change = fmax(change, improve_starts(solution, sum));
        }
    }
    return solution;
}

void pig_solution_free(PigSolution *solution) {
    if (solution)
        free(solution->starts);
    free(solution);
}

PigRules pig_solved_rules(const PigSolution *solution) {
    return solution->rules;
}

PigOdds pig_odds(const PigSolution *solution, const PigState *state) {
    const Turn turn = turn_at(solution, state->scores[state->mover],
                              state->scores[other_side(state->mover)]);
    return turn_odds(&turn, NULL, state->turn_total);
}

void pig_best_plan(const PigSolution *solution, int mine, int theirs,
                   TurnPlan *plan) {
    const Turn turn = turn_at(solution, mine, theirs);
    turn_best_plan(&turn, plan);
}

double pig_blue_chance(const PigSolution *solution, const PigState *state) {
    const Outcome outcome = pig_judge(solution->rules, state);
    if (is_over(outcome))
        return outcome.result == RESULT_BLUE;
    const PigOdds odds = pig_odds(solution, state);
    const double best =
        pig_may_hold(state) ? fmax(odds.roll, odds.hold) : odds.roll;
    return state->mover == BLUE ? best : 1 - best;
}
