/* An index of the live game, kept up as it grows, so that a list can draw any
 * row of a long game at once. */
#ifndef UI_TABLE_LEDGER_H
#define UI_TABLE_LEDGER_H

#include "ui/scene.h"
#include "ui/widgets/widgets.h"

enum {
    LEDGER_ROW_HEIGHT = 26,
    LEDGER_PADDING = 6,
    LEAST_LEDGER_HEIGHT = LEDGER_ROW_HEIGHT + 2 * LEDGER_PADDING
};

typedef struct {
    size_t round;    /* from 1; 0 on a row that continues the one above */
    size_t steps[2]; /* as its StepIndexer chooses */
} LedgerRow;

/* Zeroed, it is empty. */
typedef struct {
    LedgerRow *rows;
    size_t count, capacity;
    size_t length; /* actions indexed */
    size_t *row_of_step, step_capacity;
    size_t rounds;
    size_t round_row, next_row;          /* for the StepIndexer */
    size_t faces[SIDE_COUNT][PIG_FACES]; /* how often each was rolled */
    Scroll scroll;
    size_t revealed_step; /* that the list last scrolled to */
} Ledger;

/* Puts `step` in a row, and returns the index of that row. */
typedef size_t StepIndexer(Ledger *ledger, const Record *record, size_t step);

/* Appends a row with no steps, which lasts until the next is added. */
LedgerRow *ledger_add_row(Ledger *ledger, bool starts_round);

/* Indexes the actions of `live` whose results are known. After any change to
 * the game but a new action, call ledger_free() first. */
void ledger_follow(Ledger *ledger, const Scene *live, StepIndexer *index_step);

/* Starts drawing the list in `area`, as scroll_begin() does, and returns the
 * rows to draw. Scrolls to the step of `scene` whenever that changes. */
RowRange ledger_begin(Widgets *widgets, Ledger *ledger, Rect area,
                      const Scene *scene);

/* Releases the memory and leaves the ledger empty. */
void ledger_free(Ledger *ledger);

#endif
