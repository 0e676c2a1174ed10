/* UTF-8, and turning whatever an editor saved into it. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/text.h"

#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Returns the character at `*cursor` and steps past it. A byte that is not
 * UTF-8 gives REPLACEMENT_CHARACTER; the end gives 0 and does not step. */
uint32_t utf8_next(const char **cursor);

/* Returns where the character before byte `offset` starts, or 0. */
size_t utf8_previous(const char *string, size_t offset);

/* Counts code points, which is near enough the width in a terminal. */
size_t utf8_length(const char *string);

/* Appends a file's bytes as UTF-8 with "\n" line ends and no byte-order mark.
 * They may be UTF-8, UTF-16 or Windows-1252. False if they are not text. */
bool text_add_decoded(Text *text, const char *bytes, size_t length);

/* Appends `string` with typographic spaces, dashes and quotes, and tabs, made
 * plain, and without invisible marks. */
void text_add_plain(Text *text, const char *string);

/* Appends `string` so that it cannot steer a terminal: newlines stay, tabs
 * become spaces, other controls and broken bytes become U+FFFD. */
void text_add_printable(Text *text, const char *string);

/* Like text_add_printable(), but newlines become spaces too. */
void text_add_one_line(Text *text, const char *string);

/* Someone's words made fit to quote in a message. */
typedef struct {
    char chars[176];
} Excerpt;

/* Returns the first 40 characters of `string`, printable and on one line. */
Excerpt excerpt(const char *string);

#endif
