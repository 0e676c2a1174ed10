/* The spectator's window. It is an observer and nothing else. */
#ifndef UI_SPECTATOR_SPECTATOR_H
#define UI_SPECTATOR_SPECTATOR_H

#include "referee/record.h"
#include "ui/desk.h"
#include "ui/scene.h"
#include "ui/view.h"

enum { SPECTATOR_LEAST_WIDTH = 260, SPECTATOR_LEAST_HEIGHT = 220 };

/* Makes a view that shows the live `record` so far and follows it. */
View *spectator_create(const Record *record, const Motion *motion);

/* Makes a view of the live game, with the names that the desk has. */
View *spectator_view_create(Desk *desk);

#endif
