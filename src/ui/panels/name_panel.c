#include "ui/panels/name_panel.h"

#include "ui/widgets/text_field.h"

enum { WIDTH = 400, HEIGHT = 168 };

static void take_name(void *context, size_t slot, const char *name) {
    Panel *panel = context;
    settings_set_name(panel->context, (Side)slot, name);
    panel->open = false;
}

typedef struct {
    Panel panel;
    Side slot;
} NamePanel;

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    const Settings *settings = panel->context;
    const Side slot = ((const NamePanel *)panel)->slot;
    draw_text_field(widgets, cut_top(&area, CONTROL_HEIGHT + GAP),
                    (TextField){settings->names[slot],
                                text_command(take_name, panel, slot),
                                "No name"});
    draw_textf(widgets->canvas, cut_bottom(&area, LINE_HEIGHT), ALIGN_LEFT,
               regular_pen(SIZE_SMALL, COLOUR_DIM),
               "Type up to %d letters, and press Enter.", MOST_NAME_LETTERS);
}

Panel *name_panel_create(Settings *settings) {
    return panel_create(sizeof(NamePanel), (Panel){.title = "Your name",
                                                   .width = WIDTH,
                                                   .height = HEIGHT,
                                                   .draw = draw,
                                                   .context = settings});
}

void ask_name(Panel *panel, Widgets *widgets, Side slot) {
    ((NamePanel *)panel)->slot = slot;
    panel->open = true;
    widgets_focus(widgets, text_command(take_name, panel, slot));
}
