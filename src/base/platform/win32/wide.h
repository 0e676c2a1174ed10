/* Windows speaks UTF-16, and Parlour UTF-8. Every string returned is the
 * caller's to free(). */
#ifndef BASE_PLATFORM_WIN32_WIDE_H
#define BASE_PLATFORM_WIN32_WIDE_H

#include <stdbool.h>

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

wchar_t *wide_from(const char *string);

char *narrow_from(const wchar_t *string);

/* Like narrow_from(), with "/" between the folders. */
char *path_from_wide(const wchar_t *path);

/* Returns `path` from the root, in a form that may be of any length. */
wchar_t *wide_path(const char *path);

/* Returns `done`. If that is false, sets errno from GetLastError(). */
bool succeeded(bool done);

#endif
