#include "ai/pig/turn.h"

/* The least that a scoring roll adds: a 2 on a single die. */
enum { LEAST_GAIN = 2, MOST_TOTALS = PIG_MOST_SOLVED_GOAL + PIG_MOST_GAIN };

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

static double hold_value(const Turn *turn, int total) {
    return 1 - turn->replies[turn->score + total];
}

/* Works back from the goal, and fills `rolls` from `lowest` up with the chance
 * of winning by rolling at that total. */
static void value_rolls(const Turn *turn, const TurnPlan *plan, int lowest,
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

PigOdds turn_odds(const Turn *turn, const TurnPlan *plan, int total) {
    double rolls[MOST_TOTALS];
    value_rolls(turn, plan, total, rolls);
    return (PigOdds){rolls[total], hold_value(turn, total)};
}

void turn_best_plan(const Turn *turn, TurnPlan *plan) {
    double rolls[MOST_TOTALS];
    value_rolls(turn, NULL, 0, rolls);
    plan->holds[0] = 0;
    for (int total = 1; total < turn->goal - turn->score; total++)
        plan->holds[total] = hold_value(turn, total) > rolls[total];
}
