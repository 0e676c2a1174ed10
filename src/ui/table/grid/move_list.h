/* The list of a grid game's actions, and the review that marks those which
 * threw away a win. It runs once the game is over or is looked back through. */
#ifndef UI_TABLE_GRID_MOVE_LIST_H
#define UI_TABLE_GRID_MOVE_LIST_H

#include "ui/table/table_state.h"

/* Brings the list and the review up to date, before each frame. */
void move_list_follow(Table *table);

/* Draws the list on a card. A click on an action steps to it. */
void draw_move_list(Table *table, Rect rect);

/* Returns what was wrong with the action at `step`, or NULL. */
const Blunder *review_blunder(const Review *review, size_t step);

/* Replaces `detail` with what was better than the move on show, if any was. */
void review_explain(const Table *table, Text *detail);

/* Stops any work, and leaves the review zeroed. */
void review_free(Review *review);

#endif
