/* The program's own standard streams, its terminal, and Ctrl-C. */
#ifndef BASE_PLATFORM_PROCESS_H
#define BASE_PLATFORM_PROCESS_H

#include "base/text.h"

#include <stdatomic.h>
#include <stdio.h>

/* Call this first, with the arguments of main(), which it makes UTF-8. It keeps
 * files from taking the place of a standard stream that is closed, and makes a
 * limit on file size an error, as a full disk is. */
void process_prepare(int *count, char ***arguments);

/* Tells whether a person is at the other end, rather than a file or a pipe. */
bool is_terminal(FILE *stream);

/* Tells whether `stream` is a terminal that obeys ANSI escape sequences. */
bool takes_escapes(FILE *stream);

/* Returns the terminal's width in columns, or 0 if it has none. */
unsigned terminal_width(FILE *stream);

/* Appends what standard input has ready, waiting up to `seconds`, which may be
 * INFINITY, for there to be any. Returns false once the input has ended. */
bool input_read(Text *bytes, double seconds);

/* Returns a flag that Ctrl-C now sets, instead of ending the program. */
const atomic_bool *interrupt_catch(void);

/* Lets Ctrl-C do what it did before interrupt_catch(). */
void interrupt_restore(void);

#endif
