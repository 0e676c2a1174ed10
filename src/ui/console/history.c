#include "ui/console/history.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void history_add(History *history, const char *line) {
    char **lines = history->lines;
    history->depth = 0;
    if (!*line || (lines[0] && strcmp(lines[0], line) == 0))
        return;
    free(lines[MAX_HISTORY - 1]);
    memmove(lines + 1, lines, (MAX_HISTORY - 1) * sizeof *lines);
    lines[0] = copy_string(line);
}

void history_back(History *history, LineEditor *editor) {
    if (history->depth == MAX_HISTORY || !history->lines[history->depth])
        return;
    if (history->depth == 0) {
        free(history->draft);
        history->draft = copy_string(text_string(&editor->text));
    }
    line_editor_set(editor, history->lines[history->depth++]);
}

void history_forward(History *history, LineEditor *editor) {
    if (history->depth == 0)
        return;
    history->depth--;
    line_editor_set(editor, history->depth > 0
                                ? history->lines[history->depth - 1]
                                : history->draft);
}

void history_free(History *history) {
    for (size_t i = 0; i < MAX_HISTORY; i++)
        free(history->lines[i]);
    free(history->draft);
    *history = (History){0};
}
