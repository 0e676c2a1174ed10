#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory) {
    if (!memory)
        abort();
    return memory;
}

void *allocate(size_t count, size_t item_size) {
    return or_abort(calloc(count ? count : 1, item_size));
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / item_size)
        abort();
    *capacity = needed + needed / 2 + 8;
    return or_abort(realloc(items, *capacity * item_size));
}

char *copy_string(const char *string) {
    const size_t size = strlen(string) + 1;
    return memcpy(or_abort(malloc(size)), string, size);
}
