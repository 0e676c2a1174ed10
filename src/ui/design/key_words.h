/* The words of a rules file, as the Design screen says them. */
#ifndef UI_DESIGN_KEY_WORDS_H
#define UI_DESIGN_KEY_WORDS_H

#include "ui/design/document.h"

/* Appends a value, given as a file writes it: "own pieces" for `own`. */
void add_plain_value(const RuleKey *key, const char *value, Text *out);

/* Appends what the screen calls a move or a kind: "Long hop". */
void add_section_title(const RuleSpec *spec, Section section, size_t index,
                       Text *out);

/* Appends a refusal or a warning with labels in place of the keys that it
 * quotes, and titles in place of headings. */
void add_plain_message(const RuleSpec *spec, const char *message, Text *out);

/* Tells whether each side has a piece, or something to place. Until then no
 * other warning is any help, and the lab has nothing to find. */
bool has_both_sides(const RuleSpec *spec, Text *why);

/* Where on the screen something is said. */
typedef struct {
    Section section; /* SECTION_COUNT for the game as a whole */
    size_t index;
    const RuleKey *key; /* NULL for the section as a whole */
} Subject;

/* Returns the setting or the section that a warning opens by naming. */
Subject subject_of(const RuleSpec *spec, const char *warning);

#endif
