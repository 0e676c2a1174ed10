/* The table: the main window, which the players share. */
#ifndef UI_TABLE_TABLE_H
#define UI_TABLE_TABLE_H

#include "ui/desk.h"

/* The smallest table, in points, at which everything still fits. */
enum { TABLE_LEAST_WIDTH = 680, TABLE_LEAST_HEIGHT = 500 };

/* Makes the table's view of the live game, which must have begun. */
View *table_create(Desk *desk);

/* Does what its pages have due. Returns when to call again, or INFINITY. */
double table_tick(View *view, double now);

#endif
