#include "app/long_run.h"

#include "base/platform/process.h"
#include "base/platform/system.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <stdlib.h>

enum { BAR_WIDTH = 20, USUAL_WIDTH = 80, TICKS_PER_DRAWING = 10 };

static const double LEAST_EFFORT = 0.01, MOST_EFFORT = 1000;
static const double SECONDS_PER_TICK = 0.02;

bool read_effort(const Options *options, double *effort, Text *error) {
    const char *typed = option_text(options, OPTION_EFFORT);
    char *end = NULL;
    *effort = typed ? strtod(typed, &end) : 1;
    if (!typed || (!*end && *effort >= LEAST_EFFORT && *effort <= MOST_EFFORT))
        return true;
    return refuse(error,
                  "--effort takes a number from %g to %g, such as 0.5 or 4, "
                  "not '%s'.",
                  LEAST_EFFORT, MOST_EFFORT, excerpt(typed).chars);
}

void announce_seed(const Options *options, uint64_t seed) {
    if (!option_given(options, OPTION_SEED))
        fprintf(stderr, "Playing with --seed %" PRIu64 ".\n", seed);
}

static void add_time_left(Text *line, double seconds) {
    if (seconds < 100)
        text_addf(line, ", %.0f s left", seconds + 0.5);
    else if (seconds < 100 * 60)
        text_addf(line, ", %.0f min left", seconds / 60);
    else
        text_addf(line, ", %.1f h left", seconds / (60 * 60));
}

/* A line that wrapped could not be drawn over. */
static int longest_line(void) {
    const unsigned width = terminal_width(stderr);
    return (width ? (int)width : USUAL_WIDTH) - 1;
}

static void draw_bar(const LongRun *run) {
    const double done =
        (run->parts_done + run->progress.fraction) / (double)run->parts;
    const char *stage = run->progress.stage;
    Text line = {0};
    text_add(&line, "[");
    for (int i = 0; i < BAR_WIDTH; i++)
        text_add(&line, i + 0.5 < done * BAR_WIDTH ? "#" : "-");
    text_addf(&line, "] %.0f%%", 100 * done);
    if (done > 0)
        add_time_left(&line, (clock_seconds() - run->started) * (1 / done - 1));
    if (stage)
        text_addf(&line, ". %s", stage);
    fprintf(stderr, "\r%.*s\033[K", longest_line(), text_string(&line));
    monitor_enter(run->lock);
    if (run->note.length)
        fprintf(stderr, "\n%.*s\033[K\033[A", longest_line(),
                text_string(&run->note));
    monitor_leave(run->lock);
    text_free(&line);
}

void long_run_note(LongRun *run, const char *note) {
    monitor_enter(run->lock);
    text_truncate(&run->note, 0);
    text_add_one_line(&run->note, note);
    monitor_leave(run->lock);
}

static void show_bar(void *context, const atomic_bool *cancel) {
    unsigned ticks = 0;
    while (!is_cancelled(cancel)) {
        clock_sleep(SECONDS_PER_TICK);
        if (++ticks % TICKS_PER_DRAWING == 0)
            draw_bar(context);
    }
    if (ticks >= TICKS_PER_DRAWING)
        fputs("\r\033[J", stderr);
}

const atomic_bool *long_run_start(LongRun *run, bool shows_bar) {
    run->interrupted = interrupt_catch();
    run->lock = monitor_create();
    run->started = clock_seconds();
    if (shows_bar && takes_escapes(stderr))
        run->bar = task_try_start(show_bar, run);
    return run->interrupted;
}

bool long_run_end(LongRun *run) {
    task_end(run->bar);
    monitor_destroy(run->lock);
    text_free(&run->note);
    /* A second Ctrl-C must not cut short the report of the first. */
    if (!*run->interrupted)
        interrupt_restore();
    return *run->interrupted;
}
