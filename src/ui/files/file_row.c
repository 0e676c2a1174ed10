#include "ui/files/file_row.h"

#include "base/paths.h"
#include "base/words.h"
#include "ui/board/board.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <time.h>

enum { PADDING = 5, FACTS_WIDTH = 150 };

static void draw_scores(Canvas *canvas, Rect room, const PigState *state) {
    canvas_picture(canvas, "felt", room, 1);
    room = rect_inset(room, PADDING);
    const float height = room.height / SIDE_COUNT;
    for (Side side = BLUE; side <= RED; side++)
        draw_textf(canvas, cut_top(&room, height), ALIGN_CENTRE,
                   bold_pen(SIZE_SMALL, COLOUR_TEXT), "%d",
                   state->scores[side]);
}

static void draw_emblem(Canvas *canvas, Rect room, const FileRow *row) {
    const Preview *preview = &row->preview;
    if (!preview->has_state)
        canvas_picture(canvas, row->is_folder ? "folder" : "page", room, 1);
    else if (preview->kind == GAME_PIG)
        draw_scores(canvas, room, &preview->state.pig);
    else
        draw_thumbnail(canvas, room, &preview->state.grid);
}

static void draw_date(Canvas *canvas, Rect box, double seconds) {
    const time_t moment = (time_t)seconds;
    struct tm parts;
    char date[64];
    if (localtime_r(&moment, &parts) &&
        strftime(date, sizeof date, "%d %b %Y, %H:%M", &parts))
        canvas_text(canvas, box, ALIGN_RIGHT,
                    regular_pen(SIZE_SMALL, COLOUR_DIM), date);
}

static void add_detail(const FileRow *row, bool is_autosave, Text *out) {
    const Preview *preview = &row->preview;
    if (preview->has_state && !is_autosave)
        text_addf(out, "%s · ", text_string(&preview->title));
    text_add(out, text_string(&preview->players));
    if (out->length == 0)
        text_add(out, has_suffix(row->path, ".rules") ? "Rules"
                      : has_suffix(row->path, ".png") ? "Picture"
                                                      : "Saved game");
}

void draw_file_row(Canvas *canvas, Rect rect, FileRow *row, bool is_autosave) {
    const Preview *preview = file_row_preview(row);
    const char *name = is_autosave && preview->has_state
                           ? text_string(&preview->title)
                           : path_name(row->path);
    const Pen pen = bold_pen(SIZE_BODY, COLOUR_TEXT);
    rect = rect_inset(rect, PADDING);
    draw_emblem(canvas, cut_left(&rect, rect.height), row);
    cut_left(&rect, MARGIN);
    cut_right(&rect, PADDING);
    if (row->is_folder) {
        canvas_text(canvas, rect, ALIGN_LEFT, pen, name);
        return;
    }
    rect = rect_around(rect_centre(rect), rect.width, 2 * LINE_HEIGHT);
    Rect upper = cut_top(&rect, LINE_HEIGHT);
    canvas_text(canvas, cut_right(&upper, FACTS_WIDTH), ALIGN_RIGHT,
                regular_pen(SIZE_BODY, COLOUR_TEXT),
                text_string(&preview->result));
    canvas_text(canvas, upper, ALIGN_LEFT, pen, name);
    draw_date(canvas, cut_right(&rect, FACTS_WIDTH), row->modified);
    Text detail = {0};
    add_detail(row, is_autosave, &detail);
    canvas_text(canvas, rect, ALIGN_LEFT, regular_pen(SIZE_SMALL, COLOUR_DIM),
                text_string(&detail));
    text_free(&detail);
}
