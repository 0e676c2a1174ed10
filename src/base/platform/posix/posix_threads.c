/* For sched_getaffinity(), which sees taskset and a container's cores. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): libc's name */

#include "base/platform/threads.h"

#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* Searches recurse, and some systems give a thread only 128 KB. */
enum { STACK_BYTES = 16 * 1024 * 1024 };

/* That of nice(1). At the lowest, any other busy program would starve it. */
enum { LOW_PRIORITY = 10 };

struct Thread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

static void *begin(void *context) {
    const Thread *thread = context;
    thread->run(thread->argument);
    return NULL;
}

/* The thread inherits a mask of the signals that end a program. That lets the
 * main thread put them off while it writes a file. */
Thread *thread_start(void (*run)(void *argument), void *argument) {
    Thread *thread = allocate(1, sizeof *thread);
    *thread = (Thread){.run = run, .argument = argument};
    sigset_t endings, usual;
    sigemptyset(&endings);
    sigaddset(&endings, SIGHUP);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGQUIT);
    sigaddset(&endings, SIGTERM);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_BLOCK, &endings, &usual);
    const int fault =
        pthread_create(&thread->handle, &attributes, begin, thread);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    pthread_attr_destroy(&attributes);
    if (!fault)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    if (thread)
        pthread_join(thread->handle, NULL);
    free(thread);
}

void thread_hand_back(const void *bytes, size_t size) {
    (void)bytes, (void)size; /* all threads see the same memory */
}

/* Linux keeps a priority for each thread, and new threads inherit it. On other
 * systems this call would lower the whole process. */
void thread_give_way(void) {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, LOW_PRIORITY);
#endif
}

unsigned core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return (unsigned)CPU_COUNT(&cores);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

Monitor *monitor_create(void) {
    Monitor *monitor = allocate(1, sizeof *monitor);
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->condition, NULL);
    return monitor;
}

void monitor_enter(Monitor *monitor) {
    pthread_mutex_lock(&monitor->mutex);
}

void monitor_leave(Monitor *monitor) {
    pthread_mutex_unlock(&monitor->mutex);
}

void monitor_wait(Monitor *monitor) {
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void monitor_wake_all(Monitor *monitor) {
    pthread_cond_broadcast(&monitor->condition);
}

void monitor_destroy(Monitor *monitor) {
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}
