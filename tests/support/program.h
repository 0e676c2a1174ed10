/* Running the built program, as a script would. */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include "support/testing.h"

/* Its strings last until the next run. */
typedef struct {
    int status;
    const char *out, *err;
} Run;

/* Runs parlour with `input`, and the arguments that a shell makes of `format`.
 * Needs a scratch folder. There is no display, and its studies are short. */
Run run_parlour(const char *input, const char *format, ...) PRINTF_LIKE(2);

#endif
