/* The many ways in which people and their editors write the same thing. */
#ifndef GRID_FILE_SPELLING_H
#define GRID_FILE_SPELLING_H

#include "base/text.h"

/* Appends `string` on one printable line, with every kind of space made plain
 * and none at the ends. Its dashes and quotes stay as they are. */
void text_add_tidy(Text *text, const char *string);

/* Tells whether tidy text starts with a quotation mark, and if so gives the
 * plain form of that mark. */
bool starts_with_quote(const char *string, char *quote);

/* Removes one pair of quotes that encloses the whole of tidy text, in place,
 * and returns the new start. */
char *unquote(char *string);

/* Cuts off a comment, and any commas and spaces at the end. */
void cut_comment(char *string);

/* Makes a plain keyword lower case with single dashes between its words and no
 * quotes around it, in place, and returns it. */
char *fold_keyword(char *word);

/* Tells whether a folded word is `word`, or means it, as "on" means "yes". */
bool is_spelling_of(const char *typed, const char *word);

/* Returns a tidy value made plain, without its comment and quotes, for the
 * caller to free(). */
char *bare_value(const char *value);

/* Folds what follows the word in a heading, in place, and returns the start. */
char *fold_section_name(char *name);

/* Some bytes of a line, up to but without `end`. */
typedef struct {
    size_t start, end;
} Stretch;

/* Finds what a line as it was typed says from byte `from` on: all but the
 * blanks round it, and any comment if it `may_have_comment`. */
Stretch find_content(const char *line, size_t from, bool may_have_comment);

#endif
