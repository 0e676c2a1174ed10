/* Paths, files and folders, as the system has them. Every `char *` returned is
 * the caller's to free(). A function that fails without a Text to explain in
 * leaves the cause in errno, for refuse_file(). */
#ifndef BASE_PLATFORM_DISK_H
#define BASE_PLATFORM_DISK_H

#include "base/text.h"

#include <stdint.h>
#include <stdio.h>

typedef enum {
    PATH_MISSING,
    PATH_FILE,
    PATH_FOLDER,
    PATH_PIPE, /* or a socket */
    PATH_DEVICE
} PathType;

typedef struct {
    PathType type;
    uint64_t size;
    double modified; /* seconds since 1970 */
    uint64_t stamp;  /* changes with every write or replacement; 0 if missing */
} PathFacts;

/* Windows has its own places for these: see win32/win32_folders.c. */
typedef enum {
    FOLDER_SETTINGS, /* $XDG_CONFIG_HOME/parlour */
    FOLDER_RULES,    /* $XDG_DATA_HOME/parlour/rules */
    FOLDER_GAMES,    /* $XDG_DATA_HOME/parlour/games */
    FOLDER_CACHE,    /* $XDG_CACHE_HOME/parlour */
    FOLDER_REPORTS,  /* ~/parlour-reports: some browsers read nothing hidden */
    FOLDER_HOME
} UserFolder;

typedef struct FolderLock FolderLock;

/* Parlour writes "/" on every system, and reads any of these. */
extern const char PATH_SEPARATORS[];

/* Describes what is at `path`, or at the end of the links that start there. */
PathFacts path_facts(const char *path);

/* Marks a file as modified now, if it may be. */
void path_touch(const char *path);

/* Deletes a file, and tells whether it could. */
bool path_remove(const char *path);

/* Returns the length of the "/" or "C:/" that `path` starts with, or 0. */
size_t path_root_length(const char *path);

/* Returns `name` within `folder`, or `name` itself if it is absolute. */
char *path_join(const char *folder, const char *name);

/* Returns the folder that holds `path`. */
char *path_folder(const char *path);

/* Returns the part of `path` after its last slash. */
const char *path_name(const char *path);

/* Returns `path` from the root. Links are followed, even to a file
 * that is yet to be made, and a leading "~/" is the home folder. */
char *path_absolute(const char *path);

/* Returns the path of a folder that may not exist yet. */
char *user_folder(UserFolder which);

/* Makes a folder and its missing parents, for this user's eyes only. */
bool folder_create(const char *path, Text *error);

/* Calls `visit` with each name in a folder, hidden ones too, in any order. */
bool folder_visit(const char *path,
                  void (*visit)(void *context, const char *name),
                  void *context);

/* Takes a folder's advisory lock. It never waits: NULL means that someone else
 * holds it. Where the disk has no locks, everyone gets one. */
FolderLock *folder_try_lock(const char *path);

/* Gives up and frees the lock. Does nothing with NULL. */
void folder_unlock(FolderLock *lock);

/* Appends "PATH: cannot VERB it", errno's cause and a cure. Returns false. */
bool refuse_file(Text *error, const char *path, const char *verb);

/* The rest is for base/files.c alone, which looks before it writes. */

/* Appends a file's bytes, and stops soon after there are more than `limit`. */
bool disk_read(const char *path, size_t limit, Text *bytes);

/* Tells whether this user may write to a file, or in a folder. */
bool disk_may_write(const char *path);

/* Puts a whole file at `path` in one step, and flushes it to the disk. One that
 * is replaced passes on its permissions. Only one thread at a time may write
 * in a folder. */
bool disk_write(const char *path, const Text *contents, bool may_replace);

/* Opens a file, pipe or device to add to, or returns NULL. */
FILE *disk_append(const char *path);

/* These pass between disk.c and each system's own part. */

/* Returns a file's stamp, which is never 0. */
uint64_t disk_stamp(uint64_t identity, uint64_t size, uint64_t moment);

/* Makes a folder whose parent exists. */
bool disk_make_folder(const char *path);

/* Returns where the process numbered `writer` drafts a file in `folder`, and
 * clears away the drafts of writers that are gone. */
char *disk_draft_path(const char *folder, long writer);

/* Tells whether no other process has that number. */
bool disk_writer_is_gone(long writer);

#endif
