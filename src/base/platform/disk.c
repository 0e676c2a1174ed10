/* The part of disk.h that every system shares. */
#include "base/platform/disk.h"

#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A file's next contents, until they are whole. The number is the writer's. */
#define DRAFT_PREFIX ".parlour-"
#define DRAFT_SUFFIX ".tmp"

char *path_join(const char *folder, const char *name) {
    Text path = {0};
    if (path_root_length(name) == 0)
        text_add(&path, folder);
    if (*path_name(text_string(&path)))
        text_add(&path, "/");
    text_add(&path, name);
    return text_take(&path);
}

char *path_folder(const char *path) {
    const size_t length = (size_t)(path_name(path) - path);
    if (length == 0)
        return copy_string(".");
    Text folder = {0};
    text_add_bytes(&folder, path, length - (length > path_root_length(path)));
    return text_take(&folder);
}

const char *path_name(const char *path) {
    const char *name = path + path_root_length(path);
    for (const char *slash; (slash = strpbrk(name, PATH_SEPARATORS));)
        name = slash + 1;
    return name;
}

bool folder_create(const char *path, Text *error) {
    if (path_facts(path).type != PATH_MISSING)
        return true;
    char *parent = path_folder(path);
    const bool has_parent =
        strcmp(parent, path) == 0 || folder_create(parent, error);
    free(parent);
    return has_parent && (disk_make_folder(path) || errno == EEXIST ||
                          refuse_file(error, path, "create"));
}

static const char *cure_for(int cause) {
    switch (cause) {
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
    case EFBIG:
        return "Free some space, or choose another disk.";
    case EACCES:
    case EPERM:
    case EROFS:
        return "Change the permissions, or choose another folder.";
    case EEXIST:
        return "Choose another name.";
    case EISDIR:
        return "Name a file, not a folder.";
    case EBADF:
        return "It is closed: send it to a file or a terminal.";
    case EPIPE:
        return "Start the program that should read it.";
    default:
        return "Check the name and its folder.";
    }
}

bool refuse_file(Text *error, const char *path, const char *verb) {
    const int cause = errno;
    return refuse(error, "%s: cannot %s it: %s. %s", path, verb,
                  strerror(cause), cure_for(cause));
}

uint64_t disk_stamp(uint64_t identity, uint64_t size, uint64_t moment) {
    const uint64_t spread = 0x9e3779b97f4a7c15U; /* so no changes cancel out */
    return ((identity * spread + size) * spread + moment) << 1 | 1;
}

static void clear_litter(void *folder, const char *name) {
    if (strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) != 0)
        return;
    char *end = NULL;
    const long writer = strtol(name + strlen(DRAFT_PREFIX), &end, 10);
    if (writer <= 0 || strcmp(end, DRAFT_SUFFIX) != 0 ||
        !disk_writer_is_gone(writer))
        return;
    char *path = path_join(folder, name);
    path_remove(path);
    free(path);
}

char *disk_draft_path(const char *folder, long writer) {
    Text draft = {0};
    folder_visit(folder, clear_litter, (void *)folder);
    text_addf(&draft, "%s/" DRAFT_PREFIX "%ld" DRAFT_SUFFIX, folder, writer);
    return text_take(&draft);
}
