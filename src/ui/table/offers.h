/* What the table asks of the players, with buttons to answer by. */
#ifndef UI_TABLE_OFFERS_H
#define UI_TABLE_OFFERS_H

#include "ui/table/table_state.h"

/* Draws a console's request, or else the way out of a game that is going
 * nowhere, if there is either, and cuts it off the top of `*area`. */
void flow_offer(Table *table, Rect *area);

/* Fills the room of an empty list with `advice` on how to begin, and the ways
 * to find an opponent or another game. */
void draw_invitation(Table *table, Rect area, const char *advice);

/* A command on the table: agrees a draw, or offers the computer one. */
void offer_draw(void *context);

#endif
