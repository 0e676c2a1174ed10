/* The terminal as a console: the live game played on standard input and output.
 */
#ifndef APP_TERMINAL_H
#define APP_TERMINAL_H

/* Plays until `quit` or the end of the input. */
void terminal_run(void);

#endif
