#include "ui/design/versions_panel.h"

#include "ui/board/board_painter.h"
#include "ui/design/gauges.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

enum { WIDTH = 860, HEIGHT = 620, ROW_HEIGHT = 108, BUTTON_WIDTH = 96 };

static void go_back(void *context, size_t number) {
    Design *design = context;
    const Versions *versions = &design->versions;
    design->versions_panel.open = false;
    for (size_t i = 0; design->document && i < versions->count; i++)
        if (versions->all[i]->number == number) {
            design_adopt(design, game_spec(&versions->all[i]->game, NULL),
                         NULL);
            return;
        }
}

static void draw_picture(Canvas *canvas, Rect room, const Game *game) {
    const BoardLayout layout = design_layout(room, game->grid);
    draw_board(canvas, &layout);
    draw_pieces(canvas, &layout, &game->start.grid);
}

static void draw_version(Design *design, Rect rect, const Version *version) {
    Widgets *widgets = design_widgets(design);
    Canvas *canvas = widgets->canvas;
    const Reading *reading = version->has_reading ? &version->reading : NULL;
    draw_plate(canvas, rect, CARD_RADIUS, COLOUR_WINDOW);
    rect = rect_inset(rect, GAP + 2);
    draw_picture(canvas, cut_left(&rect, rect.height), &version->game);
    cut_left(&rect, MARGIN);
    draw_gauges(canvas, cut_bottom(&rect, GAUGE_HEIGHT), reading, 1);
    const Rect place = rect_around(rect_centre(cut_right(&rect, BUTTON_WIDTH)),
                                   BUTTON_WIDTH, CONTROL_HEIGHT);
    if (version == design->versions.present)
        canvas_text(canvas, place, ALIGN_CENTRE,
                    regular_pen(SIZE_SMALL, COLOUR_DIM), "On the board");
    else
        draw_button(widgets, place,
                    (Button){"Go back", .command = choice(go_back, design,
                                                          version->number)});
    cut_right(&rect, GAP);
    draw_textf(canvas, cut_top(&rect, rect.height / 2), ALIGN_LEFT,
               bold_pen(SIZE_BODY, COLOUR_TEXT), "%u. %s", version->number,
               text_string(&version->change));
    if (reading)
        draw_textf(canvas, rect, ALIGN_LEFT,
                   regular_pen(SIZE_SMALL, grade_colour(reading)),
                   "%s, after %s games. %s", grade_title(reading),
                   count_figure(reading->games).chars, reading->headline);
    else
        canvas_text(canvas, rect, ALIGN_LEFT,
                    regular_pen(SIZE_SMALL, COLOUR_DIM), "No reading yet.");
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    Design *design = panel->context;
    const Versions *versions = &design->versions;
    scroll_begin(widgets, &panel->scroll, area,
                 (double)versions->count * ROW_HEIGHT);
    const RowRange rows = scroll_rows(&panel->scroll, ROW_HEIGHT);
    for (size_t i = rows.first; i < rows.end; i++) {
        Rect row = scroll_row(&panel->scroll, ROW_HEIGHT, i);
        cut_bottom(&row, GAP);
        draw_version(design, row, versions->all[versions->count - 1 - i]);
    }
    scroll_end(widgets);
}

Panel versions_panel(Design *design) {
    return (Panel){.title = "Versions tried",
                   .width = WIDTH,
                   .height = HEIGHT,
                   .draw = draw,
                   .context = design};
}
