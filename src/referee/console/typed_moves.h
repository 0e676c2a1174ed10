/* A console's line of moves. */
#ifndef REFEREE_CONSOLE_TYPED_MOVES_H
#define REFEREE_CONSOLE_TYPED_MOVES_H

#include "referee/console/console_report.h"

/* Refuses a side of the live game that the computer plays. */
bool person_sits_at(Side side, Text *why);

/* Makes all the moves on `line`, or none. Only a console that is shared by two
 * people may move for both. */
bool typed_moves_submit(const Viewpoint *view, const char *line, Text *why);

#endif
