#include "support/testing.h"

#include "base/files.h"
#include "base/paths.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char *scratch;

void check_contains(const char *whole, const char *part, bool expected,
                    const char *file, int line) {
    if ((strstr(whole, part) != NULL) == expected)
        return;
    fprintf(stderr, "%s:%d: \"%s\" should %sbe in:\n%s\n", file, line, part,
            expected ? "" : "not ", whole);
    fail();
}

int enter_scratch_folder(void **state) {
    const char *temporary = getenv("TMPDIR");
    scratch = path_join(temporary ? temporary : "/tmp", "parlour-test-XXXXXX");
    if (!mkdtemp(scratch))
        return -1;
    setenv("HOME", scratch, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CACHE_HOME");
    (void)state;
    return chdir(scratch);
}

static int remove_entry(const char *path, const struct stat *status, int kind,
                        struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int leave_scratch_folder(void **state) {
    (void)state;
    const int failed =
        chdir("/") || nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(scratch);
    return failed;
}

void write_file(const char *path, const char *contents) {
    char *folder = path_folder(path);
    assert_true(folder_create(folder, NULL));
    free(folder);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(contents, file);
    assert_int_equal(fclose(file), 0);
}

const char *read_file(const char *path) {
    static Text contents;
    text_truncate(&contents, 0);
    if (!file_read_text(path, 64, &contents, NULL))
        fail_msg("cannot read %s", path);
    return text_string(&contents);
}
