/* Time, chance, shared libraries and character sets, as the system has them. */
#ifndef BASE_PLATFORM_SYSTEM_H
#define BASE_PLATFORM_SYSTEM_H

#include "base/text.h"

#include <stdint.h>

/* Returns the seconds since some fixed moment. It never runs backward. */
double clock_seconds(void);

/* Pauses this thread. A signal may cut the pause short. */
void clock_sleep(double seconds);

#define LOCAL_TIME_FORMAT "%d %b %Y, %H:%M"

/* Appends a moment, in seconds since 1970, as "31 Dec 1999, 23:59" in the
 * user's time zone. Appends nothing if it is out of range. */
void text_add_local_time(Text *text, double moment);

/* Returns bits that differ from run to run. They are no secret. */
uint64_t system_entropy(void);

typedef struct SharedLibrary SharedLibrary;

/* Any function. Cast it to its real type to call it. */
typedef void LibraryFunction(void);

/* Loads a plug-in for good, or returns NULL. The same file gives the same
 * pointer again. */
SharedLibrary *library_load(const char *path, Text *error);

/* Returns NULL if the library exports nothing called `name`. */
LibraryFunction *library_function(SharedLibrary *library, const char *name);

/* Appends as much of `bytes` as can go from one encoding to another, each an
 * IANA name, and returns how many bytes were left over. */
size_t text_add_converted(Text *text, const char *from, const char *to,
                          const char *bytes, size_t length);

#endif
