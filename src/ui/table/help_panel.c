#include "base/memory.h"
#include "ui/table/table_panels.h"
#include "ui/table/toolbar.h"
#include "ui/theme.h"
#include "ui/widgets/scrolled_flow.h"

#include <math.h>

enum { ROW_GAP = 3, KEYS_WIDTH = 112, LEAST_COLUMN_WIDTH = 270 };

/* A line without a meaning is a heading. */
typedef struct {
    const char *keys, *meaning;
} HelpLine;

static const HelpLine PLAYING[] = {
    {"ON THE BOARD", NULL},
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
    {"Enter", "Play on from here"}};

static const HelpLine BEYOND_THE_TABLE[] = {
    {"AMONG ALL GAMES", NULL},
    {"Arrows, a letter", "Choose a game"},
    {"Enter", "Play it"},
    {"Esc", "Back to the table"},
    {"IN DESIGN", NULL},
    {"Arrows, Space", "Move over the board, and paint"},
    {"Ctrl+Z, Ctrl+Y", "Undo and redo a change"},
    {"Ctrl+N", "Start another design"},
    {"Ctrl+E", "Edit as text"},
    {"Ctrl+R", "Rulebook"},
    {"Ctrl+Enter", "Play it"},
    {"Space", "Pause or play an example"},
    {"Esc", "Leave an example, or Design"},
    {"IN A CONSOLE", NULL},
    {"Up, Down", "Lines that you typed before"},
    {"Shift+arrows", "Select text, as dragging does"},
    {"Ctrl+Shift+A", "Select all"},
    {"Ctrl+C, Ctrl+V", "Copy and paste"}};

static const HelpLine ANYWHERE[] = {
    {"ANYWHERE", NULL},
    {"Tab, Shift+Tab", "Go to a control; arrows go on"},
    {"Enter, Space", "Use it"},
    {"Left, Right", "Choose in a row or among tabs; enter or leave a menu"},
    {"Page Up, Down", "Scroll"},
    {"1 to 6", "Enter a real die's face"},
    {"Any key", "Skip an animation"},
    {"Esc", "Close a menu or panel"},
    {"SHORTCUTS", NULL}};

static const HelpLine BY_TOUCH[] = {
    {"Tap or drag", "On a board, move a piece or place one"},
    {"A player's card", "Choose a friend, or the computer at any level"},
    {"The arrows", "Look back through the game"},
    {"Rules", "How to play"},
    {"More", "Download the game as it stands, to send back"}};

/* Draws lines at the top of `*column`, and moves that top below them. */
static void flow_lines(Canvas *canvas, Rect *column, const HelpLine *lines,
                       size_t count) {
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    for (const HelpLine *line = lines; line < lines + count; line++) {
        column->y += line->meaning ? 0 : (float)GAP;
        Rect row = {column->x, column->y, column->width - GAP,
                    pen_line_height(pen)};
        if (line->meaning) {
            canvas_text(canvas, cut_left(&row, KEYS_WIDTH), ALIGN_LEFT,
                        bold_pen(SIZE_SMALL, COLOUR_TEXT), line->keys);
            row.height =
                canvas_paragraph(canvas, row, ALIGN_LEFT, pen, line->meaning);
        } else {
            canvas_text(canvas, row, ALIGN_LEFT,
                        bold_pen(SIZE_CAPTION, COLOUR_GOLD), line->keys);
        }
        column->y += row.height + ROW_GAP;
    }
}

/* A narrow panel has one column, and any other two. */
static void flow_keys(const Desk *desk, Canvas *canvas, Rect *area) {
    const bool has_two = area->width >= 2 * LEAST_COLUMN_WIDTH;
    area->y -= GAP; /* the first heading needs none */
    Rect left = cut_left(area, area->width / (has_two ? 2.0F : 1));
    Rect *last = has_two ? area : &left;
    flow_lines(canvas, &left, PLAYING, COUNT_OF(PLAYING));
    if (!desk_has_only_table(desk))
        flow_lines(canvas, &left, BEYOND_THE_TABLE, COUNT_OF(BEYOND_THE_TABLE));
    flow_lines(canvas, last, ANYWHERE, COUNT_OF(ANYWHERE));
    for (size_t i = 0; i < SHORTCUT_COUNT; i++)
        if (SHORTCUTS[i].name && shortcut_is_offered(&SHORTCUTS[i], desk))
            flow_lines(canvas, last,
                       &(HelpLine){SHORTCUTS[i].name, SHORTCUTS[i].meaning}, 1);
    area->y = fmaxf(area->y, left.y);
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    Canvas *canvas = widgets->canvas;
    const Desk *desk = ((const Table *)panel->context)->desk;
    canvas_text(
        canvas, cut_bottom(&area, LINE_HEIGHT), ALIGN_LEFT,
        regular_pen(SIZE_SMALL, COLOUR_DIM),
        desk_has_only_table(desk)
            ? "Made with Parlour " PARLOUR_VERSION "."
            : "Every game is saved as you play. In a console, type help.");
    cut_bottom(&area, GAP);
    Rect content = flow_begin(widgets, &panel->scroll, area);
    content.width = area.width - SCROLL_BAR_WIDTH;
    if (desk_is_touched(desk))
        flow_lines(canvas, &content, BY_TOUCH, COUNT_OF(BY_TOUCH));
    else
        flow_keys(desk, canvas, &content);
    flow_end(widgets, content);
}

Panel *help_panel_create(Table *table) {
    return panel_create(
        sizeof(Panel),
        (Panel){.title = "Help",
                .width = 740,
                .height = desk_is_touched(table->desk) ? 320.0F : 920,
                .draw = draw,
                .context = table});
}
