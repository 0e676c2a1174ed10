/* Work on another thread, so that no window waits for it. */
#ifndef BASE_TASK_H
#define BASE_TASK_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Task Task;

/* Does the work, and returns soon after `*cancel` is set. */
typedef void TaskWork(void *context, const atomic_bool *cancel);

/* Starts `work`, which owns `context` until task_is_done() or task_end(). If
 * no thread can be had it is done here and now, so it must end by itself. */
Task *task_start(TaskWork *work, void *context);

/* For work that runs until it is cancelled: returns NULL, with nothing done,
 * if no thread can be had. */
Task *task_try_start(TaskWork *work, void *context);

/* Like task_try_start(), but the work, and any tasks that it starts, have the
 * processor mostly when nothing else wants it. */
Task *task_try_start_humbly(TaskWork *work, void *context);

/* In a browser, work is done on a copy of the program's memory. This brings
 * some bytes that it wrote back to the original. They must have been allocated
 * before it started, and must not point to anything allocated since. Work that
 * a shared page can start calls this for all its results. */
void task_hand_back(const void *bytes, size_t size);

/* Asks the work to return, and does not wait for that. */
void task_cancel(Task *task);

/* Never waits. Once it is true, what the work wrote is safe to read. */
bool task_is_done(const Task *task);

/* Waits for the work to return by itself. */
void task_wait(Task *task);

/* Cancels the work if it is still running, waits for it, and releases the
 * task. Does nothing with NULL. */
void task_end(Task *task);

/* Names the function, or NULL, that wakes the program's sleeping main loop. It
 * is called on other threads, whenever a task finishes. */
void task_set_waker(void (*wake)(void));

/* Wakes the main loop now, for instance to show progress. */
void task_wake_main_loop(void);

/* Tells whether `cancel`, which may be NULL, is set. */
static inline bool is_cancelled(const atomic_bool *cancel) {
    return cancel && atomic_load_explicit(cancel, memory_order_relaxed);
}

#endif
