/* Looking back through the game. Only the table's view of it changes. */
#ifndef UI_TABLE_STEPPING_H
#define UI_TABLE_STEPPING_H

#include "ui/table/table_state.h"
#include "ui/widgets/button.h"

/* Shows the game after `step` actions; from the newest on, the live game. It
 * is a command, whose context is the table. */
void step_to(void *context, size_t step);

/* Returns the button that plays on from the step on show, as a new game. */
Button play_on_button(Table *table);

/* Steps for Left, Right, Home and End, and plays on for Enter. Returns whether
 * it used the key. */
bool stepping_key(Table *table, int key);

/* Draws the buttons to the first, previous, next and last steps. */
void draw_stepper(Table *table, Rect row);

typedef void RowPainter(Table *table, Rect rect, const LedgerRow *row);

/* Draws the list of moves or turns on a card, or while it is empty the
 * invitation with `advice`. Returns the heading's line, with no height if it
 * had no room. */
Rect draw_ledger(Table *table, Rect rect, const char *heading,
                 RowPainter *draw_row, const char *advice);

/* Makes `rect`, in a list, lead to `step`, and marks it if that is on show. */
void draw_step_cell(Table *table, Rect rect, size_t step);

/* Rings the board or felt at `rect` if it shows an earlier step. */
void mark_looking_back(const Table *table, Rect rect);

#endif
