#include "support/testing.h"

#include "base/files.h"
#include "base/paths.h"

#include <stdio.h>
#include <stdlib.h>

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
    (void)state;
    scratch = enter_new_folder();
    set_variable("HOME", scratch);
    set_variable("XDG_CONFIG_HOME", NULL);
    set_variable("XDG_DATA_HOME", NULL);
    set_variable("XDG_CACHE_HOME", NULL);
    return !scratch;
}

int leave_scratch_folder(void **state) {
    (void)state;
    const int failed = delete_folder(scratch);
    free(scratch);
    return failed;
}

void write_file(const char *path, const char *contents) {
    char *folder = path_folder(path);
    assert_true(folder_create(folder, NULL));
    free(folder);
    if (file_exists(path))
        resize_file(path, 0);
    FILE *file = disk_append(path);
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
