/* The graph of one side's chances over the live game, of any kind. */
#ifndef UI_TABLE_COACH_CHANCE_PLOT_H
#define UI_TABLE_COACH_CHANCE_PLOT_H

#include "ui/table/table_state.h"

/* Draws the graph, with the step on show and each mistake marked. A click on it
 * goes to that step. */
void draw_chance_plot(Table *table, Rect rect);

#endif
