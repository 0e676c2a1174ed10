#include "support/system.h"

#include "base/paths.h"
#include "support/testing.h"

#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

void need_plug_ins(void) {
}

void make_link(const char *target, const char *path) {
    assert_int_equal(symlink(target, path), 0);
}

void make_second_name(const char *path, const char *name) {
    assert_int_equal(link(path, name), 0);
}

void make_pipe(const char *path) {
    assert_int_equal(mkfifo(path, 0600), 0);
}

void resize_file(const char *path, size_t size) {
    assert_int_equal(truncate(path, (off_t)size), 0);
}

void move_file(const char *from, const char *to) {
    assert_int_equal(rename(from, to), 0);
}

void set_variable(const char *name, const char *value) {
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

char *enter_new_folder(void) {
    const char *temporary = getenv("TMPDIR");
    char *path =
        path_join(temporary ? temporary : "/tmp", "parlour-test-XXXXXX");
    if (mkdtemp(path) && chdir(path) == 0)
        return path;
    free(path);
    return NULL;
}

static int remove_entry(const char *path, const struct stat *status, int kind,
                        struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int delete_folder(const char *path) {
    return chdir("/") || nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

int run_program(const char *program, const char *arguments) {
    Text command = {0};
    text_addf(&command,
              "unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; "
              "XDG_RUNTIME_DIR=$HOME '%s' <.stdin >.stdout 2>.stderr %s",
              program, arguments);
    const int status = system(text_string(&command));
    text_free(&command);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
