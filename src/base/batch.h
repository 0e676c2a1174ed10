/* Numbered jobs, done on several threads and collected in their order, so that
 * nothing depends on the threads. Memory does not grow with their number. */
#ifndef BASE_BATCH_H
#define BASE_BATCH_H

#include "base/task.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t count;
    size_t chunk; /* the most jobs that a thread takes at once; at least 1 */
    size_t result_size;
    unsigned threads;          /* 0 for every core */
    const atomic_bool *cancel; /* may be NULL */
    void *context;

    /* Returns what one thread needs for its jobs, and releases it. If these
     * are NULL, the tools are `context`. */
    void *(*equip)(void *context);
    void (*release)(void *tools);

    /* Does job number `index`. */
    void (*work)(void *tools, uint64_t index, void *result);

    /* Takes the next `count` results, on one thread at a time. Returns false
     * if no more are wanted. May be NULL. */
    bool (*collect)(void *context, const void *results, size_t count);
} Batch;

/* Runs the jobs from 0 on. After a cancel, those collected are the first few,
 * with no gap, and none of them was cut short. */
void batch_run(const Batch *batch);

/* Returns `threads`, or for 0 the number of cores that may be used. */
unsigned thread_count(unsigned threads);

#endif
