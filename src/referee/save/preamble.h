/* The lines of a saved game, and the fields that come before its actions. */
#ifndef REFEREE_SAVE_PREAMBLE_H
#define REFEREE_SAVE_PREAMBLE_H

#include "base/files.h"

#define SAVE_SIGNATURE SAVED_GAME_OPENING ", format"
#define RULES_MARK "--- rules ---"
#define ACTIONS_MARK "--- actions ---"
#define END_MARK "--- end ---"

enum { NEWEST_SAVE_FORMAT = 2 };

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
} SaveField;

/* Reads a file line by line. */
typedef struct {
    const char *origin; /* the file's name, for errors */
    char *rest;         /* cut up as it is read */
    size_t number;      /* of the line last read */
    Text plain;         /* that line, tidied */
    Text *error;
} SaveLines;

/* All that comes before the actions. */
typedef struct {
    const SaveLines *source;
    char *values[FIELD_COUNT]; /* NULL where missing */
    size_t lines[FIELD_COUNT];
    Text rules;
    size_t rules_line;
} Preamble;

/* Returns the next line that is not blank or a comment, trimmed, with plain
 * spaces and dashes and without any comment after it, or NULL at the end. It
 * lasts until the next call. */
const char *lines_next(SaveLines *lines);

/* Tells whether the line last read ran into the end of the file. */
bool lines_ended_abruptly(const SaveLines *lines);

/* Appends "FILE:LINE: " and a message to the error, and returns false. */
bool refuse_line(const SaveLines *lines, size_t number, const char *format, ...)
    PRINTF_LIKE(3);

/* Says that the file is cut short, and returns false. */
bool refuse_cut_short(const SaveLines *lines);

/* Tells whether `line` is `mark`, however an editor has treated its dashes. */
bool is_mark(const char *line, const char *mark);

/* Reads up to and including the ACTIONS_MARK. Free it even on failure. */
bool preamble_read(SaveLines *lines, Preamble *preamble);

/* Frees the values and the rules, but not the source. */
void preamble_free(Preamble *preamble);

/* Returns the field's value, or says that it is missing and returns NULL. */
const char *field_required(const Preamble *preamble, SaveField field);

/* Reads a required field as a number from `least` to `most`. */
bool field_number(const Preamble *preamble, SaveField field, uint64_t least,
                  uint64_t most, uint64_t *number);

/* Appends "key = value" as one line, whatever is in `value`. */
void field_write(SaveField field, const char *value, Text *out);

/* Appends the line that field_number() reads. */
void field_write_number(SaveField field, uint64_t number, Text *out);

#endif
