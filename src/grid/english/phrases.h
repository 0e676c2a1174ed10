/* Small pieces of English that the descriptions share. */
#ifndef GRID_ENGLISH_PHRASES_H
#define GRID_ENGLISH_PHRASES_H

#include "base/text.h"
#include "grid/spec.h"

/* Phrases on their way to becoming "a, b or c". Zeroed, there are none. */
typedef struct {
    Text *items;
    size_t count, capacity;
} Phrases;

/* Adds a phrase, which may be added to until the next one is. */
Text *phrases_add(Phrases *phrases, const char *format, ...) PRINTF_LIKE(2);

/* Appends the phrases as one list, and leaves none. */
void phrases_join(Phrases *phrases, const char *conjunction, Text *out);

/* Makes the letter at `offset` a capital. */
void capitalise_at(Text *text, size_t offset);

/* Returns "zero" to "eight". */
const char *number_word(unsigned number);

/* Appends "one" or "12". */
void add_number(unsigned number, Text *out);

/* Appends "one piece" or "12 pieces", given "piece". */
void add_counted(unsigned count, const char *noun, Text *out);

/* Appends a set that is not empty: "rows 1 and 2", "B1 to G1 and A3". */
void add_squares(const BoardSpec *board, Bitboard squares,
                 const char *conjunction, Text *out);

#endif
