/* The disk is one folder, of files that the script keeps for this page. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for fopencookie   \
                     */

#include "base/platform/disk.h"

#include "base/memory.h"
#include "base/platform/browser/browser.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char FOLDER[] = "/parlour";

const char PATH_SEPARATORS[] = "/";

PathFacts path_facts(const char *path) {
    if (strcmp(path, FOLDER) == 0 || strcmp(path, "/") == 0)
        return (PathFacts){.type = PATH_FOLDER};
    const long size = script_file_size(path);
    errno = ENOENT;
    if (size < 0)
        return (PathFacts){0};
    return (PathFacts){PATH_FILE, (uint64_t)size,
                       .stamp = disk_stamp(0, (uint64_t)size, 0)};
}

void path_touch(const char *path) {
    (void)path;
}

/* Files are only read and written: the script makes its own room. */
static bool decline(const char *path) {
    (void)path;
    errno = EPERM;
    return false;
}

bool path_remove(const char *path) {
    return decline(path);
}

size_t path_root_length(const char *path) {
    return path[0] == '/';
}

char *path_absolute(const char *path) {
    return path_join(FOLDER, path);
}

char *user_folder(UserFolder which) {
    (void)which;
    return copy_string(FOLDER);
}

bool disk_make_folder(const char *path) {
    return decline(path);
}

bool folder_visit(const char *path,
                  void (*visit)(void *context, const char *name),
                  void *context) {
    (void)visit, (void)context;
    return decline(path);
}

FolderLock *folder_try_lock(const char *path) {
    (void)path;
    return allocate(1, 1);
}

void folder_unlock(FolderLock *lock) {
    free(lock);
}

bool disk_read(const char *path, size_t limit, Text *bytes) {
    (void)limit;
    const PathFacts facts = path_facts(path);
    if (facts.type != PATH_FILE)
        return false;
    char *contents = allocate((size_t)facts.size, 1);
    script_file_read(path, contents);
    text_add_bytes(bytes, contents, (size_t)facts.size);
    free(contents);
    return true;
}

bool disk_may_write(const char *path) {
    (void)path;
    return true;
}

bool disk_write(const char *path, const Text *contents, bool may_replace) {
    if (!may_replace && path_facts(path).type != PATH_MISSING) {
        errno = EEXIST;
        return false;
    }
    script_file_write(path, text_string(contents), contents->length);
    return true;
}

static ssize_t add_to_file(void *path, const char *bytes, size_t size) {
    Text contents = {0};
    disk_read(path, SIZE_MAX, &contents);
    text_add_bytes(&contents, bytes, size);
    disk_write(path, &contents, true);
    text_free(&contents);
    return (ssize_t)size;
}

static int close_file(void *path) {
    free(path);
    return 0;
}

FILE *disk_append(const char *path) {
    return fopencookie(
        copy_string(path), "a",
        (cookie_io_functions_t){.write = add_to_file, .close = close_file});
}
