/* Whose turn it is in a grid game, and what they have to do, in words. */
#ifndef UI_TABLE_GRID_TURN_STATUS_H
#define UI_TABLE_GRID_TURN_STATUS_H

#include "ui/table/table_state.h"

/* Words the status of a game that is not over. */
void tell_grid_turn(const Scene *scene, Status *status);

/* Returns table_status(), with what the computer, the coach and the marks on
 * the board have to add. */
Status grid_status(const Table *table);

#endif
