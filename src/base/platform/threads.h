/* Threads, and a lock to share between them. Most code wants base/task.h. */
#ifndef BASE_PLATFORM_THREADS_H
#define BASE_PLATFORM_THREADS_H

#include <stddef.h>

typedef struct Thread Thread;

/* A mutex with one condition to wait on. */
typedef struct Monitor Monitor;

/* Calls `run(argument)` on a new thread, which leaves signals to the main one.
 * Returns NULL if the system has no thread to give. */
Thread *thread_start(void (*run)(void *argument), void *argument);

/* Waits for `run` to return, and frees the thread. Does nothing with NULL. */
void thread_join(Thread *thread);

/* Is as task_hand_back(). */
void thread_hand_back(const void *bytes, size_t size);

/* Makes the calling thread, and those that it starts from now on, give way to
 * all others. It cannot be undone, and does nothing where it is not allowed. */
void thread_give_way(void);

/* Counts the cores that this process may use: at least 1. */
unsigned core_count(void);

/* Returns a monitor that no thread is in. */
Monitor *monitor_create(void);

/* Waits until no other thread is inside. It must not be entered twice. */
void monitor_enter(Monitor *monitor);

/* Lets the next thread in. */
void monitor_leave(Monitor *monitor);

/* Steps outside until monitor_wake_all(). It may return sooner, so call it in
 * a loop. */
void monitor_wait(Monitor *monitor);

/* Ends every monitor_wait() that has begun. */
void monitor_wake_all(Monitor *monitor);

/* No thread may be inside or waiting. */
void monitor_destroy(Monitor *monitor);

#endif
