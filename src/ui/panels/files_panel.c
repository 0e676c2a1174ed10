#include "ui/panels/files_panel.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "referee/referee.h"
#include "ui/panels/file_list.h"
#include "ui/panels/file_request.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/line_editor.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIST_HEIGHT = 580,
    OBSTACLE_HEIGHT = 290,
    WIDTH = 680,
    LIST_PADDING = 4
};

typedef struct {
    Panel panel;
    FileRequest request;
    char *folder; /* that is listed */
    FileList list;
    Scroll obstacle_scroll;
    LineEditor field;
    char *usual_path;   /* what an empty field stands for, or NULL */
    Command next_focus; /* to be given the keyboard in the next frame */
    bool moves_focus;
} FilesPanel;

static const char *const TITLES[] = {[TO_OPEN] = "Open a file",
                                     [TO_SAVE] = "Save this game",
                                     [TO_EXPORT] = "Export a diagram"};

static const Command THE_FIELD;

static void give_focus(FilesPanel *files, Command control) {
    files->next_focus = control;
    files->moves_focus = true;
}

static void go_back(void *context) {
    FilesPanel *files = context;
    file_request_dismiss(&files->request);
    files->panel.height = LIST_HEIGHT;
    give_focus(files, THE_FIELD);
}

static void confirm(void *context);

/* Enter must never replace a file, so the keyboard starts on the way back. */
static void show_obstacle(FilesPanel *files) {
    const FileRequest *request = &files->request;
    const bool is_harmless = request->offer && request->purpose == TO_OPEN;
    files->obstacle_scroll.offset = 0;
    files->panel.height = OBSTACLE_HEIGHT;
    give_focus(files, command(is_harmless ? confirm : go_back, files));
}

static void conclude(FilesPanel *files, bool is_done) {
    files->panel.open = !is_done;
    if (!is_done)
        show_obstacle(files);
}

static void enter_folder(FilesPanel *files, const char *path) {
    FileRequest *request = &files->request;
    char *folder = path_absolute(path);
    if (!file_list_folder(&files->list, folder,
                          file_request_extensions(request),
                          &request->obstacle)) {
        free(folder);
        show_obstacle(files);
        return;
    }
    free(files->folder);
    free(files->usual_path);
    files->folder = folder;
    files->usual_path = request->purpose == TO_OPEN
                            ? NULL
                            : file_request_usual_path(request, folder);
    files->panel.scroll.offset = 0;
}

static bool is_folder(const char *path) {
    return path_facts(path).type == PATH_FOLDER;
}

static void go_home(void *context) {
    enter_folder(context, "~/");
}

static void show_folder(FilesPanel *files) {
    if (is_folder(files->folder))
        enter_folder(files, files->folder);
    else
        go_home(files);
}

static void begin(FilesPanel *files, FilePurpose purpose) {
    file_request_free(&files->request);
    file_list_free(&files->list);
    line_editor_free(&files->field);
    free(files->usual_path);
    files->usual_path = NULL;
    files->request.purpose = purpose;
    files->panel.open = true;
    files->panel.title = TITLES[purpose];
    go_back(files);
    show_folder(files);
}

static void choose(FilesPanel *files, const char *path) {
    if (is_folder(path) || has_suffix(path, "/")) {
        line_editor_free(&files->field);
        enter_folder(files, path);
    } else {
        conclude(files, file_request_try(&files->request, path));
    }
}

static void go_up(void *context) {
    const FilesPanel *files = context;
    char *parent = path_folder(files->folder);
    enter_folder(context, parent);
    free(parent);
}

static void pick_row(void *context, size_t index) {
    FilesPanel *files = context;
    if (index >= files->list.count)
        return;
    const FileRow *row = &files->list.rows[index];
    give_focus(files, THE_FIELD);
    if (row->is_folder)
        enter_folder(files, row->path);
    else if (files->request.purpose == TO_OPEN)
        choose(files, row->path);
    else
        line_editor_set(&files->field, path_name(row->path));
}

static char *typed_path(const FilesPanel *files) {
    char *typed = path_as_typed(text_string(&files->field.text));
    char *path = NULL;
    if (*typed)
        path = path_join(files->folder, typed);
    else if (files->usual_path)
        path = copy_string(files->usual_path);
    free(typed);
    return path;
}

static void submit(void *context) {
    char *path = typed_path(context);
    if (path)
        choose(context, path);
    free(path);
}

static void confirm(void *context) {
    FilesPanel *files = context;
    if (files->request.offer)
        conclude(files, file_request_confirm(&files->request));
}

static const char *const VERBS[] = {
    [TO_OPEN] = "Open", [TO_SAVE] = "Save", [TO_EXPORT] = "Export"};

static bool is_obstructed(const FilesPanel *files) {
    return files->request.obstacle.length > 0;
}

