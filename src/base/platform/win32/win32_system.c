#include "base/platform/system.h"

#include "base/platform/win32/wide.h"

#include <time.h>

double clock_seconds(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

void clock_sleep(double seconds) {
    Sleep((DWORD)(seconds * 1000) + 1);
}

void text_add_local_time(Text *text, double moment) {
    const time_t seconds = (time_t)moment;
    struct tm parts;
    char date[64];
    if (localtime_s(&parts, &seconds) == 0 &&
        strftime(date, sizeof date, LOCAL_TIME_FORMAT, &parts))
        text_add(text, date);
}

uint64_t system_entropy(void) {
    LARGE_INTEGER count;
    QueryPerformanceCounter(&count);
    return (uint64_t)GetCurrentProcessId() << 42 ^ (uint64_t)time(NULL) << 30 ^
           (uint64_t)count.QuadPart;
}

/* A DLL would be bound to one of parlour.exe and parlour.com by name. */
SharedLibrary *library_load(const char *path, Text *error) {
    refuse(error,
           "%s: Parlour for Windows loads no plug-ins. Write the game as a "
           "rules file, or use Parlour on Linux.",
           path);
    return NULL;
}

LibraryFunction *library_function(SharedLibrary *library, const char *name) {
    (void)library, (void)name;
    return NULL;
}
