/* Allocation. Every input has a stated limit, so running out of memory means
 * that the machine is failing; these functions then abort. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `count` zeroed items, to be released with free(). */
void *allocate(size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for `needed` of them, and
 * updates `*capacity`. New room is not zeroed. */
void *reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));

/* Returns a copy of `string`, to be released with free(). */
char *copy_string(const char *string) __attribute__((returns_nonnull));

#endif
