#include "ui/desk.h"

#include "base/paths.h"

#include <stdlib.h>

bool desk_has_only_table(const Desk *desk) {
    return desk->host.has_only_table;
}

bool desk_is_touched(const Desk *desk) {
    return desk->host.is_touched;
}

void desk_download(Desk *desk, const char *title, const char *extension,
                   const Text *contents, Text *news) {
    char *path = path_for_title(".", title, extension);
    desk->host.download(path_name(path), contents);
    text_addf(news, "Look for %s among your downloads.", path_name(path));
    free(path);
}

void desk_raise(Desk *desk, WindowRole role) {
    desk->settings.places[role].open = true;
    desk->wants_raising[role] = true;
}

void desk_quit(Desk *desk) {
    desk->has_quit = true;
}

Settings *desk_settings(Desk *desk) {
    return &desk->settings;
}

const Motion *desk_motion(const Desk *desk) {
    return &desk->pace.motion;
}

bool desk_dice_are_rolling(const Desk *desk) {
    return pace_is_rolling(&desk->pace, desk_now(desk));
}

bool desk_skip(Desk *desk) {
    return pace_skip(&desk->pace, desk_now(desk));
}

double desk_now(const Desk *desk) {
    return desk->host.now();
}

void desk_copy(Desk *desk, const char *text) {
    desk->host.copy(text);
}

void desk_paste(Desk *desk, Text *out) {
    desk->host.paste(out);
}

void desk_piece_was_dropped(Desk *desk) {
    sounds_piece_was_dropped(&desk->sounds);
}

void desk_pass_to_table(Desk *desk, const char *text) {
    View *table = desk->views[WINDOW_TABLE];
    desk_raise(desk, WINDOW_TABLE);
    table->input(table, &(Input){.kind = INPUT_DROP_TEXT, .text = text});
}

bool desk_edit_file(Desk *desk, const char *path, Text *error) {
    return desk->host.edit_file(path, error);
}

bool desk_browse_file(Desk *desk, const char *path, Text *error) {
    return desk->host.browse_file(path, error);
}

bool desk_export_diagram(Desk *desk, const Rules *rules,
                         const Position *position, const char *path,
                         Text *error) {
    return desk->host.export_diagram(rules, position, path, error);
}
