/* The engine's `go`: a search that runs, and answers, while the engine goes on
 * listening. */
#ifndef APP_ENGINE_SEARCH_H
#define APP_ENGINE_SEARCH_H

#include "ai/grid/learn/background_study.h"
#include "ai/grid/thinker.h"

/* The Universal Game Interface, or the Ataxx one. In that, the first player is
 * black, and moves are written "f2", "a1c3" and "0000". */
typedef enum { PROTOCOL_UGI, PROTOCOL_UAI } Protocol;

typedef struct {
    Limits limits;
    bool is_on_clock; /* to wait for the study would use up the game's time */
} GoRequest;

/* Fill in the first three members. `game` may be read during a search. */
typedef struct {
    const BackgroundStudy *background; /* which has begun */
    GridGame *game;
    Protocol protocol;
    Thinker *thinker; /* NULL until it is first needed; the owner frees it */
    Task *task;       /* NULL between searches */
    Position root;
    Limits limits;
    bool is_on_clock;
    double next_study_report; /* by clock_seconds(), or 0 before the first */
    Random random;
    double start_time;
    Choice choice;
} EngineSearch;

/* Reads the words after `go`, as limits for a search by `mover`. After
 * "infinite" there are none. What is not understood is left out, and the first
 * such thing is told in `complaint`. */
GoRequest engine_read_go(char *words, Protocol protocol, Side mover,
                         Text *complaint);

/* Says about once a second how far the study has come, to whoever waits. */
void engine_tell_of_study(EngineSearch *search);

/* The search, and its time, start when the study is done; on a clock, it makes
 * do with a brief one. One without limits keeps its `bestmove` until it is
 * ended. */
void engine_search_start(EngineSearch *search, GoRequest go, Random random);

/* Ends any search, and returns once its `bestmove` is out. One with limits
 * first gets up to `patience` seconds, which may be INFINITY, to reach them. */
void engine_search_end(EngineSearch *search, double patience);

#endif
