/* An index of the live game, kept up as it grows, so that a list can draw any
 * row of a long game at once. */
#ifndef UI_TABLE_LEDGER_H
#define UI_TABLE_LEDGER_H

#include "ui/scene/scene.h"
#include "ui/widgets/scroll.h"

enum { LEDGER_ROW_HEIGHT = 26, DICE_IN_A_ROW = 8 };

typedef struct {
    size_t round; /* from 1; 0 on a row that continues the one above */
    /* On the grid, a step or 0 for each column: the side that began, then the
     * other. In Pig, the first and last of a run of steps from one turn. */
    size_t steps[2];
} LedgerRow;

/* Zeroed, it is empty. */
typedef struct {
    LedgerRow *rows;
    size_t count, capacity;
    size_t length; /* actions indexed */
    size_t rounds;
    size_t round_row,
        next_row; /* on the grid: of this round, of the next step */
    size_t faces[SIDE_COUNT][PIG_FACES]; /* how often each was rolled */
    Scroll scroll;
    size_t revealed_step; /* that the list last scrolled to */
} Ledger;

/* Indexes the actions of `live` whose results are known. After any change to
 * the game but a new action, call ledger_free() first. */
void ledger_follow(Ledger *ledger, const Scene *live);

/* Starts drawing the list in `area`, as scroll_begin() does, and returns the
 * rows to draw. Scrolls to the step of `scene` whenever that changes. */
RowRange ledger_begin(Widgets *widgets, Ledger *ledger, Rect area,
                      const Scene *scene);

/* Releases the memory and leaves the ledger empty. */
void ledger_free(Ledger *ledger);

#endif
