/* A rules file as its author wrote it, to be changed a line at a time. */
#ifndef GRID_FILE_MANUSCRIPT_H
#define GRID_FILE_MANUSCRIPT_H

#include "grid/file/keys.h"
#include "grid/file/lines.h"

typedef struct {
    char *text, *end; /* the last line may have an empty end */
    Lines read;       /* one, or none for a comment or a blank */
} RawLine;

typedef struct {
    RawLine *lines;
    size_t count, capacity;
} Manuscript;

/* The lines of one section, from its heading to just before the next. */
typedef struct {
    size_t first, end;
    bool exists;
} Block;

/* Cuts up decoded text, whose lines may end in any way. */
Manuscript manuscript_read(const char *text);

/* Appends every line, with its own end. */
void manuscript_write(const Manuscript *file, Text *out);

/* Releases the lines, and leaves none. */
void manuscript_free(Manuscript *file);

/* Returns what the reader makes of line `at`, if that is of `kind`, or NULL. */
const Line *manuscript_line(const Manuscript *file, size_t at, LineKind kind);

/* Adds a line before line `at`, ending as its neighbours do. */
void manuscript_insert(Manuscript *file, size_t at, const char *text);

/* Replaces what line `at` says, and keeps its indentation and comment. */
void manuscript_replace(Manuscript *file, size_t at, const char *content);

/* Removes what line `at` says. A comment on it stays, on a line of its own. */
void manuscript_remove(Manuscript *file, size_t at);

/* Finds a section by its name in a spec. The top always exists. */
Block manuscript_find(const Manuscript *file, Section section,
                      const char *name);

/* Finds a section of `spec`, adding its heading where it belongs if need be. */
Block manuscript_open(Manuscript *file, const RuleSpec *spec, Section section,
                      size_t index);

/* Moves a section, with its comments, to just above an earlier one. */
void manuscript_raise(Manuscript *file, Block block, Block earlier);

/* Gives a section that exists another name. */
void manuscript_rename(Manuscript *file, Block block, const char *name);

/* Removes a section that exists, but for its comments. */
void manuscript_drop(Manuscript *file, Block block);

/* Returns the line that sets `key`, or `block.end`. */
size_t manuscript_find_key(const Manuscript *file, Block block,
                           const RuleKey *key);

/* Changes the value on the key's line, or adds such a line. */
void manuscript_set(Manuscript *file, Block block, const RuleKey *key,
                    const char *value);

#endif
