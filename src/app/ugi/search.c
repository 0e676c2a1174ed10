#include "app/ugi/search.h"

#include "ai/grid/score.h"
#include "app/ugi/reply.h"
#include "base/clock.h"
#include "grid/notation.h"

#include <inttypes.h>
#include <time.h>

static bool is_endless(const UgiSearch *search) {
    const Limits *limits = &search->limits;
    return limits->nodes == 0 && limits->seconds == 0 && limits->depth == 0;
}

static void tell_progress(void *context, const Choice *choice) {
    const UgiSearch *search = context;
    const double seconds = clock_seconds() - search->start_time;
    const bool is_mate = is_decisive(choice->score);
    const int moves = (SCORE_WIN - abs(choice->score) + 1) / 2;
    const int mate = choice->score > 0 ? moves : -moves;
    ugi_reply(search->output,
              "info depth %d score %s %d nodes %" PRIu64
              " time %.0f nps %.0f pv %s",
              choice->depth, is_mate ? "mate" : "cp",
              is_mate ? mate : choice->score, choice->nodes, seconds * 1000,
              seconds > 0 ? (double)choice->nodes / seconds : 0,
              grid_action_name(choice->action).chars);
}

static void tell_best_move(const UgiSearch *search) {
    ugi_reply(search->output, "bestmove %s",
              grid_action_name(search->choice.action).chars);
}

static void think(void *context, const atomic_bool *cancel) {
    UgiSearch *search = context;
    search->choice = thinker_search(search->thinker, search->game,
                                    search->limits, &search->random, cancel);
    tell_progress(search, &search->choice);
    if (!is_endless(search))
        tell_best_move(search);
}

void ugi_search_start(UgiSearch *search, Limits limits, Random random) {
    search->limits = limits;
    search->limits.listener = (Listener){tell_progress, search};
    search->random = random;
    search->start_time = clock_seconds();
    search->task = task_start(think, search);
}

static void wait_for(Task *task, double patience) {
    if (isinf(patience))
        task_wait(task);
    const double deadline = clock_seconds() + patience;
    while (!task_is_done(task) && clock_seconds() < deadline)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

void ugi_search_end(UgiSearch *search, double patience) {
    if (!search->task)
        return;
    if (!is_endless(search))
        wait_for(search->task, patience);
    task_end(search->task);
    search->task = NULL;
    if (is_endless(search))
        tell_best_move(search);
}
