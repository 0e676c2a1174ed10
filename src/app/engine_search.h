/* The engine's `go`: a search that runs, and answers, while the engine goes on
 * listening. */
#ifndef APP_ENGINE_SEARCH_H
#define APP_ENGINE_SEARCH_H

#include "ai/grid/thinker.h"

/* Fill in the first two members. `game` may be read during a search. */
typedef struct {
    Thinker *thinker;
    GridGame *game;
    Task *task; /* NULL between searches */
    Limits limits;
    Random random;
    double start_time;
    Choice choice;
} EngineSearch;

/* Reads the words after `go`, as limits for a search by `mover`. After
 * "infinite" there are none. */
bool engine_read_limits(char *words, Side mover, Limits *limits, Text *error);

/* A search without limits keeps its `bestmove` until it is ended. */
void engine_search_start(EngineSearch *search, Limits limits, Random random);

/* Ends any search, and returns once its `bestmove` is out. One with limits
 * first gets up to `patience` seconds, which may be INFINITY, to reach them. */
void engine_search_end(EngineSearch *search, double patience);

#endif
