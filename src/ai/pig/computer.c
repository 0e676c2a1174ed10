#include "ai/pig/computer.h"

/* `random` tosses a coin: its choices are two, and the faces are the dice's. */
static double chance_of_holding(Player player, int total) {
    if (total == 0)
        return 0;
    return player.kind == PLAYER_RANDOM ? 0.5
                                        : (uint64_t)total >= player.amount;
}

bool pig_computer_holds(Player player, PigRules rules, const PigState *state,
                        const PigSolution *solution, Random *random) {
    if (!pig_may_hold(state) || is_over(pig_judge(rules, state)))
        return false;
    if (player.kind == PLAYER_OPTIMAL) {
        const PigOdds odds = pig_odds(solution, state);
        return odds.hold > odds.roll;
    }
    const double chance = chance_of_holding(player, state->turn_total);
    return chance >
           (player.kind == PLAYER_RANDOM ? random_fraction(random) : 0);
}

void pig_computer_plan(Player player, int mine, int theirs,
                       const PigSolution *solution, TurnPlan *plan) {
    if (player.kind == PLAYER_OPTIMAL) {
        pig_best_plan(solution, mine, theirs, plan);
        return;
    }
    for (int total = 0; total < PIG_MOST_SOLVED_GOAL; total++)
        plan->holds[total] = chance_of_holding(player, total);
}
