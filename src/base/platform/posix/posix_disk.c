#include "base/platform/disk.h"

#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

const char PATH_SEPARATORS[] = "/";

enum { MOST_LINKS = 40, READER_TRIES = 100, READER_MILLISECONDS = 10 };

struct FolderLock {
    int folder;
};

static PathType type_of(mode_t mode) {
    if (S_ISREG(mode) || S_ISDIR(mode))
        return S_ISREG(mode) ? PATH_FILE : PATH_FOLDER;
    return S_ISCHR(mode) || S_ISBLK(mode) ? PATH_DEVICE : PATH_PIPE;
}

PathFacts path_facts(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (PathFacts){0};
    const struct timespec moment = status.st_mtim;
    const uint64_t nanoseconds =
        (uint64_t)moment.tv_sec * 1000000000U + (uint64_t)moment.tv_nsec;
    return (PathFacts){
        .type = type_of(status.st_mode),
        .size = (uint64_t)status.st_size,
        .modified = (double)moment.tv_sec + (double)moment.tv_nsec / 1e9,
        .stamp = disk_stamp((uint64_t)status.st_ino, (uint64_t)status.st_size,
                            nanoseconds)};
}

void path_touch(const char *path) {
    utimensat(AT_FDCWD, path, NULL, 0);
}

bool path_remove(const char *path) {
    return remove(path) == 0;
}

size_t path_root_length(const char *path) {
    return path[0] == '/';
}

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home && *home)
        return home;
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : "/";
}

/* Takes `path`. realpath() cannot follow a link to a file that is missing. */
static char *end_of_links(char *path) {
    char target[PATH_MAX];
    for (int links = 0; links < MOST_LINKS; links++) {
        const ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0)
            break;
        target[length] = '\0';
        char *folder = path_folder(path);
        free(path);
        path = path_join(folder, target);
        free(folder);
    }
    return path;
}

char *path_absolute(const char *path) {
    char here[PATH_MAX];
    char *joined =
        strncmp(path, "~/", 2) == 0
            ? path_join(home_folder(), path + 2)
            : path_join(getcwd(here, sizeof here) ? here : ".", path);
    char *resolved = realpath(joined, NULL);
    if (!resolved)
        return path_facts(joined).type ? joined : end_of_links(joined);
    free(joined);
    return resolved;
}

char *user_folder(UserFolder which) {
    static const struct {
        const char *variable, *fallback, *name;
    } PLACES[] = {
        [FOLDER_SETTINGS] = {"XDG_CONFIG_HOME", ".config", "parlour"},
        [FOLDER_RULES] = {"XDG_DATA_HOME", ".local/share", "parlour/rules"},
        [FOLDER_GAMES] = {"XDG_DATA_HOME", ".local/share", "parlour/games"},
        [FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache", "parlour"},
    };
    if (which == FOLDER_HOME)
        return copy_string(home_folder());
    if (which == FOLDER_REPORTS)
        return path_join(home_folder(), "parlour-reports");
    const char *chosen = getenv(PLACES[which].variable);
    const bool is_set = chosen && chosen[0] == '/';
    char *base =
        path_join(home_folder(), is_set ? chosen : PLACES[which].fallback);
    char *path = path_join(base, PLACES[which].name);
    free(base);
    return path;
}

bool disk_make_folder(const char *path) {
    return mkdir(path, 0700) == 0;
}

bool folder_visit(const char *path,
                  void (*visit)(void *context, const char *name),
                  void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        visit(context, entry->d_name);
    closedir(folder);
    return true;
}

FolderLock *folder_try_lock(const char *path) {
    FolderLock *lock = allocate(1, sizeof *lock);
    lock->folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->folder < 0 || flock(lock->folder, LOCK_EX | LOCK_NB) == 0 ||
        errno != EWOULDBLOCK)
        return lock;
    folder_unlock(lock);
    return NULL;
}

void folder_unlock(FolderLock *lock) {
    if (lock && lock->folder >= 0)
        close(lock->folder);
    free(lock);
}

/* A plain open() of a pipe would wait for ever for its other end. */
static int open_at_once(const char *path, int flags) {
    const int file = open(path, flags | O_NONBLOCK | O_CLOEXEC, 0666);
    if (file >= 0)
        fcntl(file, F_SETFL, flags & O_APPEND);
    return file;
}

bool disk_read(const char *path, size_t limit, Text *bytes) {
    const int file = open_at_once(path, O_RDONLY);
    if (file < 0)
        return false;
    /* A pipe's writer gets as long to arrive as its reader does. */
    poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1,
         READER_TRIES * READER_MILLISECONDS);
    char block[16384];
    ssize_t count = 0;
    while (bytes->length <= limit &&
           (count = read(file, block, sizeof block)) > 0)
        text_add_bytes(bytes, block, (size_t)count);
    close(file);
    return count >= 0;
}

bool disk_may_write(const char *path) {
    return access(path, W_OK) == 0;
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

/* link() takes a name only if it is free, but some disks have no links. */
static bool take_name(const char *draft, const char *path, bool may_replace) {
    if (!may_replace && link(draft, path) == 0)
        return true;
    return (may_replace || errno != EEXIST) && rename(draft, path) == 0;
}

static bool write_through(const char *draft, const char *path,
                          const Text *contents, bool may_replace) {
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return false;
    struct stat earlier;
    if (stat(path, &earlier) == 0)
        fchmod(file, earlier.st_mode & 0777);
    bool written = write_bytes(file, contents) && fsync(file) == 0;
    written =
        close(file) == 0 && written && take_name(draft, path, may_replace);
    const int cause = errno;
    unlink(draft);
    errno = cause;
    return written;
}

/* A new name can be lost in a power cut until its folder is flushed. Some
 * disks cannot do that, and the file is written all the same. */
static void flush_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool disk_writer_is_gone(long writer) {
    return writer == getpid() ||
           (kill((pid_t)writer, 0) != 0 && errno == ESRCH);
}

/* Signals wait while there is a draft, so that Ctrl-C leaves none behind. */
bool disk_write(const char *path, const Text *contents, bool may_replace) {
    char *folder = path_folder(path);
    char *draft = disk_draft_path(folder, getpid());
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    const bool written = write_through(draft, path, contents, may_replace);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    if (written)
        flush_folder(folder);
    free(draft);
    free(folder);
    return written;
}

/* A pipe's reader gets a second to arrive: a script starts both at once. */
FILE *disk_append(const char *path) {
    for (int tries = 0; tries < READER_TRIES; tries++) {
        const int file = open_at_once(path, O_WRONLY | O_CREAT | O_APPEND);
        if (file >= 0 || errno != ENXIO)
            return file >= 0 ? fdopen(file, "a") : NULL;
        poll(NULL, 0, READER_MILLISECONDS);
    }
    errno = EPIPE;
    return NULL;
}
