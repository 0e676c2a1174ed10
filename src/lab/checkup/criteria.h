/* Where the lab draws its lines. A flaw is found only when the whole 95%
 * interval is on the wrong side of one; docs/lab.md lists them. */
#ifndef LAB_CHECKUP_CRITERIA_H
#define LAB_CHECKUP_CRITERIA_H

#include "lab/checkup/trial.h"

/* Tells whether equal players often failed to finish. */
bool often_stalls(const Tally *tally);

/* Tells whether they mostly drew. */
bool mostly_draws(const Tally *tally);

/* Tells whether `side` won more, beyond doubt and by enough to matter. */
bool favours(const Tally *tally, Side side);

/* Tells whether an exact chance of winning is high enough to matter. */
bool is_unfair_chance(double chance);

/* Tells whether the exact chance of a far better player shows skill. */
bool is_skilful_chance(double chance);

/* Returns the share of the games that had no winner and no natural end: they
 * were stopped, or drawn by a rule against going on for ever. */
Share endless_share(const Tally *tally);

/* Tells whether `guard` stood on the goal and was almost never beaten. */
bool guard_holds(const Trial *trial);

/* Tells whether the games mostly did not end. */
bool leads_nowhere(const Trial *trial);

/* Tells whether `mirror` copied, and mostly won or almost never lost. */
bool mirror_holds(const Trial *trial);

/* Tells whether copying holds against a `strong` player by its own merit. If it
 * only draws there and a `careless` one beats it, the other merely stalled. */
bool mirror_is_strategy(const Trial *strong, const Trial *careless);

/* Tells whether the tricks' opponent could at least beat `random`. */
bool can_be_won(const Trial *control);

/* Tells whether much more thought won hardly more of the decided games. */
bool thought_is_wasted(const Trial *span);

/* Tells whether much more thought clearly won more of them. */
bool thought_pays(const Trial *span);

/* Tells whether more games of a trick would add nothing. */
bool trick_is_settled(const Trial *trial);

/* Tells the same of `guard`, which also fails if the games end. */
bool guard_is_settled(const Trial *trial);

/* Tells whether more games against `random` would add nothing. */
bool control_is_settled(const Trial *control);

/* Tells whether more games across the ladder would add nothing. */
bool span_is_settled(const Trial *span);

/* Tells whether the games of equals so far point to a flaw, without proving it.
 */
bool equals_are_in_doubt(const Trial *trial);

/* Tells the same of `guard`. */
bool guard_is_in_doubt(const Trial *trial);

/* Tells the same of the games across the ladder. */
bool span_is_in_doubt(const Trial *span);

/* Tells whether so few games are won that there is no skill to measure. */
bool nobody_wins(const Trial *trial);

#endif
