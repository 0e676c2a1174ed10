/* Lines from standard input, without waiting for longer than is wanted. */
#ifndef APP_LINE_INPUT_H
#define APP_LINE_INPUT_H

#include "base/text.h"

enum { MOST_LINE_BYTES = 1024 * 1024 };

/* Zeroed, it is ready to use. */
typedef struct {
    Text block;  /* the bytes that were last read */
    size_t next; /* the first of them that is in no line yet */
    Text line;
    bool is_whole, is_closed;
} LineInput;

/* Returns the next line, or NULL if none came within `seconds` or the input is
 * closed. It lasts until the next call. One
 * of more than MOST_LINE_BYTES is cut, somewhere past that length. */
const char *line_input_next(LineInput *input, double seconds);

/* Whatever was read ahead is lost. */
void line_input_free(LineInput *input);

#endif
