#include "app/line_input.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { MOST_KEPT_BYTES = 65536 };

static bool fill_block(LineInput *input, double seconds) {
    struct pollfd wanted = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&wanted, 1, isfinite(seconds) ? (int)ceil(seconds * 1000) : -1) <=
        0)
        return false;
    const ssize_t count = read(STDIN_FILENO, input->block, sizeof input->block);
    if (count <= 0) {
        input->is_closed = count == 0 || (errno != EINTR && errno != EAGAIN);
        return false;
    }
    input->next = 0;
    input->end = (size_t)count;
    return true;
}

/* Moves bytes into the line, and tells whether they completed it. */
static bool take_from_block(LineInput *input) {
    const char *start = input->block + input->next;
    const char *newline = memchr(start, '\n', input->end - input->next);
    const size_t length =
        newline ? (size_t)(newline - start) : input->end - input->next;
    if (input->line.length < MOST_KEPT_BYTES)
        text_add_bytes(&input->line, start, length);
    input->next += length + (newline != NULL);
    return newline != NULL;
}

const char *line_input_next(LineInput *input, double seconds) {
    if (input->is_whole)
        text_truncate(&input->line, 0);
    while (!(input->is_whole = take_from_block(input)))
        if (input->is_closed || !fill_block(input, seconds)) {
            input->is_whole = input->is_closed && input->line.length > 0;
            break;
        }
    return input->is_whole ? text_string(&input->line) : NULL;
}

void line_input_free(LineInput *input) {
    text_free(&input->line);
}
