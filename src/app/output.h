/* Printing, for people and for scripts. */
#ifndef APP_OUTPUT_H
#define APP_OUTPUT_H

#include "base/text.h"

#include <jansson.h>
#include <stdio.h>

/* Tells whether `stream` is a terminal that may be given colour. */
bool output_has_colour(FILE *stream);

/* Prints `text`, made printable, and ends its last line if it is open. */
void print_text(FILE *stream, const char *text);

/* Prints and flushes one whole line, from any thread. Whatever it quotes stays
 * on that line. */
void print_line(const char *format, ...) PRINTF_LIKE(1);

/* Prints each line as a paragraph, wrapped for a terminal and set in by
 * `indent` spaces. A line that starts with "# " is a heading, and one that
 * starts with a space is left as it is. */
void print_paragraphs(const char *text, size_t indent);

/* Prints one JSON value on standard output, and releases it. */
void print_json(json_t *value);

#endif
