/* A page opened from a file cannot share memory with a worker. So a thread is
 * like a forked process: it starts with a copy of all memory, and hands back
 * its results. Having nothing in common, threads need no locks. */
#include "base/platform/threads.h"

#include "base/memory.h"
#include "base/platform/browser/browser.h"

#include <stdlib.h>

struct Thread {
    void (*run)(void *argument);
    void *argument;
};

Thread *thread_start(void (*run)(void *argument), void *argument) {
    Thread *thread = allocate(1, sizeof *thread);
    *thread = (Thread){run, argument};
    if (script_thread_start(thread))
        return thread;
    free(thread);
    return NULL;
}

void browser_run_thread(const Thread *thread) {
    thread->run(thread->argument);
}

/* A page cannot wait. It joins only work that is done or cancelled, and since
 * a worker cannot see a cancel, this is what stops it. */
void thread_join(Thread *thread) {
    if (thread)
        script_thread_end(thread);
    free(thread);
}

void thread_hand_back(const void *bytes, size_t size) {
    script_hand_back(bytes, size);
}

void thread_give_way(void) {
}

unsigned core_count(void) {
    return 1;
}

Monitor *monitor_create(void) {
    return allocate(1, 1);
}

void monitor_enter(Monitor *monitor) {
    (void)monitor;
}

void monitor_leave(Monitor *monitor) {
    (void)monitor;
}

void monitor_wait(Monitor *monitor) {
    (void)monitor;
}

void monitor_wake_all(Monitor *monitor) {
    (void)monitor;
}

void monitor_destroy(Monitor *monitor) {
    free(monitor);
}
