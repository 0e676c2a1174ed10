#include "app/line_input.h"

#include "base/platform/process.h"

#include <string.h>

static bool fill_block(LineInput *input, double seconds) {
    text_truncate(&input->block, 0);
    input->next = 0;
    input->is_closed = !input_read(&input->block, seconds);
    return input->block.length > 0;
}

/* Moves bytes into the line, and tells whether they completed it. */
static bool take_from_block(LineInput *input) {
    const char *start = text_string(&input->block) + input->next;
    const size_t left = input->block.length - input->next;
    const char *newline = memchr(start, '\n', left);
    const size_t length = newline ? (size_t)(newline - start) : left;
    if (input->line.length <= MOST_LINE_BYTES)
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
    text_free(&input->block);
    text_free(&input->line);
}