static void draw_obstacle(FilesPanel *files, Widgets *widgets, Rect area) {
    const FileRequest *request = &files->request;
    Rect row = cut_bottom(&area, CONTROL_HEIGHT);
    cut_bottom(&area, MARGIN);
    scroll_paragraph(widgets, &files->obstacle_scroll, area,
                     regular_pen(SIZE_BODY, COLOUR_TEXT),
                     text_string(&request->obstacle));
    if (request->offer)
        draw_button_at_right(widgets, &row,
                             (Button){request->offer, command(confirm, files),
                                      .style = BUTTON_MAIN});
    draw_button_at_right(widgets, &row,
                         (Button){"Back", .command = command(go_back, files)});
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

static void draw_places(FilesPanel *files, Widgets *widgets, Rect row) {
    draw_button_at_left(widgets, &row,
                        (Button){"Home", .command = command(go_home, files)});
    draw_button_at_left(widgets, &row,
                        (Button){"Up", command(go_up, files),
                                 .disabled = strcmp(files->folder, "/") == 0});
    draw_path(widgets->canvas, row, files->folder);
}

static void draw_list(FilesPanel *files, Widgets *widgets, Rect area) {
    Canvas *canvas = widgets->canvas;
    FileList *list = &files->list;
    canvas_fill(canvas, area, CARD_RADIUS, COLOUR_WINDOW);
    if (list->count == 0)
        canvas_text(canvas, area, ALIGN_CENTRE,
                    regular_pen(SIZE_BODY, COLOUR_DIM),
                    "No files of this kind are in this folder.");
    scroll_begin(widgets, &files->panel.scroll, rect_inset(area, LIST_PADDING),
                 (double)list->count * FILE_ROW_HEIGHT);
    const RowRange range = scroll_rows(&files->panel.scroll, FILE_ROW_HEIGHT);
    for (size_t i = range.first; i < range.end; i++) {
        const Rect rect = scroll_row(&files->panel.scroll, FILE_ROW_HEIGHT, i);
        draw_control_state(
            canvas, rect, CONTROL_RADIUS,
            widgets_add(widgets, rect, choice(pick_row, files, i), true));
        draw_file_row(canvas, rect, &list->rows[i]);
    }
    scroll_end(widgets);
}

static void draw_field(FilesPanel *files, Widgets *widgets, Rect row) {
    Canvas *canvas = widgets->canvas;
    const bool is_empty = files->field.text.length == 0;
    draw_button_at_right(widgets, &row,
                         (Button){.label = VERBS[files->request.purpose],
                                  .command = command(submit, files),
                                  .style = BUTTON_MAIN,
                                  .disabled = is_empty && !files->usual_path});
    canvas_fill(canvas, row, CONTROL_RADIUS, COLOUR_WINDOW);
    canvas_outline(canvas, row, CONTROL_RADIUS, 1, COLOUR_EDGE);
    cut_left(&row, GAP);
    line_editor_draw(&files->field, canvas, row,
                     regular_pen(SIZE_BODY, COLOUR_TEXT), true);
    cut_left(&row, LIST_PADDING);
    if (is_empty)
        canvas_text(canvas, row, ALIGN_LEFT, regular_pen(SIZE_BODY, COLOUR_DIM),
                    files->usual_path
                        ? path_name(files->usual_path)
                        : "Or type the path of a saved game or a rules file");
}

static void draw(Panel *panel, Widgets *widgets, Rect area) {
    FilesPanel *files = (FilesPanel *)panel;
    if (files->moves_focus)
        widgets_focus(widgets, files->next_focus);
    files->moves_focus = false;
    if (is_obstructed(files)) {
        draw_obstacle(files, widgets, area);
        return;
    }
    draw_places(files, widgets, cut_top(&area, CONTROL_HEIGHT));
    cut_top(&area, GAP);
    const Rect field = cut_bottom(&area, CONTROL_HEIGHT);
    cut_bottom(&area, GAP);
    draw_list(files, widgets, area);
    draw_field(files, widgets, field);
}

static void paste(FilesPanel *files) {
    Text clipboard = {0};
    desk_paste(files->request.desk, &clipboard);
    text_truncate(&clipboard, strcspn(text_string(&clipboard), "\r\n"));
    line_editor_insert(&files->field, text_string(&clipboard));
    text_free(&clipboard);
}

static bool take_input(Panel *panel, const Input *input) {
    FilesPanel *files = (FilesPanel *)panel;
    const int key = input->kind == INPUT_KEY ? input->key : 0;
    if (is_obstructed(files)) {
        if (key == KEY_ESCAPE)
            go_back(files);
        return key == KEY_ESCAPE;
    }
    /* The Space that pressed a button is not the start of a name. */
    if (input->kind == INPUT_TEXT && input->text[0] == ' ' &&
        files->field.cursor == 0)
        return true;
    if (key == KEY_ENTER) {
        submit(files);
    } else if (key == KEY_DOWN) {
        files->panel.scroll.offset = 0;
        give_focus(files, choice(pick_row, files, 0));
    } else if (is_paste_key(input)) {
        paste(files);
    } else {
        return line_editor_input(&files->field, input);
    }
    return true;
}

static void release(Panel *panel) {
    FilesPanel *files = (FilesPanel *)panel;
    file_request_free(&files->request);
    file_list_free(&files->list);
    line_editor_free(&files->field);
    free(files->folder);
    free(files->usual_path);
}

Panel *files_panel_create(Desk *desk) {
    FilesPanel *files =
        panel_create(sizeof *files, (Panel){.width = WIDTH,
                                            .draw = draw,
                                            .input = take_input,
                                            .release = release});
    files->request.desk = desk;
    files->folder = path_absolute(".");
    return &files->panel;
}

void files_panel_open(Panel *panel) {
    begin((FilesPanel *)panel, TO_OPEN);
}

void files_panel_save(Panel *panel) {
    FilesPanel *files = (FilesPanel *)panel;
    if (referee_file()) {
        free(files->folder);
        files->folder = path_folder(referee_file());
    }
    begin(files, TO_SAVE);
}

void files_panel_export(Panel *panel, const Position *position) {
    FilesPanel *files = (FilesPanel *)panel;
    begin(files, TO_EXPORT);
    files->request.rules = rules_share(referee_record()->game.grid);
    files->request.position = *position;
}

void files_panel_drop(Panel *panel, const char *path) {
    files_panel_open(panel);
    choose((FilesPanel *)panel, path);
}

void files_panel_take_record(Panel *panel, const char *text) {
    FilesPanel *files = (FilesPanel *)panel;
    files_panel_open(panel);
    conclude(files, file_request_try_text(&files->request, text));
}
