/* The spectator's window. It is an observer and nothing else. */
#ifndef UI_SPECTATOR_SPECTATOR_H
#define UI_SPECTATOR_SPECTATOR_H

#include "referee/record.h"
#include "ui/scene.h"
#include "ui/view.h"

enum { SPECTATOR_LEAST_WIDTH = 260, SPECTATOR_LEAST_HEIGHT = 220 };

/* Makes a view that shows the live `record` so far and follows it. */
View *spectator_view_create(const Record *record, const Motion *motion,
                            const Settings *settings);

#endif
