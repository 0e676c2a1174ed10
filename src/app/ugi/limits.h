/* What follows `go`: how long to search. */
#ifndef APP_UGI_LIMITS_H
#define APP_UGI_LIMITS_H

#include "ai/grid/thinker.h"

/* Reads the limits for a search by `mover`. After "infinite" there are none. */
bool ugi_read_limits(char *words, Side mover, Limits *limits, Text *error);

#endif
