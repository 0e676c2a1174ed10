#include "base/platform/win32/wide.h"

#include "base/memory.h"
#include "base/platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { WESTERN_CODE_PAGE = 1252, LONGEST_PLAIN_PATH = 240 };

/* No text in that code page has these, though Windows would let them pass. */
static const char UNASSIGNED[] = "\x81\x8d\x8f\x90\x9d";

wchar_t *wide_from(const char *string) {
    const int size = MultiByteToWideChar(CP_UTF8, 0, string, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)size + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, string, -1, wide, size);
    return wide;
}

char *narrow_from(const wchar_t *string) {
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, string, -1, NULL, 0, NULL, NULL);
    char *narrow = allocate((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, string, -1, narrow, size, NULL, NULL);
    return narrow;
}

char *path_from_wide(const wchar_t *path) {
    char *narrow = narrow_from(path);
    for (char *slash = narrow; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return narrow;
}

wchar_t *wide_path(const char *path) {
    static const wchar_t LONG_PREFIX[] = L"\\\\?\\";
    const size_t prefix = COUNT_OF(LONG_PREFIX) - 1;
    wchar_t *given = wide_from(path);
    const DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    if (size == 0)
        return given;
    wchar_t *full = allocate(prefix + size, sizeof *full);
    GetFullPathNameW(given, size, full, NULL);
    if (size > LONGEST_PLAIN_PATH && full[1] == L':') {
        memmove(full + prefix, full, size * sizeof *full);
        memcpy(full, LONG_PREFIX, prefix * sizeof *full);
    }
    free(given);
    return full;
}

static int errno_for(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_INVALID_NAME:
    case ERROR_FILENAME_EXCED_RANGE:
        return EINVAL;
    default:
        return EIO;
    }
}

bool succeeded(bool done) {
    if (!done)
        errno = errno_for(GetLastError());
    return done;
}

/* Returns 0 for UTF-16, which has no code page. */
static UINT code_page(const char *encoding) {
    if (strcmp(encoding, "UTF-8") == 0)
        return CP_UTF8;
    return strcmp(encoding, "WINDOWS-1252") == 0 ? WESTERN_CODE_PAGE : 0;
}

static void put_in_order(const char *encoding, wchar_t *units, size_t count) {
    for (size_t i = 0; i < count && strcmp(encoding, "UTF-16BE") == 0; i++)
        units[i] = __builtin_bswap16(units[i]);
}

/* Fills `units`, sets `*count`, and returns how many bytes were left over. */
static size_t decode(const char *encoding, const char *bytes, size_t length,
                     wchar_t *units, size_t *count) {
    for (size_t i = 0; i < length && code_page(encoding) == WESTERN_CODE_PAGE;
         i++)
        if (bytes[i] && strchr(UNASSIGNED, bytes[i]))
            return length;
    if (code_page(encoding)) {
        *count = (size_t)MultiByteToWideChar(code_page(encoding),
                                             MB_ERR_INVALID_CHARS, bytes,
                                             (int)length, units, (int)length);
        return *count ? 0 : length;
    }
    *count = length / sizeof *units;
    memcpy(units, bytes, *count * sizeof *units);
    put_in_order(encoding, units, *count);
    *count -= *count > 0 && IS_HIGH_SURROGATE(units[*count - 1]);
    return length - *count * sizeof *units;
}

static bool encode(Text *text, const char *encoding, wchar_t *units,
                   size_t count) {
    const UINT page = code_page(encoding);
    if (!page || count == 0) {
        put_in_order(encoding, units, count);
        text_add_bytes(text, (const char *)units, count * sizeof *units);
        return true;
    }
    const bool is_utf8 = page == CP_UTF8;
    BOOL is_lossy = FALSE;
    char *bytes = allocate(3, count);
    const int length = WideCharToMultiByte(
        page, is_utf8 ? WC_ERR_INVALID_CHARS : WC_NO_BEST_FIT_CHARS, units,
        (int)count, bytes, 3 * (int)count, NULL, is_utf8 ? NULL : &is_lossy);
    if (!is_lossy)
        text_add_bytes(text, bytes, (size_t)length);
    free(bytes);
    return length > 0 && !is_lossy;
}

size_t text_add_converted(Text *text, const char *from, const char *to,
                          const char *bytes, size_t length) {
    wchar_t *units = allocate(length + 1, sizeof *units);
    size_t count = 0;
    const size_t left = decode(from, bytes, length, units, &count);
    const bool is_encoded = encode(text, to, units, count);
    free(units);
    return is_encoded ? left : length;
}
