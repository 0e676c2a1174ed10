/* The parts of a saved game's text, found but not yet understood. */
#ifndef REFEREE_SAVE_LAYOUT_H
#define REFEREE_SAVE_LAYOUT_H

#include "base/text.h"

#define SAVE_SIGNATURE "Parlour saved game, format"
#define RULES_MARK "--- rules ---"
#define ACTIONS_MARK "--- actions ---"
#define END_MARK "--- end ---"

typedef enum {
    FIELD_KIND,
    FIELD_GAME,
    FIELD_DICE,
    FIELD_GOAL,
    FIELD_BLUE,
    FIELD_RED,
    FIELD_SEED,
    FIELD_START,
    FIELD_COUNT
} Field;

/* The words of the `kind` field. */
typedef enum { SAVED_GRID, SAVED_PIG, SAVED_PLUGIN, SAVED_KINDS } SavedKind;

extern const char *const FIELD_KEYS[FIELD_COUNT];
extern const char *const SAVED_KIND_WORDS[SAVED_KINDS];

/* Reads a file line by line. */
typedef struct {
    const char *origin; /* the file's name, for errors */
    char *rest;         /* cut up as it is read */
    size_t number;      /* of the line last read */
    Text plain;         /* that line, tidied */
    Text *error;
} Lines;

/* All that comes before the actions. */
typedef struct {
    char *values[FIELD_COUNT]; /* NULL where missing */
    size_t lines[FIELD_COUNT];
    Text rules;
    size_t rules_line;
} Preamble;

/* Returns the next line that is not blank or a comment, trimmed, with plain
 * spaces and dashes and without any comment after it, or NULL at the end. It
 * lasts until the next call. */
const char *lines_next(Lines *lines);

/* Tells whether the line last read ran into the end of the file. */
bool lines_ended_abruptly(const Lines *lines);

/* Appends "FILE:LINE: " and a message to the error, and returns false. */
bool refuse_line(const Lines *lines, size_t number, const char *format, ...)
    PRINTF_LIKE(3);

/* Says that the file is cut short, and returns false. */
bool refuse_cut_short(const Lines *lines);

/* Tells whether `line` is `mark`, however an editor has treated its dashes. */
bool is_mark(const char *line, const char *mark);

/* Reads up to and including the ACTIONS_MARK. Free it even on failure. */
bool preamble_read(Lines *lines, Preamble *preamble);

/* Releases a preamble. */
void preamble_free(Preamble *preamble);

#endif
