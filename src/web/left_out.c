/* What the table gets in place of the rest of Parlour, which a page has no
 * use for. No control leads to these where there is only the table. */
#include "ui/console/console_view.h"
#include "ui/design/design.h"
#include "ui/gallery/gallery.h"
#include "ui/panels/files_panel.h"
#include "ui/share/share_panel.h"
#include "ui/spectator/spectator.h"

#include <stdlib.h>

/* The table makes these as it starts. */

View *console_view_create(Desk *desk, Side side) {
    (void)desk, (void)side;
    return NULL;
}

Page *gallery_create(Table *table) {
    (void)table;
    return NULL;
}

Page *design_create(Table *table) {
    (void)table;
    return NULL;
}

Panel *files_panel_create(Desk *desk) {
    (void)desk;
    return panel_create(sizeof(Panel), (Panel){0});
}

Panel *share_panel_create(Desk *desk) {
    return files_panel_create(desk);
}

/* These are never called. */

void console_view_show(const Desk *desk, WindowRole role) {
    (void)desk, (void)role;
    abort();
}

View *spectator_view_create(const Record *record, const Motion *motion,
                            const Settings *settings) {
    (void)record, (void)motion, (void)settings;
    abort();
}

void design_examine(Table *table, const Position *start) {
    (void)table, (void)start;
    abort();
}

void files_panel_open(Panel *panel) {
    (void)panel;
    abort();
}

void files_panel_save(Panel *panel) {
    (void)panel;
    abort();
}

void files_panel_export(Panel *panel, const Position *position) {
    (void)panel, (void)position;
    abort();
}

void files_panel_drop(Panel *panel, const char *path) {
    (void)panel, (void)path;
    abort();
}

void files_panel_take_record(Panel *panel, const char *text) {
    (void)panel, (void)text;
    abort();
}

void share_panel_open(Panel *panel, const Game *game) {
    (void)panel, (void)game;
    abort();
}
