/* Reading and writing whole files. Errors start with the file's path. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/text.h"

#include <stdint.h>

enum { MEGABYTE = 1024 * 1024 };

/* Appends a text file to `contents`, decoded as by text_add_decoded(). Refuses
 * anything but a file or a pipe, and more than `megabytes`. A file that stops
 * being text is refused too, but the part before that is still appended. */
bool file_read_text(const char *path, size_t megabytes, Text *contents,
                    Text *error);

/* Makes `contents` the file's contents, all at once: after a failure or a
 * crash the earlier file is whole. */
bool file_replace(const char *path, const Text *contents, Text *error);

/* Writes a new file, and refuses if `path` is taken. */
bool file_create(const char *path, const Text *contents, Text *error);

/* Tells whether anything is at `path`. */
bool file_exists(const char *path);

/* Tells whether `path` is an ordinary file: not a folder, pipe or device. */
bool file_is_regular(const char *path);

/* Returns a number that changes whenever the file is written or replaced, and
 * is 0 while it is missing. */
uint64_t file_stamp(const char *path);

/* Appends "PATH: cannot VERB it", errno's cause and a cure. Returns false. */
bool refuse_file(Text *error, const char *path, const char *verb);

#endif
