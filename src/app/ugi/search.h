/* A search that runs, and answers, while the engine goes on listening. */
#ifndef APP_UGI_SEARCH_H
#define APP_UGI_SEARCH_H

#include "ai/grid/thinker.h"

#include <stdio.h>

/* Fill in the first three members. `game` may be read during a search. */
typedef struct {
    FILE *output;
    Thinker *thinker;
    GridGame *game;
    Task *task; /* NULL between searches */
    Limits limits;
    Random random;
    double start_time;
    Choice choice;
} UgiSearch;

/* Starts a search. One without limits keeps its `bestmove` until it is ended.
 */
void ugi_search_start(UgiSearch *search, Limits limits, Random random);

/* Ends any search, and returns once its `bestmove` is out. One with limits
 * first gets up to `patience` seconds, which may be INFINITY, to reach them. */
void ugi_search_end(UgiSearch *search, double patience);

#endif
