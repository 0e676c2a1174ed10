/* Pig's coach: the odds of each choice, the chance of winning over the game,
 * and afterwards what it owed to luck and to decisions. */
#ifndef UI_TABLE_PIG_COACH_CARD_H
#define UI_TABLE_PIG_COACH_CARD_H

#include "ui/table/table_state.h"

/* Draws the coach's card at the top of `*area`, and cuts that off. */
void flow_coach(Table *table, Rect *area);

#endif
