#include "sdl/cache.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

static const uint64_t FNV_PRIME = 0x100000001b3U;

struct CacheEntry {
    CacheEntry *next;
    uint64_t key;
    void *value;
    size_t cost;
    uint64_t last_used;
};

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    hash = scramble(hash + length + 1);
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * FNV_PRIME;
    return scramble(hash);
}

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
