#include "lab/checkup/criteria.h"

#include <math.h>

static const double OFTEN = 0.15, NOW_AND_THEN = 0.2, GROSSLY = 0.4,
                    MOSTLY = 0.5, DRAWISH = 0.6, UNFAIR = 2.0 / 3,
                    USUALLY = 0.7, NEARLY_ALWAYS = 0.8;
/* An exact chance leaves no doubt, so less is enough. */
static const double UNFAIR_CHANCE = 0.6;
/* Of the decided games, by a far better player. */
static const double SKILFUL = 0.62;
/* In standard deviations from the line. Luck does that once in 400 times. */
static const double SURE = 2.8;
static const double FAR_AGAINST = -0.3, MUCH = 0.2;

Judgement certainly(bool is_so) {
    return is_so ? (Judgement){ANSWER_YES, 1} : (Judgement){ANSWER_NO, -1};
}

Judgement both(Judgement first, Judgement second) {
    return (Judgement){first.answer < second.answer ? first.answer
                                                    : second.answer,
                       fmin(first.lean, second.lean)};
}

Judgement unless(Judgement judgement) {
    return (Judgement){(Answer)(ANSWER_YES - judgement.answer),
                       -judgement.lean};
}

Judgement either(Judgement first, Judgement second) {
    return unless(both(unless(first), unless(second)));
}

Judgement checked_by(Judgement judgement, Judgement check) {
    if (judgement.answer == ANSWER_YES && check.lean < FAR_AGAINST)
        judgement.answer = ANSWER_UNSURE;
    return judgement;
}

/* Every game counts, even one that was played before: the question is what
 * these players do. `least` is the share in a game that could not be better. */
static Judgement exceeds(Share share, double least, double line) {
    if (share.total == 0)
        return certainly(false);
    const double excess = share.value - line;
    const double deviations =
        excess / sqrt(line * (1 - line) / (double)share.total);
    return (Judgement){
        deviations > SURE    ? ANSWER_YES
        : deviations < -SURE ? ANSWER_NO
                             : ANSWER_UNSURE,
        fmax(-1, excess / (excess > 0 ? 1 - line : line - least))};
}

static Judgement count_exceeds(const Trial *trial, uint64_t count,
                               double line) {
    return exceeds(tally_share(&trial->tally, count), 0, line);
}

Judgement often_stalls(const Trial *trial) {
    return count_exceeds(trial, trial->tally.results[RESULT_NONE], OFTEN);
}

Judgement grossly_stalls(const Trial *trial) {
    return count_exceeds(trial, trial->tally.results[RESULT_NONE], GROSSLY);
}

Judgement mostly_draws(const Trial *trial) {
    return count_exceeds(trial, trial->tally.results[RESULT_DRAW], DRAWISH);
}

Judgement mostly_drags(const Trial *trial) {
    return count_exceeds(trial, trial->long_games, MOSTLY);
}

Share points_of(const Tally *tally, Side side) {
    const uint64_t halves = tally->games + tally->results[win_for(side)] -
                            tally->results[win_for(other_side(side))];
    Share share = tally_share(tally, halves / 2);
    share.value = tally->games ? (double)halves / 2 / (double)tally->games : 0;
    return share;
}

Judgement is_favoured(const Trial *trial, Side side) {
    return exceeds(points_of(&trial->tally, side), MOSTLY, UNFAIR);
}

Share endless_share(const Tally *tally) {
    return tally_share(tally, tally->results[RESULT_NONE] +
                                  tally->endings[ENDING_REPETITIONS] +
                                  tally->endings[ENDING_QUIET_TURNS]);
}

Judgement leads_nowhere(const Trial *trial) {
    return exceeds(endless_share(&trial->tally), 0, MOSTLY);
}

Judgement trick_holds(const Trial *trial) {
    return count_exceeds(trial, trial->tricks_held, NEARLY_ALWAYS);
}

Judgement mostly_wins(const Trial *trial) {
    return count_exceeds(trial, trial->won, USUALLY);
}

Judgement can_win(const Trial *trial) {
    return count_exceeds(trial, trial->won, NOW_AND_THEN);
}

Judgement skill_is_wasted(const Trial *span) {
    const Share wins = trial_wins(span);
    return both(count_exceeds(span, wins.total, NOW_AND_THEN),
                unless(exceeds(wins, MOSTLY, SKILFUL)));
}

bool share_grows(Share first, Share second) {
    const double games = (double)(first.total + second.total);
    const double pooled = (first.value * (double)first.total +
                           second.value * (double)second.total) /
                          games;
    const double deviation = sqrt(pooled * (1 - pooled) * games /
                                  (double)(first.total * second.total));
    return second.value - first.value > fmax(MUCH, SURE * deviation);
}

bool is_unfair_chance(double chance) {
    return chance >= UNFAIR_CHANCE;
}

bool is_skilful_chance(double chance) {
    return chance >= SKILFUL;
}
