/* A game of the lab's, played on Design's own board. The live game knows
 * nothing of it. */
#ifndef UI_DESIGN_EXAMPLE_H
#define UI_DESIGN_EXAMPLE_H

#include "ui/board/board_layout.h"
#include "ui/desk.h"
#include "ui/widgets/widgets.h"

/* Zeroed, it is closed. */
typedef struct {
    Desk *desk; /* NULL while it is closed */
    Record record;
    size_t step;
    Motion motion;
    double next_step_at; /* INFINITY while it is paused */
} Example;

/* Shows `played`, a game of `game`, after `moment` actions. It plays on from
 * there once that has been seen. */
void example_open(Example *example, Desk *desk, const Game *game,
                  const GridGame *played, size_t moment);

/* Draws the board, and the buttons that step through the game in `row`. */
void example_draw(Example *example, Widgets *widgets, const BoardLayout *layout,
                  Rect row);

/* Steps for Left, Right, Home and End, and plays or pauses for Space. */
void example_key(Example *example, int key);

/* Appends how far the game has come, and what has just happened. */
void example_tell(const Example *example, Text *out);

/* May be given one that is closed. */
void example_close(Example *example);

#endif
