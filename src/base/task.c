#include "base/task.h"

#include "base/memory.h"
#include "base/platform/threads.h"

#include <stdlib.h>

struct Task {
    TaskWork *work;
    void *context;
    Thread *thread; /* until it has been waited for */
    bool is_humble;
    atomic_bool cancel;
    atomic_bool done;
};

static void (*_Atomic waker)(void);

/* Not every system passes a thread's priority on to those that it starts. */
static _Thread_local bool is_in_humble_task;

static void run(void *argument) {
    Task *task = argument;
    is_in_humble_task = task->is_humble;
    if (task->is_humble)
        thread_give_way();
    task->work(task->context, &task->cancel);
    task->done = true;
    task_hand_back((const void *)&task->done, sizeof task->done);
    task_wake_main_loop();
}

static Task *try_thread(TaskWork *work, void *context, bool is_humble) {
    Task *task = allocate(1, sizeof *task);
    task->work = work;
    task->context = context;
    task->is_humble = is_humble || is_in_humble_task;
    task->thread = thread_start(run, task);
    return task;
}

Task *task_start(TaskWork *work, void *context) {
    Task *task = try_thread(work, context, false);
    if (!task->thread)
        run(task);
    return task;
}

static Task *if_started(Task *task) {
    if (task->thread)
        return task;
    free(task);
    return NULL;
}

Task *task_try_start(TaskWork *work, void *context) {
    return if_started(try_thread(work, context, false));
}

Task *task_try_start_humbly(TaskWork *work, void *context) {
    return if_started(try_thread(work, context, true));
}

void task_hand_back(const void *bytes, size_t size) {
    thread_hand_back(bytes, size);
}

void task_cancel(Task *task) {
    task->cancel = true;
}

bool task_is_done(const Task *task) {
    return task->done;
}

void task_wait(Task *task) {
    thread_join(task->thread);
    task->thread = NULL;
}

void task_end(Task *task) {
    if (!task)
        return;
    task_cancel(task);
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
