#include "app/long_run.h"

#include "base/clock.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 20, USUAL_WIDTH = 80, TICKS_PER_DRAWING = 10 };

static const struct timespec TICK = {.tv_nsec = 20 * 1000 * 1000};

static atomic_bool interrupted;
static struct sigaction earlier_action;

bool check_one_format(const Options *options, Text *error) {
    if (option_given(options, OPTION_JSON) && option_given(options, OPTION_CSV))
        return refuse(error, "--json and --csv both write to standard output. "
                             "Choose one of them.");
    return true;
}

void announce_seed(const Options *options, uint64_t seed) {
    if (!option_given(options, OPTION_SEED))
        fprintf(stderr, "Playing with --seed %" PRIu64 ".\n", seed);
}

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = true;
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
    struct winsize size = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return (size.ws_col ? size.ws_col : USUAL_WIDTH) - 1;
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
    text_free(&line);
}

static void show_bar(void *context, const atomic_bool *cancel) {
    unsigned ticks = 0;
    while (!is_cancelled(cancel)) {
        nanosleep(&TICK, NULL);
        if (++ticks % TICKS_PER_DRAWING == 0)
            draw_bar(context);
    }
    if (ticks >= TICKS_PER_DRAWING)
        fputs("\r\033[K", stderr);
}

static bool can_draw(void) {
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(terminal && !strcmp(terminal, "dumb"));
}

const atomic_bool *long_run_start(LongRun *run, bool shows_bar) {
    const struct sigaction action = {.sa_handler = on_interrupt,
                                     .sa_flags = SA_RESTART};
    interrupted = false;
    sigaction(SIGINT, &action, &earlier_action);
    run->started = clock_seconds();
    if (shows_bar && can_draw())
        run->bar = task_start(show_bar, run);
    return &interrupted;
}

bool long_run_end(LongRun *run) {
    task_end(run->bar);
    /* A second Ctrl-C must not cut short the report of the first. */
    if (!interrupted)
        sigaction(SIGINT, &earlier_action, NULL);
    return interrupted;
}
