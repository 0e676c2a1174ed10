#include "ai/pig/coach.h"

/* Smaller costs are within the solver's own error. */
static const double LEAST_COST = 1e-9;

static void note_cost(SideReview *side, CostlyDecision decision) {
    side->lost_to_decisions += decision.cost;
    if (decision.cost < LEAST_COST)
        return;
    size_t place = side->costly_count;
    if (side->costly_count < MAX_COSTLY_DECISIONS)
        side->costly_count++;
    for (; place > 0 && side->costliest[place - 1].cost < decision.cost;
         place--)
        if (place < MAX_COSTLY_DECISIONS)
            side->costliest[place] = side->costliest[place - 1];
    if (place < MAX_COSTLY_DECISIONS)
        side->costliest[place] = decision;
}

static double cost_of(const PigSolution *solution, const PigState *state,
                      bool held) {
    if (!pig_may_hold(state))
        return 0;
    const PigOdds odds = pig_odds(solution, state);
    const double cost = held ? odds.roll - odds.hold : odds.hold - odds.roll;
    return cost > 0 ? cost : 0;
}

PigReview review_pig_game(const PigSolution *solution, const PigState *start,
                          const PigAction *actions, size_t count) {
    PigReview review = {.start_chance = pig_blue_chance(solution, start)};
    PigState state = *start;
    for (size_t i = 0; i < count; i++) {
        const bool held = pig_effect(actions[i]) == PIG_HELD;
        note_cost(
            &review.sides[state.mover],
            (CostlyDecision){i, state, held, cost_of(solution, &state, held)});
        pig_apply(pig_solved_rules(solution), &state, actions[i]);
    }
    review.skill = review.sides[RED].lost_to_decisions -
                   review.sides[BLUE].lost_to_decisions;
    review.luck =
        pig_blue_chance(solution, &state) - review.start_chance - review.skill;
    return review;
}
