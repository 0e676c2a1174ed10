/* cmocka, and what tests of every layer need beside it. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/text.h"
#include "support/system.h"

#include <string.h>

#define assert_contains(whole, part)                                           \
    check_contains(whole, part, true, __FILE__, __LINE__)
#define assert_lacks(whole, part)                                              \
    check_contains(whole, part, false, __FILE__, __LINE__)

/* Fails the test unless `part` is in `whole` exactly when `expected`. */
void check_contains(const char *whole, const char *part, bool expected,
                    const char *file, int line);

/* A cmocka set-up: makes an empty folder the current one, and the home folder
 * too, so that no test touches the user's own files. */
int enter_scratch_folder(void **state);

/* The tear-down that deletes that folder. */
int leave_scratch_folder(void **state);

#define scratch_test(test)                                                     \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder,                \
                                    leave_scratch_folder)

/* Writes a file, and its folder, or fails the test. */
void write_file(const char *path, const char *contents);

/* Returns a file's text, which lasts until the next call, or fails the test. */
const char *read_file(const char *path);

#endif
