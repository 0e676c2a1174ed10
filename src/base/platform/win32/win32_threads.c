#include "base/platform/threads.h"

#include "base/memory.h"
#include "base/platform/win32/wide.h"

#include <process.h>
#include <stdlib.h>

struct Thread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
    int priority;
};

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

static unsigned __stdcall begin(void *context) {
    const Thread *thread = context;
    SetThreadPriority(GetCurrentThread(), thread->priority);
    thread->run(thread->argument);
    return 0;
}

/* Its stack is as large as the linker made the main thread's. As on Linux, it
 * inherits the priority, so that a humble study's helpers are humble too. */
Thread *thread_start(void (*run)(void *argument), void *argument) {
    Thread *thread = allocate(1, sizeof *thread);
    *thread =
        (Thread){NULL, run, argument, GetThreadPriority(GetCurrentThread())};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is declared so */
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, begin, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    if (!thread)
        return;
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void thread_hand_back(const void *bytes, size_t size) {
    (void)bytes, (void)size; /* all threads see the same memory */
}

void thread_give_way(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

unsigned core_count(void) {
    DWORD_PTR own = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
    return own ? (unsigned)__builtin_popcountll(own) : 1;
}

/* Zeroed, both of its parts are ready. */
Monitor *monitor_create(void) {
    return allocate(1, sizeof(Monitor));
}

void monitor_enter(Monitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_leave(Monitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(Monitor *monitor) {
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

void monitor_wake_all(Monitor *monitor) {
    WakeAllConditionVariable(&monitor->condition);
}

void monitor_destroy(Monitor *monitor) {
    free(monitor);
}
