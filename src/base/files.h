/* Reading and writing whole files. Errors start with the file's path.
 *
 * Whatever writes says which kind of file it writes, and is refused where that
 * would damage a file of another kind. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/platform/disk.h"

enum { MEGABYTE = 1024 * 1024 };

#define SAVED_GAME_OPENING "Parlour saved game"
#define STUDY_ENDING ".study"

typedef enum {
    FILE_UNKNOWN,
    FILE_RULES,
    FILE_SAVED_GAME,
    FILE_PLUGIN,
    FILE_LOG,
    FILE_PNG,
    FILE_HTML,
    FILE_SETTINGS,
    FILE_SCORES,
    FILE_STUDY,
    FILE_KINDS
} FileKind;

/* Appends a text file to `contents`, decoded as by text_add_decoded(). Refuses
 * anything but a file or a pipe, and more than `megabytes`. A file that stops
 * being text is refused too, but the part before that is still appended. */
bool file_read_text(const char *path, size_t megabytes, Text *contents,
                    Text *error);

/* Appends an ordinary file's bytes. Returns false if it cannot be read, or has
 * more than `limit`. */
bool file_read_bytes(const char *path, size_t limit, Text *bytes);

/* The check that every writer below makes first. Call it yourself only to
 * refuse early: before long work, or before asking whether to replace.
 *
 * A file is known by how it starts, or failing that by how its name ends. One
 * that is not empty must be of `kind`. The endings that Parlour opens (.rules,
 * .parlour, .so) are kept for their own kinds, even where no file is yet. Only
 * a log may go to a pipe or a device. */
bool file_check_output(FileKind kind, const char *path, Text *error);

/* Makes `contents` the file's contents, all at once: after a failure or a
 * crash the earlier file is whole. A link stays a link. */
bool file_write(FileKind kind, const char *path, const Text *contents,
                Text *error);

/* Like file_write(), but refuses if `path` is taken. */
bool file_write_new(FileKind kind, const char *path, const Text *contents,
                    Text *error);

/* Returns a stream that adds to the file, to fclose(), or NULL. */
FILE *file_append(FileKind kind, const char *path, Text *error);

/* Tells whether anything is at `path`. If not, errno says why. */
static inline bool file_exists(const char *path) {
    return path_facts(path).type != PATH_MISSING;
}

/* Tells whether `path` is an ordinary file: not a folder, pipe or device. */
static inline bool file_is_regular(const char *path) {
    return path_facts(path).type == PATH_FILE;
}

#endif
