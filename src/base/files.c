#include "base/files.h"

#include "base/paths.h"
#include "base/random.h"
#include "base/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static const char *cure_for(int cause) {
    switch (cause) {
    case ENOSPC:
    case EDQUOT:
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
    default:
        return "Check the name and its folder.";
    }
}

bool refuse_file(Text *error, const char *path, const char *verb) {
    const int cause = errno;
    return refuse(error, "%s: cannot %s it: %s. %s", path, verb,
                  strerror(cause), cure_for(cause));
}

/* Stops as soon as there is more than `limit`. */
static bool read_bytes(int file, size_t limit, Text *bytes) {
    char block[16384];
    ssize_t count = 0;
    while (bytes->length <= limit &&
           (count = read(file, block, sizeof block)) > 0)
        text_add_bytes(bytes, block, (size_t)count);
    return count >= 0;
}

/* Opening does not block, or a pipe that nobody writes to would hang it. */
static bool read_path(const char *path, size_t limit, Text *bytes,
                      Text *error) {
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return refuse_file(error, path, "read");
    struct stat status;
    bool done = fstat(file, &status) == 0 && fcntl(file, F_SETFL, 0) == 0;
    if (done && (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode)))
        done = refuse(error, "%s: this is a device. Name a file.", path);
    else if (!done || !read_bytes(file, limit, bytes))
        done = refuse_file(error, path, "read");
    close(file);
    return done;
}

static bool refuse_binary(const char *path, const Text *bytes, Text *contents,
                          Text *error) {
    const char *start = text_string(bytes), *end = start;
    size_t line = 1;
    for (const char *next = start; *next; end = next) {
        const uint32_t code = utf8_next(&next);
        if (code == REPLACEMENT_CHARACTER)
            break;
        line += code == '\n';
    }
    text_add_decoded(contents, start, (size_t)(end - start));
    return refuse(error,
                  "%s:%zu: this is not a text file%s. Save it as plain text "
                  "(UTF-8).",
                  path, line, line > 1 ? " from here on" : "");
}

bool file_read_text(const char *path, size_t megabytes, Text *contents,
                    Text *error) {
    Text bytes = {0};
    bool done = read_path(path, megabytes * MEGABYTE, &bytes, error);
    if (done && bytes.length > megabytes * MEGABYTE)
        done = refuse(error,
                      "%s:1: the file is too large: the limit is %zu MB. "
                      "Shorten it, or check that it is the right file.",
                      path, megabytes);
    if (done && !text_add_decoded(contents, text_string(&bytes), bytes.length))
        done = refuse_binary(path, &bytes, contents, error);
    text_free(&bytes);
    return done;
}

static bool write_bytes(int file, const Text *contents) {
    for (size_t sent = 0; sent < contents->length;) {
        const ssize_t count =
            write(file, contents->chars + sent, contents->length - sent);
        if (count < 0 && errno != EINTR)
            return false;
        sent += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool remove_and_fail(const char *path) {
    const int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

static bool write_new(const char *path, const Text *contents) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return false;
    const bool written = write_bytes(file, contents) && fsync(file) == 0;
    return (close(file) == 0 && written) || remove_and_fail(path);
}

/* A rename would replace a read-only file, or a device, without complaint. */
static bool may_replace(const char *path, const struct stat *status) {
    if (S_ISREG(status->st_mode))
        return access(path, W_OK) == 0;
    errno = S_ISDIR(status->st_mode) ? EISDIR : EINVAL;
    return false;
}

static bool replace(const char *path, const char *draft, const Text *contents) {
    struct stat earlier;
    const bool existed = stat(path, &earlier) == 0;
    if (existed && !may_replace(path, &earlier))
        return false;
    unlink(draft);
    if (!write_new(draft, contents))
        return false;
    if (existed)
        chmod(draft, earlier.st_mode & 0777);
    return rename(draft, path) == 0 || remove_and_fail(draft);
}

bool file_replace(const char *path, const Text *contents, Text *error) {
    char *target = path_absolute(path); /* so that a link stays a link */
    char *folder = path_folder(target);
    Text draft = {0};
    text_addf(&draft, "%s/.parlour-%ld.tmp", folder, (long)getpid());
    const bool done = replace(target, text_string(&draft), contents) ||
                      refuse_file(error, path, "write");
    text_free(&draft);
    free(folder);
    free(target);
    return done;
}

bool file_create(const char *path, const Text *contents, Text *error) {
    return write_new(path, contents) || refuse_file(error, path, "create");
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    uint64_t stamp = scramble((uint64_t)status.st_ino);
    stamp = scramble(stamp + (uint64_t)status.st_size);
    stamp = scramble(stamp + (uint64_t)status.st_mtim.tv_sec);
    return scramble(stamp + (uint64_t)status.st_mtim.tv_nsec) | 1;
}
