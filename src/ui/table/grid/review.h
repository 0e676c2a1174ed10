/* The review of a grid game, which marks the moves that threw away a win. It
 * runs in the background once the game is over or is looked back through. */
#ifndef UI_TABLE_GRID_REVIEW_H
#define UI_TABLE_GRID_REVIEW_H

#include "ai/grid/review.h"
#include "ui/geometry.h"

typedef struct Table Table;
typedef struct ReviewJob ReviewJob;

/* Zeroed, nothing has been reviewed. */
typedef struct {
    ReviewJob *job; /* while it runs */
    GridReview found;
    size_t length; /* of the game that was reviewed */
} Review;

/* Starts a review if one is wanted, and collects one that has finished. */
void review_follow(Table *table);

/* Returns what was wrong with the action at `step`, or NULL. */
const Blunder *review_blunder(const Review *review, size_t step);

/* Appends what was better than the move on show. False if nothing was. */
bool review_explain(const Table *table, Text *out);

/* Says how the review stands, at the right of `line`. */
void draw_review_summary(Table *table, Rect line);

/* Stops any work, and leaves the review zeroed. */
void review_free(Review *review);

#endif
