#include "referee/save/save.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/save/opening.h"

#include <stdlib.h>

static bool replay_action(const Lines *lines, const char *line, bool changed,
                          Record *record) {
    const size_t length = record->length;
    Text why = {0};
    const bool played = record_play_text(record, line, &why);
    if (!played) {
        record_seek(record, length);
        record->stored = length;
        refuse_line(
            lines, lines->number, "action %zu, '%s', is not legal%s. %s",
            length + 1, excerpt(line).chars,
            changed ? " under the changed rules" : "", text_string(&why));
    }
    text_free(&why);
    return played;
}

/* A last line without its end may be half an action, so it is not trusted. */
static bool replay_actions(Lines *lines, bool changed, Record *record) {
    const char *line = NULL;
    while ((line = lines_next(lines)) && !is_mark(line, END_MARK)) {
        if (lines_ended_abruptly(lines))
            return refuse_cut_short(lines);
        if (!replay_action(lines, line, changed, record))
            return false;
    }
    if (!line)
        return refuse_cut_short(lines);
    line = lines_next(lines);
    return !line || refuse_line(lines, lines->number,
                                "'%s' comes after '" END_MARK "'. Move it "
                                "above that line, or delete it.",
                                excerpt(line).chars);
}

SaveState save_parse(const char *text, const char *origin, Changes changes,
                     Record *record, Text *error) {
    char *copy = copy_string(text);
    Lines lines = {.origin = origin, .rest = copy, .error = error};
    const bool changed = changes.goal || changes.overrides.count > 0;
    Preamble preamble;
    SaveState state = SAVE_UNREADABLE;
    *record = (Record){0};
    if (preamble_read(&lines, &preamble) &&
        record_from_preamble(&lines, &preamble, changes, record))
        state =
            replay_actions(&lines, changed, record) ? SAVE_WHOLE : SAVE_DAMAGED;
    preamble_free(&preamble);
    text_free(&lines.plain);
    free(copy);
    return state;
}

/* A failing disk can leave zeros or noise where the rest of a game was. That
 * counts as cut short, so that the good part is offered. */
SaveState save_read(const char *path, Changes changes, Record *record,
                    Text *error) {
    Text text = {0}, problem = {0};
    SaveState state = SAVE_UNREADABLE;
    *record = (Record){0};
    if (file_read_text(path, MAX_SAVE_MEGABYTES, &text, &problem) ||
        after_prefix(text_string(&text), SAVE_SIGNATURE))
        state = save_parse(text_string(&text), path, changes, record, error);
    else
        refuse(error, "%s", text_string(&problem));
    text_free(&text);
    text_free(&problem);
    return state;
}

bool is_saved_game(const char *path) {
    if (has_suffix(path, SAVE_EXTENSION))
        return true;
    Text text = {0};
    const bool is_signed =
        file_is_regular(path) &&
        file_read_text(path, MAX_SAVE_MEGABYTES, &text, NULL) &&
        after_prefix(text_string(&text), SAVE_SIGNATURE);
    text_free(&text);
    return is_signed;
}
