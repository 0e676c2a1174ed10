#include "pig/pig.h"

PigEffect pig_effect(PigAction action) {
    if (action.faces[0] == 0)
        return PIG_HELD;
    const int ones = (action.faces[0] == 1) + (action.faces[1] == 1);
    return ones == 0 ? PIG_SCORED : ones == 1 ? PIG_LOST_TURN : PIG_LOST_ALL;
}

bool pig_may_hold(const PigState *state) {
    return state->turn_total > 0;
}

void pig_apply(PigRules rules, PigState *state, PigAction action) {
    int *score = &state->scores[state->mover];
    const PigEffect effect = pig_effect(action);
    if (effect == PIG_SCORED) {
        state->turn_total += action.faces[0] + action.faces[1];
        if (*score + state->turn_total < rules.goal)
            return;
    }
    if (effect == PIG_LOST_ALL)
        *score = 0;
    else if (effect != PIG_LOST_TURN)
        *score += state->turn_total;
    state->turn_total = 0;
    state->mover = other_side(state->mover);
}

Outcome pig_judge(PigRules rules, const PigState *state) {
    for (Side side = BLUE; side <= RED; side++)
        if (state->scores[side] >= rules.goal)
            return (Outcome){win_for(side), ENDING_SCORE};
    return (Outcome){RESULT_NONE, ENDING_NONE};
}

size_t pig_actions(PigRules rules, const PigState *state,
                   PigAction actions[PIG_MAX_ACTIONS]) {
    if (is_over(pig_judge(rules, state)))
        return 0;
    const int least = rules.dice == 2 ? 1 : 0;
    const int most = rules.dice == 2 ? PIG_FACES : 0;
    size_t count = 0;
    for (int first = 1; first <= PIG_FACES; first++)
        for (int second = least; second <= most; second++)
            actions[count++] = (PigAction){{(uint8_t)first, (uint8_t)second}};
    if (pig_may_hold(state))
        actions[count++] = (PigAction){{0, 0}};
    return count;
}

uint64_t pig_perft(PigRules rules, const PigState *state, unsigned depth) {
    PigAction actions[PIG_MAX_ACTIONS];
    const size_t count = pig_actions(rules, state, actions);
    if (depth <= 1)
        return depth == 1 ? count : 1;
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        PigState next = *state;
        pig_apply(rules, &next, actions[i]);
        total += pig_perft(rules, &next, depth - 1);
    }
    return total;
}
