#include "lab/checkup/criteria.h"

static const double OFTEN = 0.1, ALMOST_NEVER = 0.2, MOSTLY = 0.5,
                    NEARLY_ALWAYS = 0.75;
/* A trick is played by a weak player, who may now and then slip. */
static const double SLIPS = 0.1;
/* Winning 60 to 40 matters; so does the same lead with draws beside it. */
static const double UNFAIR_LEAD = 0.2, UNFAIR_AT_LEAST = 0.55;
/* Of the decided games, by the player with 16 times the nodes. */
static const double SKILFUL = 0.62;

/* Looking after every game would sooner or later stop on a fluke. */
enum { FIRST_LOOK = 8, PLENTY = 100 };

bool often_stalls(const Tally *tally) {
    return share_is_above(tally_result(tally, RESULT_NONE), OFTEN);
}

bool mostly_draws(const Tally *tally) {
    return share_is_above(tally_result(tally, RESULT_DRAW), MOSTLY);
}

static double lead_of(const Tally *tally, Side side) {
    return tally_result(tally, win_for(side)).value -
           tally_result(tally, win_for(other_side(side))).value;
}

bool favours(const Tally *tally, Side side) {
    const Share wins = tally_of_decided(tally, tally->results[win_for(side)]);
    return lead_of(tally, side) >= UNFAIR_LEAD &&
           share_is_above(wins, UNFAIR_AT_LEAST) &&
           share_is_surely_uneven(wins);
}

bool is_unfair_chance(double chance) {
    return chance - (1 - chance) >= UNFAIR_LEAD;
}

bool is_skilful_chance(double chance) {
    return chance >= SKILFUL;
}

Share endless_share(const Tally *tally) {
    return tally_share(tally, tally->results[RESULT_NONE] +
                                  tally->endings[ENDING_REPETITIONS] +
                                  tally->endings[ENDING_QUIET_TURNS]);
}

static Share losses(const Trial *trial) {
    return tally_share(&trial->tally, trial->lost);
}

static Share trick_kept(const Trial *trial) {
    return tally_share(&trial->tally, trial->tricks_kept);
}

static bool is_unbeaten(const Trial *trial) {
    return losses(trial).value <= SLIPS &&
           share_is_below(losses(trial), ALMOST_NEVER);
}

bool guard_holds(const Trial *trial) {
    return is_unbeaten(trial) && share_is_above(trick_kept(trial), MOSTLY);
}

bool leads_nowhere(const Trial *trial) {
    return share_is_above(endless_share(&trial->tally), MOSTLY);
}

static bool mostly_wins(const Trial *trial) {
    return share_is_above(tally_share(&trial->tally, trial->won),
                          NEARLY_ALWAYS);
}

bool mirror_holds(const Trial *trial) {
    return share_is_above(trick_kept(trial), MOSTLY) &&
           (is_unbeaten(trial) || mostly_wins(trial));
}

bool mirror_is_strategy(const Trial *strong, const Trial *careless) {
    return mirror_holds(strong) &&
           (mostly_wins(strong) || is_unbeaten(careless));
}

bool can_be_won(const Trial *control) {
    return share_is_above(tally_share(&control->tally, control->won),
                          ALMOST_NEVER);
}

bool thought_is_wasted(const Trial *span) {
    return share_is_below(tally_of_decided(&span->tally, span->won), SKILFUL);
}

bool thought_pays(const Trial *span) {
    const Share wins = tally_of_decided(&span->tally, span->won);
    return share_is_above(wins, MOSTLY) && !thought_is_wasted(span);
}

bool trick_is_settled(const Trial *trial) {
    if (trial->tally.games >= PLENTY && mirror_holds(trial))
        return true;
    return trial->tally.games >= FIRST_LOOK &&
           (share_is_above(losses(trial), ALMOST_NEVER) ||
            share_is_below(trick_kept(trial), MOSTLY));
}

bool guard_is_settled(const Trial *trial) {
    return trick_is_settled(trial) ||
           (trial->tally.games >= FIRST_LOOK &&
            share_is_below(endless_share(&trial->tally), MOSTLY));
}

bool control_is_settled(const Trial *control) {
    return control->tally.games >= FIRST_LOOK &&
           (can_be_won(control) || nobody_wins(control));
}

bool span_is_settled(const Trial *span) {
    const Share wins = tally_of_decided(&span->tally, span->won);
    return nobody_wins(span) ||
           (wins.total >= PLENTY && share_is_above(wins, SKILFUL));
}

bool equals_are_in_doubt(const Trial *trial) {
    const Tally *tally = &trial->tally;
    const Side leader = lead_of(tally, BLUE) > 0 ? BLUE : RED;
    return (lead_of(tally, leader) >= UNFAIR_LEAD && !favours(tally, leader)) ||
           (tally_result(tally, RESULT_NONE).value > OFTEN &&
            !often_stalls(tally)) ||
           (tally_result(tally, RESULT_DRAW).value > MOSTLY &&
            !mostly_draws(tally));
}

bool guard_is_in_doubt(const Trial *trial) {
    return losses(trial).value < ALMOST_NEVER &&
           trick_kept(trial).value > MOSTLY &&
           endless_share(&trial->tally).value > MOSTLY &&
           !(guard_holds(trial) && leads_nowhere(trial));
}

bool span_is_in_doubt(const Trial *span) {
    return tally_of_decided(&span->tally, span->won).value < SKILFUL &&
           !thought_is_wasted(span) && !nobody_wins(span);
}

bool nobody_wins(const Trial *trial) {
    const Tally *tally = &trial->tally;
    return share_is_below(tally_share(tally, tally_decided(tally)),
                          ALMOST_NEVER);
}
