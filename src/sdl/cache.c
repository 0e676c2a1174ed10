#include "sdl/cache.h"

#include "base/memory.h"

#include <stdlib.h>

struct CacheEntry {
    CacheEntry *next;
    uint64_t key;
    void *value;
    size_t cost;
    uint64_t last_used;
};

void *cache_find(Cache *cache, uint64_t key) {
    CacheEntry *entry = cache->buckets[key % CACHE_BUCKETS];
    while (entry && entry->key != key)
        entry = entry->next;
    if (!entry)
        return NULL;
    entry->last_used = cache->frame;
    return entry->value;
}

void *cache_add(Cache *cache, uint64_t key, void *value, size_t cost) {
    CacheEntry **bucket = &cache->buckets[key % CACHE_BUCKETS];
    CacheEntry *entry = allocate(1, sizeof *entry);
    *entry = (CacheEntry){*bucket, key, value, cost, cache->frame};
    *bucket = entry;
    cache->cost += cost;
    return value;
}

/* Returns the oldest frame in which anything that is left was last used. */
static uint64_t release_up_to(Cache *cache, uint64_t frame) {
    uint64_t oldest = UINT64_MAX;
    for (size_t i = 0; i < CACHE_BUCKETS; i++)
        for (CacheEntry **link = &cache->buckets[i], *entry; (entry = *link);) {
            if (entry->last_used > frame) {
                oldest = entry->last_used < oldest ? entry->last_used : oldest;
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            cache->cost -= entry->cost;
            cache->release(entry->value);
            free(entry);
        }
    return oldest;
}

void cache_end_frame(Cache *cache) {
    for (uint64_t frame = 0;
         cache->cost > cache->budget && frame < cache->frame;)
        frame = release_up_to(cache, frame);
    cache->frame++;
}

void cache_clear(Cache *cache) {
    release_up_to(cache, UINT64_MAX);
}
