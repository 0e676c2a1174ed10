#include "base/platform/system.h"

#include "base/platform/browser/browser.h"

#include <string.h>

double clock_seconds(void) {
    return script_seconds();
}

void clock_sleep(double seconds) {
    (void)seconds; /* nothing else could change this memory meanwhile */
}

uint64_t system_entropy(void) {
    const uint64_t high = script_random();
    return high << 32 | script_random();
}

SharedLibrary *library_load(const char *path, Text *error) {
    refuse(error, "%s: a web page cannot load a plug-in.", path);
    return NULL;
}

LibraryFunction *library_function(SharedLibrary *library, const char *name) {
    (void)library, (void)name;
    return NULL;
}

/* A page reads only what Parlour wrote, which is UTF-8. */
size_t text_add_converted(Text *text, const char *from, const char *to,
                          const char *bytes, size_t length) {
    if (strcmp(from, to) != 0)
        return length;
    text_add_bytes(text, bytes, length);
    return 0;
}
