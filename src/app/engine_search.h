/* The engine's `go`: a search that runs, and answers, while the engine goes on
 * listening. */
#ifndef APP_ENGINE_SEARCH_H
#define APP_ENGINE_SEARCH_H

#include "ai/grid/learn/homework.h"
#include "ai/grid/thinker.h"

/* The Universal Game Interface, or the Ataxx one. In that, the first player is
 * black, and moves are written "f2", "a1c3" and "0000". */
typedef enum { PROTOCOL_UGI, PROTOCOL_UAI } Protocol;

/* Fill in the first three members. `game` may be read during a search. */
typedef struct {
    const Homework *homework; /* which has begun */
    GridGame *game;
    Protocol protocol;
    Thinker *thinker; /* NULL until it is first needed; the owner frees it */
    Task *task;       /* NULL between searches */
    Position root;
    Limits limits;
    Random random;
    double start_time;
    Choice choice;
} EngineSearch;

/* Reads the words after `go`, as limits for a search by `mover`. After
 * "infinite" there are none. What is not understood is left out, and the first
 * such thing is told in `complaint`. */
Limits engine_read_limits(char *words, Protocol protocol, Side mover,
                          Text *complaint);

/* The search, and its clock, start when the homework is done. One without
 * limits keeps its `bestmove` until it is ended. */
void engine_search_start(EngineSearch *search, Limits limits, Random random);

/* Ends any search, and returns once its `bestmove` is out. One with limits
 * first gets up to `patience` seconds, which may be INFINITY, to reach them. */
void engine_search_end(EngineSearch *search, double patience);

#endif
