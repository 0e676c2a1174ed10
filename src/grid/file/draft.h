/* Rules while they are being read: the values so far, and where each came
 * from. Only the finished whole can be judged, since any later line, child or
 * --set may change a part. */
#ifndef GRID_FILE_DRAFT_H
#define GRID_FILE_DRAFT_H

#include "grid/file/board_rows.h"
#include "grid/file/keys.h"

typedef struct {
    Place place; /* its source is NULL for a default */
    char *value; /* kept for the second reading; NULL for a default */
    /* An error hides what was meant, so nothing else is blamed on the value. */
    bool is_unknown;
} Origin;

typedef struct Draft {
    RuleSpec spec;
    Origin board_origin;
    BoardLetters letters;
    bool lacks_sections; /* an error may have kept one from being added */
    Origin origins[MAX_NAMED_SECTIONS][MAX_RULE_KEYS];
    Problems problems;
} Draft;

/* Returns the basic game, to be released by draft_finish(). */
Draft *draft_start(void);

/* Returns the origin of a key's value. `index` is as in setting.h, and is
 * ignored where the key's section takes no names. */
Origin *draft_origin(Draft *draft, size_t index, const RuleKey *key);

/* Notes that a parent could not be read, so every value is unknown. */
void draft_lose_parent(Draft *draft);

/* Finds or adds the section with a folded name, or reports why not. */
bool draft_find_section(Draft *draft, Section section, const char *name,
                        Place place, size_t *index);

/* Gives a key the tidy `value`, or reports why not. A key with no form is left
 * to whoever loads the file. */
void draft_set(Draft *draft, size_t index, const RuleKey *key,
               const char *value, Place place);

/* Reports that two settings cannot both stand, unless either is unknown. The
 * one in the later layer is blamed, and within a layer `first`. */
void draft_clash(Draft *draft, const Origin *first, const Origin *second,
                 const char *format, ...) PRINTF_LIKE(4);

/* Gives every value its second reading, once the last layer is in. */
void draft_settle(Draft *draft);

/* Releases a settled draft. Fills `spec` only if there is no error. */
bool draft_finish(Draft *draft, RuleSpec *spec, Text *error);

#endif
