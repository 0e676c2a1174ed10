/* Preloaded by bench/windows, to time frames from outside the program. For each
 * turn of the loop that showed something it prints: when that ended, how long
 * it took, its processor time, and how many windows it showed. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

static double woke, woke_processor;
static int windows_shown;

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int SDL_UpdateWindowSurfaceRects(void *window, const void *rects, int count) {
    int (*real)(void *, const void *, int) = dlsym(RTLD_NEXT, __func__);
    windows_shown++;
    return real(window, rects, count);
}

int SDL_WaitEventTimeout(void *event, int milliseconds) {
    int (*real)(void *, int) = dlsym(RTLD_NEXT, __func__);
    const double now = seconds_on(CLOCK_MONOTONIC);
    if (windows_shown > 0)
        fprintf(stderr, "frame %f %f %f %d\n", now, now - woke,
                seconds_on(CLOCK_THREAD_CPUTIME_ID) - woke_processor,
                windows_shown);
    windows_shown = 0;
    const int result = real(event, milliseconds);
    woke = seconds_on(CLOCK_MONOTONIC);
    woke_processor = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    return result;
}
