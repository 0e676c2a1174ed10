#include "referee/coach/pig_coach.h"

#include "base/memory.h"
#include "referee/referee.h"
#include "referee/seats/pig_seat.h"

#include <stdlib.h>

static PigRules live_rules(void) {
    return referee_record()->game.pig;
}

static bool work(size_t first, bool wait) {
    (void)first;
    return live_rules().goal > PIG_MOST_SOLVED_GOAL ||
           (wait ? pig_solution_await(live_rules())
                 : pig_solution_for(live_rules()));
}

static bool chance(size_t step, double *blue) {
    const PigSolution *solution = pig_solution_for(live_rules());
    if (solution)
        *blue = pig_blue_chance(solution, &referee_state(step)->pig);
    return solution;
}

PigReview pig_coach_review(const Record *record, const PigSolution *solution) {
    PigAction *actions = allocate(record->length + 1, sizeof *actions);
    size_t count = 0;
    for (size_t i = 1; i <= record->length; i++)
        if (record->steps[i].action.kind == ACTION_PIG)
            actions[count++] = record->steps[i].action.pig;
    const PigReview review =
        review_pig_game(solution, &record->steps[0].state.pig, actions, count);
    free(actions);
    return review;
}

static void tell_review(const PigSolution *solution, Side side, Text *out) {
    const PigReview review = pig_coach_review(referee_record(), solution);
    const double percent = side == BLUE ? 100 : -100;
    const SideReview *own = &review.sides[side];
    text_addf(out,
              "For %s, the dice were worth %+.1f%% and the choices %+.1f%%.",
              side_name(side), percent * review.luck, percent * review.skill);
    for (size_t i = 0; i < own->costly_count; i++)
        text_addf(out, "\n%s at %d cost %.2f%%.",
                  own->costliest[i].held ? "Holding" : "Rolling",
                  own->costliest[i].state.turn_total,
                  100 * own->costliest[i].cost);
}

static void tell(Audience audience, Text *out) {
    const Record *record = referee_record();
    const PigSolution *solution = pig_solution_for(live_rules());
    const PigState *state = &record_now(record)->state.pig;
    const Side side = audience == AUDIENCE_ALL ? BLUE : (Side)audience;
    if (!solution) {
        text_addf(out, "I know only goals up to %d.", PIG_MOST_SOLVED_GOAL);
    } else if (is_over(record_now(record)->outcome)) {
        tell_review(solution, side, out);
    } else {
        const double blue = pig_blue_chance(solution, state);
        const PigOdds odds = pig_odds(solution, state);
        text_addf(out, "With best play by both, %s wins %.1f%% of games.",
                  side_name(side), 100 * (side == BLUE ? blue : 1 - blue));
        if (pig_may_hold(state))
            text_addf(out, " For %s, rolling wins %.1f%% and holding %.1f%%.",
                      side_name(record_mover(record)), 100 * odds.roll,
                      100 * odds.hold);
    }
}

const CoachKind PIG_COACH = {work, chance, tell};
