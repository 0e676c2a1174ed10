/* Where the lab draws its lines; docs/lab.md lists them.
 *
 * A share is on one side of its line only if it is there by far more than luck
 * could put it, so two seeds hardly ever give opposite answers. Answers are
 * combined as in three-valued logic, which keeps that true of the whole. */
#ifndef LAB_CHECKUP_CRITERIA_H
#define LAB_CHECKUP_CRITERIA_H

#include "lab/checkup/trial.h"

typedef enum { ANSWER_NO, ANSWER_UNSURE, ANSWER_YES } Answer;

/* Of a trial that has no games, every question below gets a plain no. */
typedef struct {
    Answer answer;
    /* Where the share itself lies: 0 on the line, and 1 or -1 as far as it
     * could be toward yes or no. */
    double lean;
} Judgement;

/* Returns what is known for certain. */
Judgement certainly(bool is_so);

/* Judges whether both hold. */
Judgement both(Judgement first, Judgement second);

/* Judges whether at least one holds. */
Judgement either(Judgement first, Judgement second);

/* Judges whether it does not hold. */
Judgement unless(Judgement judgement);

/* Returns `judgement`, but in doubt if a few other games lean far against it.
 */
Judgement checked_by(Judgement judgement, Judgement check);

/* Judges whether careful equals often fail to finish. */
Judgement often_stalls(const Trial *trial);

/* Judges the same by a line that a few games can be seen to cross. */
Judgement grossly_stalls(const Trial *trial);

/* Judges whether equals mostly draw. */
Judgement mostly_draws(const Trial *trial);

/* Judges whether their games mostly run past most_turns_each(). */
Judgement mostly_drags(const Trial *trial);

/* Returns the points of `side`. A game without a winner is worth a half. */
Share points_of(const Tally *tally, Side side);

/* Judges whether `side` scores enough more than the other to matter. */
Judgement is_favoured(const Trial *trial, Side side);

/* Returns the share of the games that had no winner and no natural end: they
 * were stopped, or drawn by a rule against going on for ever. */
Share endless_share(const Tally *tally);

/* Judges whether the games mostly did not end. */
Judgement leads_nowhere(const Trial *trial);

/* Judges whether `guard` or `mirror` nearly always kept it up, unbeaten. */
Judgement trick_holds(const Trial *trial);

/* Judges whether the subject won far more often than not. */
Judgement mostly_wins(const Trial *trial);

/* Judges whether the subject won now and then. */
Judgement can_win(const Trial *trial);

/* Judges whether games were decided, but hardly more for the better player. */
Judgement skill_is_wasted(const Trial *span);

/* Tells whether the second share is higher, clearly and by much. Both have
 * games. */
bool share_grows(Share first, Share second);

/* Tells whether an exact chance of winning is high enough to matter. */
bool is_unfair_chance(double chance);

/* Tells whether the exact chance of a far better player shows skill. */
bool is_skilful_chance(double chance);

#endif
