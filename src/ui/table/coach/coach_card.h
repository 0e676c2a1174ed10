/* The coach at the table: a card with the chances over the game, and the marks
 * of a grid game's review. A function with a `context` is a Command. */
#ifndef UI_TABLE_COACH_COACH_CARD_H
#define UI_TABLE_COACH_COACH_CARD_H

#include "ui/table/table_state.h"

/* Tells whether the coach's card is up: by choice, or for one review. */
bool shows_coach(const Table *table);

/* Shows or hides the card. */
void toggle_coach(void *context);

/* Does that for C, if it cannot be the start of a square, and says whether. */
bool coach_key(Table *table, const Input *input);

/* Before each frame of a grid game: has it reviewed while the card is shown,
 * and once the game is over or is looked back through. */
void coach_follow(Table *table);

/* If the card is to be shown, draws it at the top of `*area` and cuts it off.
 */
void flow_coach(Table *table, Rect *area);

/* Returns "??" if the action at `step` lost or missed a win, "?" for a lesser
 * mistake, and otherwise NULL. */
const char *coach_mark(const Table *table, size_t step);

/* If the action on show was a mistake, replaces `detail` with why. */
bool coach_explain(const Table *table, Text *detail);

/* If the action on show was a mistake, gives a better one. */
bool coach_better_move(const Table *table, GridAction *better);

/* Steps to the next mistake, or with none shows the card. */
void show_review(void *context);

/* Draws, at the right of `line`, the way to the mistakes that were found. */
void draw_review_summary(Table *table, Rect line);

#endif
