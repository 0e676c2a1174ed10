#include "base/platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static atomic_bool interrupted;
static struct sigaction earlier_action;

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows changes them */
void process_prepare(int *count, char ***arguments) {
    (void)count, (void)arguments;
    signal(SIGXFSZ, SIG_IGN);
    /* The stand-in is read-only, so that writing to it still fails. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool takes_escapes(FILE *stream) {
    const char *terminal = getenv("TERM");
    return is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

unsigned terminal_width(FILE *stream) {
    struct winsize size = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &size);
    return size.ws_col;
}

bool input_read(Text *bytes, double seconds) {
    struct pollfd wanted = {.fd = STDIN_FILENO, .events = POLLIN};
    const int milliseconds = isfinite(seconds) ? (int)ceil(seconds * 1000) : -1;
    if (poll(&wanted, 1, milliseconds) <= 0)
        return true;
    char block[4096];
    const ssize_t count = read(STDIN_FILENO, block, sizeof block);
    if (count < 0)
        return errno == EINTR || errno == EAGAIN;
    text_add_bytes(bytes, block, (size_t)count);
    return count > 0;
}

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = true;
}

const atomic_bool *interrupt_catch(void) {
    const struct sigaction action = {.sa_handler = on_interrupt,
                                     .sa_flags = SA_RESTART};
    interrupted = false;
    sigaction(SIGINT, &action, &earlier_action);
    return &interrupted;
}

void interrupt_restore(void) {
    sigaction(SIGINT, &earlier_action, NULL);
}
