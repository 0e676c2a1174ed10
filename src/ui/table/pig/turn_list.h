/* The history of a game of Pig: each turn's rolls and what came of them. */
#ifndef UI_TABLE_PIG_TURN_LIST_H
#define UI_TABLE_PIG_TURN_LIST_H

#include "ui/table/state.h"

/* Draws the list on a card. A click on a roll or a result steps to it. */
void draw_turn_list(Table *table, Rect rect);

#endif
