/* Taking apart what people type: words, lines, numbers and near misses. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/text.h"

#include <stdint.h>

/* Orders two strings as strcmp() does, but for letter case. */
int compare_words(const char *first, const char *second);

/* Tells whether two strings are equal but for letter case. */
bool same_word(const char *first, const char *second);

/* Returns what follows `prefix` in `string`, ignoring letter case, or NULL if
 * the string starts otherwise. */
const char *after_prefix(const char *string, const char *prefix);

/* Tells whether `string` ends in `suffix`, ignoring letter case. */
bool has_suffix(const char *string, const char *suffix);

/* Cuts white space off both ends, in place, and returns the new start. */
char *trim(char *string);

/* Cuts off and returns what comes before the next `separator`, which may be
 * empty, and moves `*rest` past it. Returns NULL after the last piece. */
char *next_piece(char **rest, char separator);

/* Cuts off and returns the next run without white space, and moves `*rest`
 * past it. Returns NULL when only white space is left. */
char *next_word(char **rest);

/* Reads a string of digits alone. False if it is anything else, or is outside
 * `least` to `most`. */
bool parse_number(const char *string, uint64_t least, uint64_t most,
                  uint64_t *number);

/* Finds the known word nearest to a mistyped one. Start with
 * `Guess guess = {.typed = word};` and offer it every candidate. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while nothing is near enough */
    size_t distance;
} Guess;

/* Offers `candidate`, which must outlive the guess. */
void guess_consider(Guess *guess, const char *candidate);

/* Appends " Did you mean 'WORD'?" if a candidate was near enough. `text` may
 * be NULL. */
void guess_suggest(const Guess *guess, Text *text);

#endif
