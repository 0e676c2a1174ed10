#include "ui/files/files_panel.h"

#include "base/memory.h"
#include "base/paths.h"
#include "referee/referee.h"
#include "ui/files/chooser.h"
#include "ui/files/file_row.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/card.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 680, LIST_PADDING = 4 };

static const char *const VERBS[] = {
    [ERRAND_OPEN] = "Open", [ERRAND_SAVE] = "Save", [ERRAND_EXPORT] = "Export"};

static bool is_obstructed(const Chooser *chooser) {
    return chooser->errand.obstacle.length > 0;
}

static void draw_obstacle(Chooser *chooser, Widgets *widgets, Rect area) {
    const Errand *errand = &chooser->errand;
    const char *text = text_string(&errand->obstacle);
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    Rect row = cut_bottom(&area, CONTROL_HEIGHT);
    cut_bottom(&area, MARGIN);
    const float width = area.width - SCROLL_BAR_WIDTH;
    Rect content = scroll_begin(
        widgets, &chooser->obstacle_scroll, area,
        canvas_paragraph_height(widgets->canvas, width, pen, text));
    content.width = width;
    flow_paragraph(widgets->canvas, &content, pen, text);
    scroll_end(widgets);
    if (errand->offer)
        draw_button_at_right(
            widgets, &row,
            (Button){.label = errand->offer,
                     .command = command(chooser_insist, chooser),
                     .style = BUTTON_MAIN});
    draw_button_at_right(
        widgets, &row,
        (Button){.label = "Back",
                 .command = command(chooser_go_back, chooser)});
}

static void draw_at_left(Widgets *widgets, Rect *row, Button button) {
    draw_button(widgets, cut_left(row, button_width(widgets->canvas, button)),
                button);
    cut_left(row, GAP);
}

/* A path that is too long loses its start, since its end says the most. */
static void draw_path(Canvas *canvas, Rect box, const char *path) {
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_DIM);
    const char *tail = path;
    while (canvas_text_width(canvas, pen, tail) > box.width - pen.size &&
           strchr(tail + 1, '/'))
        tail = strchr(tail + 1, '/');
    draw_textf(canvas, box, ALIGN_LEFT, pen, "%s%s", tail == path ? "" : "…",
               tail);
}

static void draw_places(Chooser *chooser, Widgets *widgets, Rect row) {
    const bool is_recent = chooser->list.is_recent;
    if (chooser->errand.kind == ERRAND_OPEN) {
        draw_at_left(widgets, &row,
                     (Button){.label = "Recent games",
                              .command = command(chooser_show_recent, chooser),
                              .style = is_recent ? BUTTON_ON : BUTTON_PLAIN});
        draw_at_left(widgets, &row,
                     (Button){.label = "Folders",
                              .command = command(chooser_show_folder, chooser),
                              .style = is_recent ? BUTTON_PLAIN : BUTTON_ON});
    }
    if (is_recent)
        return;
    draw_at_left(widgets, &row,
                 (Button){.label = "Home",
                          .command = command(chooser_go_home, chooser)});
    draw_at_left(widgets, &row,
                 (Button){.label = "Up",
                          .command = command(chooser_go_up, chooser),
                          .disabled = strcmp(chooser->folder, "/") == 0});
    draw_path(widgets->canvas, row, chooser->folder);
}

static void draw_list(Chooser *chooser, Widgets *widgets, Rect area) {
    Canvas *canvas = widgets->canvas;
    FileList *list = &chooser->list;
    canvas_fill(canvas, area, CARD_RADIUS, COLOUR_WINDOW);
    if (list->count == 0)
        canvas_text(
            canvas, area, ALIGN_CENTRE, regular_pen(SIZE_BODY, COLOUR_DIM),
            list->is_recent ? "Each game that you play is kept here."
                            : "No files of this kind are in this folder.");
    scroll_begin(widgets, &chooser->scroll, rect_inset(area, LIST_PADDING),
                 (double)list->count * FILE_ROW_HEIGHT);
    const RowRange range = scroll_rows(&chooser->scroll, FILE_ROW_HEIGHT);
    for (size_t i = range.first; i < range.end; i++) {
        const Rect rect = scroll_row(&chooser->scroll, FILE_ROW_HEIGHT, i);
        draw_control_state(canvas, rect, CONTROL_RADIUS,
                           widgets_add(widgets, rect,
                                       choice(chooser_pick_row, chooser, i),
                                       true));
        draw_file_row(canvas, rect, &list->rows[i], list->is_recent);
    }
    scroll_end(widgets);
}

