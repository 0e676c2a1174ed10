#include "base/platform/disk.h"

#include "base/memory.h"
#include "base/platform/win32/wide.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char PATH_SEPARATORS[] = "/\\";

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    LONGEST_PATH = 32768,
    RENAME_TRIES = 10,
    RENAME_MILLISECONDS = 20
};

/* A FILETIME counts from 1601. */
static const double TICKS_A_SECOND = 1e7, SECONDS_TO_1970 = 11644473600.0;

struct FolderLock {
    HANDLE mutex;
};

/* Returns NULL on failure. Folders open too. */
static HANDLE open_path(const char *path, DWORD access, DWORD disposition) {
    wchar_t *wide = wide_path(path);
    HANDLE file = CreateFileW(wide, access, SHARE_ALL, NULL, disposition,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const bool is_open = succeeded(file != INVALID_HANDLE_VALUE);
    free(wide);
    return is_open ? file : NULL;
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

PathFacts path_facts(const char *path) {
    HANDLE file = open_path(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (!file)
        return (PathFacts){0};
    BY_HANDLE_FILE_INFORMATION about = {0};
    const DWORD type = GetFileType(file);
    GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    if (type != FILE_TYPE_DISK)
        return (PathFacts){type == FILE_TYPE_PIPE ? PATH_PIPE : PATH_DEVICE,
                           .stamp = 1};
    const uint64_t size = joined(about.nFileSizeHigh, about.nFileSizeLow);
    const uint64_t ticks = joined(about.ftLastWriteTime.dwHighDateTime,
                                  about.ftLastWriteTime.dwLowDateTime);
    return (PathFacts){
        about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER
                                                          : PATH_FILE,
        size, (double)ticks / TICKS_A_SECOND - SECONDS_TO_1970,
        disk_stamp(joined(about.nFileIndexHigh, about.nFileIndexLow), size,
                   ticks)};
}

void path_touch(const char *path) {
    HANDLE file = open_path(path, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING);
    if (!file)
        return;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    SetFileTime(file, NULL, NULL, &now);
    CloseHandle(file);
}

bool path_remove(const char *path) {
    wchar_t *wide = wide_path(path);
    const bool is_removed = succeeded(DeleteFileW(wide));
    free(wide);
    return is_removed;
}

size_t path_root_length(const char *path) {
    const size_t drive =
        isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
    const size_t slashes = strspn(path + drive, PATH_SEPARATORS);
    return drive + (drive || slashes < 2 ? slashes > 0 : 2);
}

/* Takes `path`, and returns it without the prefix that allows any length. */
static char *without_prefix(wchar_t *path) {
    static const char LOCAL[] = "//?/", NETWORK[] = "//?/UNC/";
    char *narrow = path_from_wide(path);
    if (strncmp(narrow, NETWORK, strlen(NETWORK)) == 0)
        memmove(narrow + 2, narrow + strlen(NETWORK),
                strlen(narrow) - strlen(NETWORK) + 1);
    else if (strncmp(narrow, LOCAL, strlen(LOCAL)) == 0)
        memmove(narrow, narrow + strlen(LOCAL),
                strlen(narrow) - strlen(LOCAL) + 1);
    free(path);
    return narrow;
}

char *path_absolute(const char *path) {
    const bool is_home = path[0] == '~' && strspn(path + 1, PATH_SEPARATORS);
    char *home = is_home ? user_folder(FOLDER_HOME) : NULL;
    char *whole = home ? path_join(home, path + 2) : copy_string(path);
    HANDLE file = open_path(whole, 0, OPEN_EXISTING);
    wchar_t *final = allocate(LONGEST_PATH, sizeof *final);
    if (!file || !GetFinalPathNameByHandleW(file, final, LONGEST_PATH, 0)) {
        free(final);
        final = wide_path(whole);
    }
    if (file)
        CloseHandle(file);
    free(whole);
    free(home);
    return without_prefix(final);
}

bool disk_make_folder(const char *path) {
    wchar_t *wide = wide_path(path);
    const bool is_made = succeeded(CreateDirectoryW(wide, NULL));
    free(wide);
    return is_made;
}

bool folder_visit(const char *path,
                  void (*visit)(void *context, const char *name),
                  void *context) {
    char *pattern = path_join(path, "*");
    wchar_t *wide = wide_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    const bool is_open = succeeded(search != INVALID_HANDLE_VALUE);
    for (bool has_entry = is_open; has_entry;
         has_entry = FindNextFileW(search, &entry)) {
        char *name = narrow_from(entry.cFileName);
        visit(context, name);
        free(name);
    }
    if (is_open)
        FindClose(search);
    free(wide);
    free(pattern);
    return is_open;
}

/* Whoever makes the folder's named object holds the lock. It lasts while a
 * handle is open, so a crash leaves nothing behind. */
FolderLock *folder_try_lock(const char *path) {
    char *absolute = path_absolute(path);
    Text name = {0};
    text_addf(&name, "Parlour %s", absolute);
    wchar_t *wide = wide_from(text_string(&name));
    FolderLock *lock = allocate(1, sizeof *lock);
    lock->mutex = CreateMutexW(NULL, FALSE, wide);
    const bool is_taken = lock->mutex && GetLastError() == ERROR_ALREADY_EXISTS;
    if (is_taken)
        folder_unlock(lock);
    free(wide);
    text_free(&name);
    free(absolute);
    return is_taken ? NULL : lock;
}

void folder_unlock(FolderLock *lock) {
    if (lock && lock->mutex)
        CloseHandle(lock->mutex);
    free(lock);
}

bool disk_read(const char *path, size_t limit, Text *bytes) {
    HANDLE file = open_path(path, GENERIC_READ, OPEN_EXISTING);
    if (!file)
        return false;
    char block[16384];
    DWORD count = 1;
    bool is_read = true;
    while (is_read && count > 0 && bytes->length <= limit) {
        is_read = succeeded(ReadFile(file, block, sizeof block, &count, NULL) ||
                            GetLastError() == ERROR_BROKEN_PIPE);
        text_add_bytes(bytes, block, count);
    }
    CloseHandle(file);
    if (!is_read && path_facts(path).type == PATH_FOLDER)
        errno = EISDIR;
    return is_read;
}

bool disk_may_write(const char *path) {
    HANDLE file = open_path(path, FILE_WRITE_DATA, OPEN_EXISTING);
    if (file)
        CloseHandle(file);
    return file || errno == EBUSY;
}

bool disk_writer_is_gone(long writer) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)writer);
    if (!process)
        return GetLastError() == ERROR_INVALID_PARAMETER;
    CloseHandle(process);
    return (DWORD)writer == GetCurrentProcessId();
}

