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

/* How a file's text was stored. Zeroed, it is plain UTF-8. */
typedef struct {
    const char *name;
    bool has_mark;
} Encoding;

/* Like text_add_decoded(), but keeps the line ends, and gives the encoding. */
bool text_add_verbatim(Text *text, const char *bytes, size_t length,
                       Encoding *encoding);

/* Appends `rest` with every kind of line end made "\n". */
void text_add_with_newlines(Text *text, const char *rest);

/* Appends `string` in `encoding`, or in UTF-8 if that cannot hold it all. */
void text_add_encoded(Text *bytes, const char *string, Encoding encoding);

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
