#include "referee/log.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "referee/referee.h"

#include <stdio.h>
#include <stdlib.h>

static struct Log {
    FILE *file;
    char *path;
    bool has_failed;
} the_log;

static bool starts_game(const Event *event) {
    return event->kind == EVENT_NEW || event->kind == EVENT_BRANCH;
}

size_t event_first_action(const Event *event) {
    if (starts_game(event))
        return 1;
    return event->record->length + (event->kind != EVENT_ACTION);
}

static void add_line(Text *out, const char *word, const char *detail) {
    text_add(out, word);
    if (detail) {
        text_add(out, " ");
        text_add_one_line(out, detail);
    }
    text_add(out, "\n");
}

static void add_action(Text *out, Action action) {
    if (action.kind == ACTION_DRAW)
        add_line(out, "draw", NULL);
    else if (action.kind == ACTION_RESIGN)
        add_line(out, side_word(action.side), "resign");
    else
        add_line(out, side_word(action.side), action_name(action).chars);
}

void event_lines(const Event *event, Text *out) {
    const Record *record = event->record;
    if (starts_game(event))
        add_line(out, "new", game_word(&record->game));
    else if (event->kind == EVENT_OPEN)
        add_line(out, "open", event->text);
    else if (event->kind == EVENT_UNDO || event->kind == EVENT_REDO)
        add_line(out, event->kind == EVENT_UNDO ? "undo" : "redo", NULL);
    else if (event->kind == EVENT_END)
        add_line(out, "result",
                 result_word(record_now(record)->outcome.result));
    for (size_t i = event_first_action(event); i <= record->length; i++)
        add_action(out, record->steps[i].action);
}

static void write_event(void *context, const Event *event) {
    (void)context;
    Text lines = {0}, problem = {0};
    event_lines(event, &lines);
    const bool written = fputs(text_string(&lines), the_log.file) != EOF &&
                         fflush(the_log.file) == 0;
    if (!written && !the_log.has_failed) {
        the_log.has_failed = true;
        refuse_file(&problem, the_log.path, "write");
        referee_tell(EVENT_PROBLEM, text_string(&problem));
    }
    text_free(&lines);
    text_free(&problem);
}

bool log_open(const char *path, Text *error) {
    if (!(the_log.file = file_append(FILE_LOG, path, error)))
        return false;
    the_log.path = copy_string(path);
    observers_attach(write_event, NULL);
    return true;
}

void log_close(void) {
    observers_detach(write_event, NULL);
    if (the_log.file)
        fclose(the_log.file);
    free(the_log.path);
    the_log = (struct Log){0};
}
