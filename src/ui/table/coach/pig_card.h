/* The coach's card in Pig: the odds of each choice, the graph, and afterwards
 * what the game owed to luck and to decisions. */
#ifndef UI_TABLE_COACH_PIG_CARD_H
#define UI_TABLE_COACH_PIG_CARD_H

#include "ui/table/table_state.h"

/* Draws it at the top of `*area`, and cuts that off. */
void flow_pig_card(Table *table, Rect *area);

#endif
