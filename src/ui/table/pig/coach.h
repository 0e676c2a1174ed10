/* Pig's coach: the odds of each choice, the chance of winning over the game,
 * and afterwards what it owed to luck and to decisions. */
#ifndef UI_TABLE_PIG_COACH_H
#define UI_TABLE_PIG_COACH_H

#include "ai/pig/coach.h"
#include "ui/widgets/scroll.h"

typedef struct Table Table;

typedef struct {
    bool has_review;
    PigReview review; /* of the finished game */
    Scroll scroll;
} Coach;

/* Draws the coach's card at the top of `*area`, and cuts that off. */
void flow_coach(Table *table, Rect *area);

#endif
