#include "ui/design/document_history.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

/* Lines are counted by a hash, so that a long file is compared in one pass. */
enum { BUCKETS = 8192 };

Edition *editions_add(Editions *editions, const char *text, Encoding encoding) {
    char *copy = copy_string(text);
    while (editions->count > editions->current + 1)
        free(editions->items[--editions->count].text);
    if (editions->count == MAX_EDITIONS) {
        free(editions->items->text);
        memmove(editions->items, editions->items + 1,
                --editions->count * sizeof(Edition));
    }
    editions->items = reserve(editions->items, &editions->capacity,
                              editions->count + 1, sizeof(Edition));
    editions->current = editions->count++;
    editions->items[editions->current] = (Edition){copy, .encoding = encoding};
    return &editions->items[editions->current];
}

/* Adds `sign` for each line of `text`, known by what comes before `stops`. */
static void count_lines(const char *text, const char *stops, int sign,
                        int counts[BUCKETS]) {
    while (*(text += strspn(text, "\r\n"))) {
        uint64_t hash = 0;
        for (; !strchr(stops, *text); text++)
            hash = scramble(hash + (unsigned char)*text);
        counts[hash % BUCKETS] += sign;
        text += strcspn(text, "\r\n");
    }
}

static int count_surplus(const char *text, const char *other,
                         const char *stops) {
    int counts[BUCKETS] = {0}, surplus = 0;
    count_lines(text, stops, 1, counts);
    count_lines(other, stops, -1, counts);
    for (size_t i = 0; i < BUCKETS; i++)
        surplus += counts[i] > 0 ? counts[i] : 0;
    return surplus;
}

/* The lines written, and the keys deleted: a changed value counts once. */
static int count_edits(const char *before, const char *after) {
    return count_surplus(after, before, "\r\n") +
           count_surplus(before, after, "=\r\n");
}

const Edition *editions_find_source(const Editions *editions,
                                    const char *text) {
    const Edition *current = &editions->items[editions->current];
    const Edition *first = current, *best = NULL;
    while (first > editions->items && !(first->is_outside && first->loads))
        first--;
    int fewest = 0;
    for (const Edition *edition = first;
         edition < editions->items + editions->count; edition++) {
        const int edits = count_edits(edition->text, text);
        if (edition->loads &&
            (!best || edits < fewest || (edits == fewest && best != current))) {
            best = edition;
            fewest = edits;
        }
    }
    return best;
}

void editions_free(Editions *editions) {
    for (size_t i = 0; i < editions->count; i++)
        free(editions->items[i].text);
    free(editions->items);
    *editions = (Editions){0};
}
