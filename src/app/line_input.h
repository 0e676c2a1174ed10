/* Lines from standard input, read without blocking for longer than is wanted.
 */
#ifndef APP_LINE_INPUT_H
#define APP_LINE_INPUT_H

#include "base/text.h"

/* Zeroed, it is ready to use. */
typedef struct {
    char block[4096];
    size_t next, end;
    Text line;
    bool is_whole, is_closed;
} LineInput;

/* Returns the next line, which lasts until the next call, or NULL if none came
 * within `seconds` or the input is closed. An absurdly long one is cut. */
const char *line_input_next(LineInput *input, double seconds);

/* Releases the memory. */
void line_input_free(LineInput *input);

#endif
