/* What passes between this platform and the page's script, whose side of it is
 * in assets/share/. The script has every function whose name says so. */
#ifndef BASE_PLATFORM_BROWSER_BROWSER_H
#define BASE_PLATFORM_BROWSER_BROWSER_H

#include "base/platform/threads.h"

#include <stdint.h>

double script_seconds(void);
uint32_t script_random(void);

/* Returns -1 if there is no such file. */
long script_file_size(const char *path);
void script_file_read(const char *path, char *bytes);
void script_file_write(const char *path, const char *bytes, size_t size);

/* Has a worker call browser_run_thread() on a copy of the memory as it is now.
 * Returns 0 if there is no worker to be had. */
int script_thread_start(const Thread *thread);

/* Ends that worker if it is still busy, and drops all that it has sent. */
void script_thread_end(const Thread *thread);

/* Has the page write these bytes at the same place in its own memory. */
void script_hand_back(const void *bytes, size_t size);

/* Is called in the worker. */
void browser_run_thread(const Thread *thread);

#endif
