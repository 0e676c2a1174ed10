#include "support/program.h"

#define HASTY_PARLOUR BUILD_FOLDER "/tests/hasty_parlour"

static const char *keep(Text *kept, const char *path) {
    text_truncate(kept, 0);
    text_add(kept, read_file(path));
    return text_string(kept);
}

Run run_parlour(const char *input, const char *format, ...) {
    static Text out, err;
    Text command = {0};
    write_file(".stdin", input);
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&command, format, arguments);
    va_end(arguments);
    const int status = run_program(HASTY_PARLOUR, text_string(&command));
    text_free(&command);
    const Run run = {status, keep(&out, ".stdout"), keep(&err, ".stderr")};
    assert_lacks(run.err, "Sanitizer");
    assert_lacks(run.err, "runtime error");
    return run;
}
