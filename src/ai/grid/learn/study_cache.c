/* An entry is named by its key, and holds the weights and then a checksum of
 * the key and the weights. */
#include "ai/grid/learn/study_cache.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/random.h"
#include "grid/file/write.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_DIGITS = 16, LOCK_TRIES = 50 };

static const double SECONDS_BETWEEN_TRIES = 0.01;

/* The build's hash of all the source that weights depend on. */
extern const char LEARNER_FINGERPRINT[];

uint64_t rules_content(const Rules *rules) {
    if (!rules_spec(rules))
        return 0;
    RuleSpec *spec = allocate(1, sizeof *spec);
    *spec = *rules_spec(rules);
    spec->name[0] = spec->about[0] = spec->credit[0] = '\0';
    Text file = {0};
    spec_write(spec, &file);
    const uint64_t hash = hash_bytes(0, file.chars, file.length);
    text_free(&file);
    free(spec);
    return hash ? hash : 1;
}

static uint64_t key_of(uint64_t content, uint64_t work) {
    return hash_bytes(scramble(content) + work, LEARNER_FINGERPRINT,
                      strlen(LEARNER_FINGERPRINT));
}

static char *path_of(uint64_t key) {
    Text name = {0};
    text_addf(&name, "%0*" PRIx64 STUDY_ENDING, KEY_DIGITS, key);
    char *folder = user_folder(FOLDER_CACHE);
    char *path = path_join(folder, text_string(&name));
    free(folder);
    text_free(&name);
    return path;
}

char *study_cache_path(uint64_t content, uint64_t work) {
    return path_of(key_of(content, work));
}

static size_t size_of_weights(const Evaluator *evaluator) {
    return evaluator->weight_count * sizeof *evaluator->weights;
}

static bool is_whole(const Text *entry, uint64_t key, size_t size) {
    if (entry->length != size + sizeof key)
        return false;
    const uint64_t checksum = hash_bytes(key, entry->chars, size);
    return memcmp(entry->chars + size, &checksum, sizeof checksum) == 0;
}

bool study_cache_read(uint64_t content, uint64_t work, Evaluator *evaluator) {
    const uint64_t key = key_of(content, work);
    const size_t size = size_of_weights(evaluator);
    char *path = path_of(key);
    Text entry = {0};
    const bool is_found = file_read_bytes(path, size + sizeof key, &entry) &&
                          is_whole(&entry, key, size);
    if (is_found) {
        memcpy(evaluator->weights, entry.chars, size);
        path_touch(path);
    }
    text_free(&entry);
    free(path);
    return is_found;
}

static bool is_ours(const FolderEntry *entry) {
    return !entry->is_folder &&
           strspn(entry->name, "0123456789abcdef") == KEY_DIGITS &&
           strcmp(entry->name + KEY_DIGITS, STUDY_ENDING) == 0;
}

static int newest_first(const void *first, const void *second) {
    const FolderEntry *one = first, *other = second;
    return (one->modified < other->modified) -
           (one->modified > other->modified);
}

/* Deletes the oldest entries, until `needed` bytes more would fit. */
static void make_room(const char *folder, uint64_t needed) {
    Listing listing;
    if (folder_list(folder, &listing, NULL) && listing.count > 0)
        qsort(listing.entries, listing.count, sizeof *listing.entries,
              newest_first);
    for (size_t i = 0; i < listing.count; i++) {
        if (!is_ours(&listing.entries[i]))
            continue;
        char *path = path_join(folder, listing.entries[i].name);
        needed += path_facts(path).size;
        if (needed > (uint64_t)STUDY_CACHE_MEGABYTES * MEGABYTE)
            path_remove(path);
        free(path);
    }
    listing_free(&listing);
}

/* Returns NULL if someone else keeps it too long. */
static FolderLock *await_lock(const char *folder) {
    FolderLock *lock = folder_try_lock(folder);
    for (int i = 0; !lock && i < LOCK_TRIES; i++) {
        clock_sleep(SECONDS_BETWEEN_TRIES);
        lock = folder_try_lock(folder);
    }
    return lock;
}

void study_cache_write(uint64_t content, uint64_t work,
                       const Evaluator *evaluator) {
    const uint64_t key = key_of(content, work);
    const size_t size = size_of_weights(evaluator);
    const uint64_t checksum = hash_bytes(key, evaluator->weights, size);
    Text entry = {0};
    text_add_bytes(&entry, (const char *)evaluator->weights, size);
    text_add_bytes(&entry, (const char *)&checksum, sizeof checksum);
    char *path = path_of(key), *folder = path_folder(path);
    FolderLock *lock = folder_create(folder, NULL) ? await_lock(folder) : NULL;
    if (lock) {
        path_remove(path); /* a damaged entry may look like any kind of file */
        make_room(folder, entry.length);
        file_write(FILE_STUDY, path, &entry, NULL);
    }
    folder_unlock(lock);
    free(folder);
    free(path);
    text_free(&entry);
}
