/* The log: an observer that writes a line for each event. */
#ifndef REFEREE_LOG_H
#define REFEREE_LOG_H

#include "referee/observers.h"

/* Returns the first of the actions, up to the record's length, that `event`
 * brings into play; past the length if it brings none. */
size_t event_first_action(const Event *event);

/* Appends the event's lines, each ending in "\n"; many events have none. */
void event_lines(const Event *event, Text *out);

/* Starts appending to `path`. There is one log at a time. */
bool log_open(const char *path, Text *error);

/* Stops logging, if it had started. */
void log_close(void);

#endif
