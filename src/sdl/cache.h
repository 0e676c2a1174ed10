/* Keeps things that are slow to make, such as drawn text, within a budget. */
#ifndef SDL_CACHE_H
#define SDL_CACHE_H

#include <stddef.h>
#include <stdint.h>

enum { CACHE_BUCKETS = 1024 };

typedef struct CacheEntry CacheEntry;

/* Set `budget` and `release`, and leave the rest zeroed. */
typedef struct {
    size_t budget;
    void (*release)(void *value);
    size_t cost;
    uint64_t frame;
    CacheEntry *buckets[CACHE_BUCKETS];
} Cache;

/* Returns what is kept under `key`, or NULL. */
void *cache_find(Cache *cache, uint64_t key);

/* Keeps `value`, at least until the frame ends, and returns it. */
void *cache_add(Cache *cache, uint64_t key, void *value, size_t cost);

/* Releases what has been unused longest, until the rest is within the budget or
 * was all used in this frame. */
void cache_end_frame(Cache *cache);

/* Releases even what this frame has used. The cache can be used again. */
void cache_clear(Cache *cache);

#endif
