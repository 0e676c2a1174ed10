#include "base/task.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdlib.h>

/* Searches recurse, and some systems give a thread only 128 KB. */
enum { STACK_BYTES = 16 * 1024 * 1024 };

struct Task {
    TaskWork *work;
    void *context;
    pthread_t thread;
    bool needs_join;
    atomic_bool cancel;
    atomic_bool done;
};

static void (*_Atomic waker)(void);

static void *run(void *argument) {
    Task *task = argument;
    task->work(task->context, &task->cancel);
    task->done = true;
    task_wake_main_loop();
    return NULL;
}

Task *task_start(TaskWork *work, void *context) {
    Task *task = allocate(1, sizeof *task);
    task->work = work;
    task->context = context;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    task->needs_join = !pthread_create(&task->thread, &attributes, run, task);
    pthread_attr_destroy(&attributes);
    if (!task->needs_join)
        run(task); /* out of threads: late is better than never */
    return task;
}

bool task_is_done(const Task *task) {
    return task->done;
}

void task_wait(Task *task) {
    if (task->needs_join)
        pthread_join(task->thread, NULL);
    task->needs_join = false;
}

void task_end(Task *task) {
    if (!task)
        return;
    task->cancel = true;
    task_wait(task);
    free(task);
}

void task_set_waker(void (*wake)(void)) {
    waker = wake;
}

void task_wake_main_loop(void) {
    void (*wake)(void) = waker;
    if (wake)
        wake();
}
