#include "ai/pig/solver.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

/* The least that a scoring roll adds: a 2 on a single die. */
enum { LEAST_GAIN = 2, MOST_TOTALS = PIG_MOST_SOLVED_GOAL + PIG_MOST_GAIN };

/* Only the starts of turns are kept: a turn's inside takes a microsecond to
 * work out again, and would make the table a hundred times as large. */
struct PigSolution {
    PigRules rules;
    RollChances roll;
    double *starts; /* the mover's chance, at [mine * goal + theirs] */
};

RollChances roll_chances(PigRules rules) {
    PigAction rolls[PIG_MAX_ACTIONS];
    const size_t count = pig_actions(rules, &(PigState){0}, rolls);
    const double each = 1.0 / (double)count;
    RollChances chances = {0};
    for (size_t i = 0; i < count; i++) {
        const PigEffect effect = pig_effect(rolls[i]);
        if (effect == PIG_SCORED)
            chances.gain[rolls[i].faces[0] + rolls[i].faces[1]] += each;
        else if (effect == PIG_LOST_TURN)
            chances.lose_turn += each;
        else
            chances.lose_all += each;
    }
    return chances;
}

static double hold_value(const PigTurn *turn, int total) {
    return 1 - turn->replies[turn->score + total];
}

/* Works back from the goal, and fills `rolls` from `lowest` up with the chance
 * of winning by rolling at that total. */
static void value_rolls(const PigTurn *turn, const TurnPlan *plan, int lowest,
                        double rolls[MOST_TOTALS]) {
    const RollChances roll = *turn->roll;
    const int needed = turn->goal - turn->score;
    const double after_ones = roll.lose_turn * hold_value(turn, 0) +
                              roll.lose_all * (1 - turn->replies[0]);
    double values[MOST_TOTALS];
    for (int i = 0; i < PIG_MOST_GAIN; i++)
        values[needed + i] = 1;
    rolls[lowest] = 1;
    for (int total = needed - 1; total >= lowest; total--) {
        double rolled = after_ones;
        for (int gain = PIG_MOST_GAIN; gain >= LEAST_GAIN; gain--)
            rolled += roll.gain[gain] * values[total + gain];
        const double held = hold_value(turn, total);
        rolls[total] = rolled;
        if (plan)
            values[total] = rolled + plan->holds[total] * (held - rolled);
        else
            values[total] = held > rolled ? held : rolled;
    }
}

PigOdds turn_odds(const PigTurn *turn, const TurnPlan *plan, int total) {
    double rolls[MOST_TOTALS];
    value_rolls(turn, plan, total, rolls);
    return (PigOdds){rolls[total], hold_value(turn, total)};
}

static void turn_best_plan(const PigTurn *turn, TurnPlan *plan) {
    double rolls[MOST_TOTALS];
    value_rolls(turn, NULL, 0, rolls);
    plan->holds[0] = 0;
    for (int total = 1; total < turn->goal - turn->score; total++)
        plan->holds[total] = hold_value(turn, total) > rolls[total];
}

static PigTurn turn_at(const PigSolution *solution, int mine, int theirs) {
    const int goal = solution->rules.goal;
    return (PigTurn){&solution->roll, goal, mine,
                     &solution->starts[theirs * goal]};
}

/* Improves the starts whose scores add up to `sum`, and returns the largest
 * change. */
static double improve_starts(PigSolution *solution, int sum) {
    const int goal = solution->rules.goal;
    double change = 0;
    for (int mine = sum < goal ? sum : goal - 1; mine >= 0 && sum - mine < goal;
         mine--) {
        const PigTurn turn = turn_at(solution, mine, sum - mine);
        const double chance = turn_odds(&turn, NULL, 0).roll;
        double *start = &solution->starts[mine * goal + sum - mine];
        change = fmax(change, fabs(chance - *start));
        *start = chance;
    }
    return change;
}

PigSolution *pig_solution_create(PigRules rules) {
    PigSolution *solution = allocate(1, sizeof *solution);
    const size_t count = (size_t)rules.goal * (size_t)rules.goal;
    *solution = (PigSolution){rules, roll_chances(rules),
                              allocate(count, sizeof *solution->starts)};
    return solution;
}

bool pig_solution_find(PigSolution *solution, const atomic_bool *cancel) {
    const int goal = solution->rules.goal;
    /* Holding raises the sum of the scores, so a sweep from the top down meets
     * fresh values, but for the cycles that a 1 makes. */
    double change = 1;
    while (change > PIG_TOLERANCE) {
        change = 0;
        for (int sum = 2 * (goal - 1); sum >= 0; sum--) {
            if (is_cancelled(cancel))
                return false;
            change = fmax(change, improve_starts(solution, sum));
        }
    }
    task_hand_back(solution->starts,
                   (size_t)goal * (size_t)goal * sizeof *solution->starts);
    return true;
}

PigSolution *pig_solve(PigRules rules, const atomic_bool *cancel) {
    PigSolution *solution = pig_solution_create(rules);
    if (pig_solution_find(solution, cancel))
        return solution;
    pig_solution_free(solution);
    return NULL;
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
    const PigTurn turn = turn_at(solution, state->scores[state->mover],
                                 state->scores[other_side(state->mover)]);
    return turn_odds(&turn, NULL, state->turn_total);
}

void pig_best_plan(const PigSolution *solution, int mine, int theirs,
                   TurnPlan *plan) {
    const PigTurn turn = turn_at(solution, mine, theirs);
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
