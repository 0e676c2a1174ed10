#include "support/system.h"

#include "base/paths.h"
#include "base/platform/system.h"
#include "base/platform/win32/wide.h"
#include "support/testing.h"

#include <io.h>
#include <stdlib.h>

void need_plug_ins(void) {
    skip();
}

void make_link(const char *target, const char *path) {
    (void)target, (void)path;
    skip();
}

void make_second_name(const char *path, const char *name) {
    assert_true(CreateHardLinkA(name, path, NULL));
}

void make_pipe(const char *path) {
    (void)path;
    skip();
}

void resize_file(const char *path, size_t size) {
    wchar_t *wide = wide_path(path);
    FILE *file = _wfopen(wide, L"r+b");
    free(wide);
    assert_non_null(file);
    assert_int_equal(_chsize(_fileno(file), (long)size), 0);
    fclose(file);
}

void move_file(const char *from, const char *to) {
    assert_true(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING));
}

void set_variable(const char *name, const char *value) {
    _putenv_s(name, value ? value : "");
}

/* It is on the drive of the source, whose paths the tests know without one. */
char *enter_new_folder(void) {
    Text name = {0};
    text_addf(&name, BUILD_FOLDER "/scratch/%llx", system_entropy());
    char *path = path_absolute(text_string(&name));
    text_free(&name);
    if (folder_create(path, NULL) && SetCurrentDirectoryA(path))
        return path;
    free(path);
    return NULL;
}

static void delete_entry(void *folder, const char *name) {
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    char *path = path_join(folder, name);
    if (!path_remove(path))
        delete_folder(path);
    free(path);
}

int delete_folder(const char *path) {
    SetCurrentDirectoryA("/");
    folder_visit(path, delete_entry, (void *)path);
    wchar_t *wide = wide_path(path);
    const bool is_deleted = RemoveDirectoryW(wide);
    free(wide);
    return !is_deleted;
}

/* Turns a shell's quotes into those of Windows. */
static void add_arguments(const char *arguments, Text *line) {
    char quote = '\0';
    for (const char *next = arguments; *next; next++) {
        if (quote ? *next == quote : strchr("'\"", *next) != NULL) {
            quote = (char)(quote ? '\0' : *next);
            text_add(line, "\"");
        } else if (!quote && strchr("<>|$;", *next)) {
            skip();
        } else {
            text_add(line, *next == '"' ? "\\" : "");
            text_add_bytes(line, next, 1);
        }
    }
}

static HANDLE stream(const char *path, DWORD access, DWORD disposition) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       &inherited, disposition, 0, NULL);
}

int run_program(const char *program, const char *arguments) {
    Text line = {0};
    text_addf(&line, "\"%s.exe\" ", program);
    add_arguments(arguments, &line);
    wchar_t *wide = wide_from(text_string(&line));
    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = stream(".stdin", GENERIC_READ, OPEN_EXISTING),
        .hStdOutput = stream(".stdout", GENERIC_WRITE, CREATE_ALWAYS),
        .hStdError = stream(".stderr", GENERIC_WRITE, CREATE_ALWAYS)};
    PROCESS_INFORMATION child;
    DWORD status = 0;
    set_variable("SDL_VIDEODRIVER", "none");
    assert_true(CreateProcessW(NULL, wide, NULL, NULL, TRUE, 0, NULL, NULL,
                               &start, &child));
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    HANDLE handles[] = {child.hProcess, child.hThread, start.hStdInput,
                        start.hStdOutput, start.hStdError};
    for (size_t i = 0; i < sizeof handles / sizeof *handles; i++)
        CloseHandle(handles[i]);
    free(wide);
    text_free(&line);
    return (int)status;
}
