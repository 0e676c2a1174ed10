/* The lines that were entered in a console, for Up and Down to bring back. */
#ifndef UI_CONSOLE_HISTORY_H
#define UI_CONSOLE_HISTORY_H

#include "ui/console/line_editor.h"

enum { MAX_HISTORY = 100 };

/* Zeroed, it is empty. */
typedef struct {
    char *lines[MAX_HISTORY]; /* the newest first */
    size_t depth;             /* how far back the editor is, or 0 */
    char *draft;              /* what was being typed before going back */
} History;

/* Remembers a line, unless it is empty or the same as the last. */
void history_add(History *history, const char *line);

/* Puts the line before the one in the editor there, if there is one. */
void history_back(History *history, LineEditor *editor);

/* Puts the line after it there, and at last the draft. */
void history_forward(History *history, LineEditor *editor);

/* Releases the memory and leaves the history empty. */
void history_free(History *history);

#endif
