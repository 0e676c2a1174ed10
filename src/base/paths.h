/* Choosing names for files, and listing folders. Every `char *` returned is the
 * caller's to free(). */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include "base/platform/disk.h"

typedef struct {
    char *name;
    bool is_folder;
    double modified; /* seconds since 1970 */
} FolderEntry;

typedef struct {
    FolderEntry *entries;
    size_t count;
} Listing;

/* Returns a safe file name in `folder`: "My Game 2" gives "my-game-2" and the
 * extension. Of a long title the end is kept, where a number would be. */
char *path_for_title(const char *folder, const char *title,
                     const char *extension);

/* Returns path_for_title() of "TITLE 1", or of the first later number for which
 * there is no file yet. */
char *path_first_free(const char *folder, const char *title,
                      const char *extension);

/* Returns a path as someone typed or pasted it: without the spaces or quotes
 * round it, and with a leading "~" spelt out. */
char *path_as_typed(const char *typed);

/* Returns path_name() without its extension. */
char *path_stem(const char *path);

/* Appends `message` with only the names of `path`, which may be NULL, and of
 * the files beside it. */
void text_add_without_folder(Text *text, const char *message, const char *path);

/* Lists a folder by name, without hidden entries. A folder that cannot be read
 * leaves the listing empty. `error` may be NULL. */
bool folder_list(const char *path, Listing *listing, Text *error);

/* Leaves the listing empty, and fit to use again. */
void listing_free(Listing *listing);

#endif