static bool write_new(const char *path, const Text *contents) {
    HANDLE file = open_path(path, GENERIC_WRITE, CREATE_NEW);
    if (!file)
        return false;
    DWORD count = 0;
    const bool is_written =
        succeeded(WriteFile(file, text_string(contents),
                            (DWORD)contents->length, &count, NULL) &&
                  FlushFileBuffers(file));
    return succeeded(CloseHandle(file)) && is_written;
}

/* A virus scanner or an indexer may hold either file for a moment. */
static bool take_name(const char *draft, const char *path, bool may_replace) {
    wchar_t *from = wide_path(draft), *to = wide_path(path);
    const DWORD flags =
        MOVEFILE_WRITE_THROUGH | (may_replace ? MOVEFILE_REPLACE_EXISTING : 0);
    bool is_moved = succeeded(MoveFileExW(from, to, flags));
    for (int tries = 1; !is_moved && tries < RENAME_TRIES &&
                        (errno == EACCES || errno == EBUSY);
         tries++) {
        Sleep(RENAME_MILLISECONDS);
        is_moved = succeeded(MoveFileExW(from, to, flags));
    }
    free(from);
    free(to);
    return is_moved;
}

bool disk_write(const char *path, const Text *contents, bool may_replace) {
    char *folder = path_folder(path);
    char *draft = disk_draft_path(folder, (long)GetCurrentProcessId());
    const bool is_written =
        write_new(draft, contents) && take_name(draft, path, may_replace);
    const int cause = errno;
    path_remove(draft);
    free(draft);
    free(folder);
    errno = cause;
    return is_written;
}

FILE *disk_append(const char *path) {
    wchar_t *wide = wide_path(path);
    FILE *stream = _wfopen(wide, L"ab");
    free(wide);
    return stream;
}
