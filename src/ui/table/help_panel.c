#include "base/memory.h"
#include "ui/table/table_panels.h"
#include "ui/table/toolbar.h"
#include "ui/theme.h"

static const float KEYS_SHARE = 0.57F;
enum { ROW_HEIGHT = 22, KEYS_WIDTH = 118, SHORTCUT_WIDTH = 84 };

/* A line without a meaning is a heading. */
static const struct {
    const char *keys, *meaning;
} LINES[] = {{"ON THE BOARD", NULL},
             {"Click or drag", "Move a piece"},
             {"A2 A3", "Type two squares to move"},
             {"Click, or D3", "Place or copy a piece there"},
             {"K@, or @", "Take K, or the next, from the hand"},
             {"Up, Down", "Show the cursor; arrows move it"},
             {"Enter, Space", "Pick up or put down a piece"},
             {"Esc", "Put back; hide the cursor"},
             {"P", "Pass, where the rules allow"},
             {"IN PIG", NULL},
             {"R, Y, Space", "Roll, or continue"},
             {"H, N", "Hold"},
             {"C", "Show or hide the coach"},
             {"LOOKING BACK", NULL},
             {"Left, Right", "Step back and on"},
             {"Home, End", "First and last"},
             {"Enter", "Play on from here"},
             {"ANYWHERE", NULL},
             {"Tab, Enter", "Go to a control, and use it"},
             {"Page Up, Down", "Scroll"},
             {"1 to 6", "Enter a real die's face"},
             {"Any key", "Skip an animation"},
             {"Esc", "Close a menu or panel"},
             {"F1", "Help"}};

static void flow_line(Canvas *canvas, Rect *column, float keys_width,
                      const char *keys, const char *meaning) {
    Rect row = cut_top(column, ROW_HEIGHT);
    if (!meaning) {
        canvas_text(canvas, row, ALIGN_LEFT,
                    bold_pen(SIZE_CAPTION, COLOUR_GOLD), keys);
        return;
    }
    canvas_text(canvas, cut_left(&row, keys_width), ALIGN_LEFT,
                bold_pen(SIZE_SMALL, COLOUR_TEXT), keys);
    canvas_text(canvas, row, ALIGN_LEFT, regular_pen(SIZE_SMALL, COLOUR_DIM),
                meaning);
}

static void draw_keys(Canvas *canvas, Rect column) {
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        if (i > 0 && !LINES[i].meaning)
            cut_top(&column, ROW_HEIGHT / 3.0F);
        flow_line(canvas, &column, KEYS_WIDTH, LINES[i].keys, LINES[i].meaning);
    }
}

static void draw_shortcuts(Canvas *canvas, Rect column) {
    flow_line(canvas, &column, 0, "SHORTCUTS", NULL);
    for (size_t i = 0; i < SHORTCUT_COUNT; i++)
        if (SHORTCUTS[i].name)
            flow_line(canvas, &column, SHORTCUT_WIDTH, SHORTCUTS[i].name,
                      SHORTCUTS[i].meaning);
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    Canvas *canvas = widgets->canvas;
    const size_t rows = 1 + (COUNT_OF(LINES) > SHORTCUT_COUNT ? COUNT_OF(LINES)
                                                              : SHORTCUT_COUNT);
    canvas_text(canvas, cut_bottom(&area, LINE_HEIGHT), ALIGN_LEFT,
                regular_pen(SIZE_SMALL, COLOUR_DIM),
                "Every game is saved as you play. In a console, type help.");
    cut_bottom(&area, GAP);
    Rect content =
        scroll_begin(widgets, &panel->scroll, area, (double)rows * ROW_HEIGHT);
    draw_keys(canvas, cut_left(&content, content.width * KEYS_SHARE));
    draw_shortcuts(canvas, content);
    scroll_end(widgets);
}

Panel *help_panel_create(Table *table) {
    return panel_create(sizeof(Panel), (Panel){.title = "Help",
                                               .width = 660,
                                               .height = 690,
                                               .draw = draw,
                                               .context = table});
}
