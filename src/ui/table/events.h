/* How the table keeps up with the game. */
#ifndef UI_TABLE_EVENTS_H
#define UI_TABLE_EVENTS_H

#include "referee/observers.h"

/* The table's observer. The context is the table. */
void table_observe(void *context, const Event *event);

#endif
