#include "support/program.h"

#include <stdlib.h>
#include <sys/wait.h>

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
    text_add(&command, "unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; "
                       "XDG_RUNTIME_DIR=$HOME '" HASTY_PARLOUR "' "
                       "<.stdin >.stdout 2>.stderr ");
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&command, format, arguments);
    va_end(arguments);
    const int status = system(text_string(&command));
    text_free(&command);
    const Run run = {WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                     keep(&out, ".stdout"), keep(&err, ".stderr")};
    assert_lacks(run.err, "Sanitizer");
    assert_lacks(run.err, "runtime error");
    return run;
}
