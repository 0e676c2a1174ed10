/* What commands that run for long have in common: a progress bar and Ctrl-C. */
#ifndef APP_LONG_RUN_H
#define APP_LONG_RUN_H

#include "app/subcommand.h"
#include "base/platform/threads.h"
#include "base/progress.h"
#include "base/task.h"

/* What they all take. */
#define LONG_RUN_OPTIONS                                                       \
    (GAME_OPTIONS | TAKES(OPTION_SEED) | TAKES(OPTION_POSITION) |              \
     TAKES(OPTION_MAX_MOVES) | TAKES(OPTION_THREADS) | TAKES(OPTION_JSON) |    \
     TAKES(OPTION_CSV))

/* Zeroed, but for `parts`, this is ready to start. */
typedef struct {
    Progress progress; /* of the present part */
    atomic_uint parts_done;
    size_t parts;
    double started;
    const atomic_bool *interrupted;
    Task *bar;     /* NULL if there is none */
    Monitor *lock; /* for the note */
    Text note;
} LongRun;

/* Reads --effort, which is 1 unless it is given. */
bool read_effort(const Options *options, double *effort, Text *error);

/* Names a seed that the user did not choose, on standard error: CSV has no
 * place for it. */
void announce_seed(const Options *options, uint64_t seed);

/* Returns a flag that Ctrl-C sets until the run ends. With `shows_bar`, and if
 * standard error is a terminal, draws a bar there with the time left. */
const atomic_bool *long_run_start(LongRun *run, bool shows_bar);

/* Shows a line under the bar, in place of the last. Any thread may call it. */
void long_run_note(LongRun *run, const char *note);

/* Wipes the bar, and tells whether Ctrl-C was pressed. */
bool long_run_end(LongRun *run);

#endif
