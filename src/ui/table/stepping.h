/* Looking back through the game. Only the table's view of it changes. */
#ifndef UI_TABLE_STEPPING_H
#define UI_TABLE_STEPPING_H

#include "ui/motion.h"
#include "ui/widgets/button.h"

typedef struct Table Table;

/* Zeroed, the table shows the live game. */
typedef struct {
    bool looks_back;
    size_t step;
    Motion motion;
} Stepping;

/* Shows the game after `step` actions; from the newest on, the live game. It
 * is a command, whose context is the table. */
void step_to(void *context, size_t step);

/* Returns the button that plays on from the step on show, as a new game. */
Button play_on_button(Table *table);

/* Steps for Left, Right, Home and End, and plays on for Enter. Returns whether
 * it used the key. */
bool stepping_key(Table *table, int key);

/* Draws First, Back, Next and Last. */
void draw_stepper(Table *table, Rect row);

/* Makes `rect`, in a list, lead to `step`, and marks it if that is on show. */
void draw_step_cell(Table *table, Rect rect, size_t step);

/* Rings the board or felt at `rect` if it shows an earlier step. */
void mark_looking_back(const Table *table, Rect rect);

#endif
