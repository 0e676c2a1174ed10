/* The card that announces how the game ended, and what to play next. */
#ifndef UI_TABLE_ENDING_CARD_H
#define UI_TABLE_ENDING_CARD_H

#include "ui/table/table_state.h"

/* Tells whether the card is up. */
bool shows_ending(const Table *table);

/* A command on the table: puts the card away, if it has been seen. */
void dismiss_ending(void *context);

/* Returns where the card would lie, in the middle of `stage`. */
Rect ending_rect(const Table *table, Rect stage);

/* Draws the card at an ending_rect(), which may have been moved. */
void draw_ending(Table *table, Rect card);

/* Draws a briefer card at the top of the sidebar's `*area`, and cuts it off.
 * It `gives_reason` where there is no status to do so. */
void flow_ending(Table *table, Rect *area, bool gives_reason);

/* Returns the height of that card. */
float brief_ending_height(const Table *table, float width, bool gives_reason);

/* Throws confetti over `stage`, if a person has just won. */
void draw_celebration(Table *table, Rect stage);

#endif