static void draw_field(Chooser *chooser, Widgets *widgets, Rect row) {
    Canvas *canvas = widgets->canvas;
    const bool is_empty = chooser->field.text.length == 0;
    draw_button_at_right(
        widgets, &row,
        (Button){.label = VERBS[chooser->errand.kind],
                 .command = command(chooser_submit, chooser),
                 .style = BUTTON_MAIN,
                 .disabled = is_empty && !chooser->usual_path});
    canvas_fill(canvas, row, CONTROL_RADIUS, COLOUR_WINDOW);
    canvas_outline(canvas, row, CONTROL_RADIUS, 1, COLOUR_EDGE);
    cut_left(&row, GAP);
    line_editor_draw(&chooser->field, canvas, row,
                     regular_pen(SIZE_BODY, COLOUR_TEXT), true);
    cut_left(&row, LIST_PADDING);
    if (is_empty)
        canvas_text(canvas, row, ALIGN_LEFT, regular_pen(SIZE_BODY, COLOUR_DIM),
                    chooser->usual_path
                        ? path_name(chooser->usual_path)
                        : "Or type the path of a saved game or a rules file");
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    Chooser *chooser = (Chooser *)panel;
    if (chooser->moves_focus)
        widgets_focus(widgets, chooser->next_focus);
    chooser->moves_focus = false;
    if (is_obstructed(chooser)) {
        draw_obstacle(chooser, widgets, area);
        return;
    }
    draw_places(chooser, widgets, cut_top(&area, CONTROL_HEIGHT));
    cut_top(&area, GAP);
    const Rect field = cut_bottom(&area, CONTROL_HEIGHT);
    cut_bottom(&area, GAP);
    draw_list(chooser, widgets, area);
    draw_field(chooser, widgets, field);
}

static void paste(Chooser *chooser) {
    Text clipboard = {0};
    desk_paste(chooser->errand.desk, &clipboard);
    text_truncate(&clipboard, strcspn(text_string(&clipboard), "\r\n"));
    line_editor_insert(&chooser->field, text_string(&clipboard));
    text_free(&clipboard);
}

static bool take_input(Panel *panel, const Input *input) {
    Chooser *chooser = (Chooser *)panel;
    const int key = input->kind == INPUT_KEY ? input->key : 0;
    if (is_obstructed(chooser)) {
        if (key == KEY_ESCAPE)
            chooser_go_back(chooser);
        return key == KEY_ESCAPE;
    }
    /* The Space that pressed a button is not the start of a name. */
    if (input->kind == INPUT_TEXT && input->text[0] == ' ' &&
        chooser->field.cursor == 0)
        return true;
    if (key == KEY_ENTER) {
        chooser_submit(chooser);
    } else if (key == KEY_DOWN) {
        chooser->scroll.offset = 0;
        chooser_focus(chooser, choice(chooser_pick_row, chooser, 0));
    } else if (is_paste_key(input)) {
        paste(chooser);
    } else {
        return line_editor_input(&chooser->field, input);
    }
    return true;
}

static void destroy(Panel *panel) {
    Chooser *chooser = (Chooser *)panel;
    errand_free(&chooser->errand);
    file_list_free(&chooser->list);
    line_editor_free(&chooser->field);
    free(chooser->folder);
    free(chooser->usual_path);
    free(chooser);
}

Panel *files_panel_create(Desk *desk) {
    Chooser *chooser = allocate(1, sizeof *chooser);
    chooser->panel = (Panel){
        .width = WIDTH, .draw = draw, .input = take_input, .destroy = destroy};
    chooser->errand.desk = desk;
    chooser->folder = path_absolute(".");
    return &chooser->panel;
}

void files_panel_open(Panel *panel) {
    chooser_begin((Chooser *)panel, ERRAND_OPEN);
}

void files_panel_save(Panel *panel) {
    chooser_begin((Chooser *)panel, ERRAND_SAVE);
}

void files_panel_export(Panel *panel, const Position *position) {
    Chooser *chooser = (Chooser *)panel;
    chooser_begin(chooser, ERRAND_EXPORT);
    chooser->errand.rules = rules_share(referee_record()->game.grid);
    chooser->errand.position = *position;
}

void files_panel_drop(Panel *panel, const char *path) {
    files_panel_open(panel);
    chooser_choose((Chooser *)panel, path);
}
