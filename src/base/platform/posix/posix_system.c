#include "base/platform/system.h"

#include "base/memory.h"
#include "base/platform/disk.h"

#include <dlfcn.h>
#include <iconv.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void clock_sleep(double seconds) {
    const time_t whole = (time_t)seconds;
    const double rest = seconds - (double)whole;
    nanosleep(
        &(struct timespec){.tv_sec = whole, .tv_nsec = (long)(rest * 1e9)},
        NULL);
}

void text_add_local_time(Text *text, double moment) {
    const time_t seconds = (time_t)moment;
    struct tm parts;
    char date[64];
    if (localtime_r(&seconds, &parts) &&
        strftime(date, sizeof date, LOCAL_TIME_FORMAT, &parts))
        text_add(text, date);
}

uint64_t system_entropy(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)getpid() << 42 ^ (uint64_t)now.tv_sec << 30 ^
           (uint64_t)now.tv_nsec;
}

/* dlopen() would wait for ever on a pipe, and look for a bare name in the
 * system's folders. */
SharedLibrary *library_load(const char *path, Text *error) {
    const PathType type = path_facts(path).type;
    if (type == PATH_MISSING) {
        refuse_file(error, path, "read");
        return NULL;
    }
    char *absolute = path_absolute(path);
    void *library =
        type == PATH_FILE ? dlopen(absolute, RTLD_NOW | RTLD_LOCAL) : NULL;
    if (!library)
        refuse(error,
               "%s: cannot load this plug-in (%s). Build it against Parlour's "
               "headers, with -shared -fPIC.",
               path,
               type == PATH_FILE ? dlerror() : "it is not an ordinary file");
    free(absolute);
    return library;
}

LibraryFunction *library_function(SharedLibrary *library, const char *name) {
    /* ISO C has no cast from an object pointer to a function pointer. */
    const union {
        void *address;
        LibraryFunction *function;
    } symbol = {dlsym(library, name)};
    return symbol.function;
}

size_t text_add_converted(Text *text, const char *from, const char *to,
                          const char *bytes, size_t length) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return length;
    size_t room = 3 * length;
    char *converted = allocate(room, 1), *end = converted;
    char *input = (char *)bytes;
    iconv(converter, &input, &length, &end, &room);
    iconv_close(converter);
    text_add_bytes(text, converted, (size_t)(end - converted));
    free(converted);
    return length;
}
