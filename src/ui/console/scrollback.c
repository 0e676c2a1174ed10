#include "ui/console/scrollback.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "referee/game.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BAR_WIDTH = 4, LEAST_BAR_HEIGHT = 16 };

static const float SELECTION_WASH = 0.35F;
static const double DRAG_SCROLL_SECONDS = 0.05;

Pen console_pen(Colour colour) {
    return (Pen){FACE_MONO, CONSOLE_TEXT_SIZE, colour};
}

/* Measured over several cells, since widths come in whole pixels. */
static float cell_width(const Canvas *canvas) {
    static const char SAMPLE[] = "0000000000";
    return canvas_text_width(canvas, console_pen(COLOUR_TEXT), SAMPLE) /
           (float)strlen(SAMPLE);
}

Point console_picture_size(const Canvas *canvas, const char *picture) {
    float columns = 0, widest = 0, rows = 0;
    for (uint32_t character; (character = utf8_next(&picture));) {
        columns = character == '\n' ? 0 : columns + 1;
        rows += character == '\n' || !*picture ? 1.0F : 0.0F;
        widest = fmaxf(widest, columns);
    }
    return (Point){widest * cell_width(canvas), rows * CONSOLE_ROW_HEIGHT};
}

static bool starts_with(const char *text, const char *glyph) {
    return strncmp(text, glyph, strlen(glyph)) == 0;
}

static Colour colour_of(const char *word) {
    if (starts_with(word, BLUE_GLYPH))
        return COLOUR_BLUE;
    if (starts_with(word, RED_GLYPH))
        return COLOUR_RED;
    const bool is_bare = starts_with(word, EMPTY_GLYPH);
    return is_bare || starts_with(word, WALL_GLYPH) ? COLOUR_DIM : COLOUR_TEXT;
}

void draw_console_picture(Canvas *canvas, Point corner, float scale,
                          const char *picture) {
    const float cell = cell_width(canvas) * scale;
    Rect box = {corner.x, corner.y, canvas_bounds(canvas).width,
                CONSOLE_ROW_HEIGHT * scale};
    Text word = {0};
    while (*picture) {
        text_truncate(&word, 0);
        text_add_bytes(&word, picture, strcspn(picture, " \n"));
        Pen pen = console_pen(colour_of(picture));
        pen.size *= scale;
        canvas_text(canvas, box, ALIGN_LEFT, pen, text_string(&word));
        box.x += cell * (float)(utf8_length(text_string(&word)) + 1);
        picture += word.length;
        if (*picture == '\n') {
            box.x = corner.x;
            box.y += box.height;
        }
        picture += *picture != '\0';
    }
    text_free(&word);
}

int place_order(TextPlace one, TextPlace other) {
    if (one.line != other.line)
        return one.line < other.line ? -1 : 1;
    return (one.offset > other.offset) - (one.offset < other.offset);
}

static void follow_dropped_line(TextPlace *place) {
    *place = place->line > 0 ? (TextPlace){place->line - 1, place->offset}
                             : (TextPlace){0};
}

static void add_line(Scrollback *scrollback, ScrollbackLine line) {
    if (scrollback->count == MAX_SCROLLBACK) {
        free(scrollback->lines[0].text);
        memmove(scrollback->lines, scrollback->lines + 1,
                --scrollback->count * sizeof line);
        follow_dropped_line(&scrollback->selection.anchor);
        follow_dropped_line(&scrollback->selection.end);
        follow_dropped_line(&scrollback->selection.pressed);
    }
    scrollback->lines[scrollback->count++] = line;
}

size_t scrollback_add(Scrollback *scrollback, const char *text, Tone tone) {
    size_t added = 0;
    for (; *text; added++) {
        Text line = {0};
        text_add_bytes(&line, text, strcspn(text, "\n"));
        text += line.length + (text[line.length] == '\n');
        add_line(scrollback, (ScrollbackLine){text_take(&line), tone, 0});
    }
    return added;
}

size_t scrollback_shown(const Scrollback *scrollback) {
    const size_t count = scrollback->count;
    return scrollback->held < count ? count - scrollback->held : 0;
}

/* Later rows are indented, so that it is clear where each message starts. */
static float indent_of(size_t row) {
    return row > 0 ? CONSOLE_TEXT_SIZE : 0;
}

static bool next_row(const Canvas *canvas, float width, size_t index,
                     const char **rest, Text *row) {
    return canvas_next_row(canvas, width - indent_of(index),
                           console_pen(COLOUR_TEXT), rest, row);
}

static float count_rows(const ScrollbackLine *line, const Canvas *canvas,
                        float width) {
    if (line->tone == TONE_BOARD || !*line->text)
        return 1;
    const char *rest = line->text;
    Text row = {0};
    size_t count = 0;
    while (next_row(canvas, width, count, &rest, &row))
        count++;
    text_free(&row);
    return (float)count;
}

/* Returns the rows of all the lines. New ones push the end away from a reader
 * who has scrolled back, and leave the view where it is. */
static float wrap_lines(Scrollback *scrollback, const Canvas *canvas,
                        float width) {
    const float columns =
        width / canvas_text_width(canvas, console_pen(COLOUR_TEXT), "0");
    const bool is_resized = columns != scrollback->columns;
    scrollback->columns = columns;
    float rows = 0;
    for (size_t i = 0; i < scrollback_shown(scrollback); i++) {
        ScrollbackLine *line = &scrollback->lines[i];
        const bool is_new = line->rows == 0;
        if (is_new || is_resized)
            line->rows = count_rows(line, canvas, width);
        if (is_new && scrollback->scrolled >= 1)
            scrollback->scrolled += line->rows;
        rows += line->rows;
    }
    return rows;
}

static Colour tone_colour(Tone tone, Side side) {
    const Colour colours[] = {
        [TONE_PLAIN] = COLOUR_TEXT,   [TONE_PROMPT] = side_colour(side),
        [TONE_REFUSAL] = COLOUR_GOLD, [TONE_NEWS] = COLOUR_GREEN,
        [TONE_ASIDE] = COLOUR_DIM,    [TONE_BOARD] = COLOUR_TEXT};
    return colours[tone];
}

/* Part of a line, as it lies in the window. */
typedef struct {
    TextPlace start;
    const char *text;
    size_t length;
    Rect box;
} Row;

/* The rows in view. */
typedef struct {
    Row *rows;
    size_t count, capacity;
} Sheet;

static void lay_out_line(const Scrollback *scrollback, const Canvas *canvas,
                         size_t index, Rect strip, Sheet *sheet) {
    const ScrollbackLine *line = &scrollback->lines[index];
    const char *rest = line->text;
    Text words = {0};
    for (size_t i = 0; i < (size_t)line->rows; i++) {
        Row row = {
            {index, (size_t)(rest - line->text)}, rest, strlen(rest), strip};
        cut_left(&row.box, indent_of(i));
        if (line->rows > 1 && next_row(canvas, strip.width, i, &rest, &words))
            row.length = words.length;
        sheet->rows = reserve(sheet->rows, &sheet->capacity, sheet->count + 1,
                              sizeof row);
        sheet->rows[sheet->count++] = row;
        strip.y += strip.height;
    }
    text_free(&words);
}

static Sheet lay_out(const Scrollback *scrollback, const Canvas *canvas,
                     Rect area, float hidden_above) {
    Sheet sheet = {0};
    float row = -hidden_above;
    for (size_t i = 0;
         i < scrollback_shown(scrollback) && row < scrollback->page_rows; i++) {
        if (row + scrollback->lines[i].rows > 0)
            lay_out_line(scrollback, canvas, i,
                         (Rect){area.x, area.y + row * CONSOLE_ROW_HEIGHT,
                                area.width, CONSOLE_ROW_HEIGHT},
                         &sheet);
        row += scrollback->lines[i].rows;
    }
    return sheet;
}

/* Returns where the first `length` bytes of a row end. */
static float x_after(const Canvas *canvas, const Row *row, size_t length) {
    Text part = {0};
    text_add_bytes(&part, row->text, length);
    const float width =
        canvas_text_width(canvas, console_pen(COLOUR_TEXT), text_string(&part));
    text_free(&part);
    return row->box.x + width;
}

static TextPlace place_at(const Canvas *canvas, const Sheet *sheet,
                          Point point) {
    const Row *row = sheet->rows;
    while (row + 1 < sheet->rows + sheet->count && point.y >= row[1].box.y)
        row++;
    const bool is_below = point.y >= row->box.y + row->box.height;
    size_t length = row->length;
    while (length > 0 && !is_below &&
           x_after(canvas, row, length) - cell_width(canvas) / 2 > point.x)
        length = utf8_previous(row->text, length);
    return (TextPlace){row->start.line, row->start.offset + length};
}

/* Moves `place` out to the edge of its word or line, for so many clicks. */
static TextPlace widened(const Scrollback *scrollback, TextPlace place,
                         bool is_forward) {
    const unsigned clicks = scrollback->selection.clicks;
    const char *text = scrollback->lines[place.line].text;
    const char *stops = clicks == CLICKS_FOR_LINE ? "" : " ,;()'";
    if (clicks < CLICKS_FOR_WORD)
        return place;
    while (!is_forward && place.offset > 0 &&
           !strchr(stops, text[place.offset - 1]))
        place.offset--;
    if (is_forward)
        place.offset += strcspn(text + place.offset, stops);
    if (is_forward && *stops && place.offset > 0 &&
        strchr(".:", text[place.offset - 1]))
        place.offset--;
    return place;
}

static void follow_pointer(Scrollback *scrollback, const Canvas *canvas,
                           const Sheet *sheet) {
    Selection *selection = &scrollback->selection;
    if (!selection->has_moved || sheet->count == 0)
        return;
    if (selection->has_pressed)
        selection->pressed = place_at(canvas, sheet, selection->press);
    const TextPlace place = place_at(canvas, sheet, selection->pointer);
    const bool is_forward = place_order(selection->pressed, place) <= 0;
    selection->anchor = widened(scrollback, selection->pressed, !is_forward);
    selection->end = widened(scrollback, place, is_forward);
    selection->has_pressed = selection->has_moved = false;
}

/* Returns how many bytes of the row come before `place`. */
static size_t bytes_before(const Row *row, TextPlace place) {
    if (place_order(place, row->start) <= 0)
        return 0;
    const size_t offset = place.offset - row->start.offset;
    return place.line == row->start.line && offset < row->length ? offset
                                                                 : row->length;
}

static void draw_row(const Scrollback *scrollback, Canvas *canvas,
                     const Row *row) {
    const Tone tone = scrollback->lines[row->start.line].tone;
    const size_t anchor = bytes_before(row, scrollback->selection.anchor);
    const size_t end = bytes_before(row, scrollback->selection.end);
    if (anchor != end) {
        const float one = x_after(canvas, row, anchor);
        const float other = x_after(canvas, row, end);
        canvas_fill(canvas,
                    (Rect){fminf(one, other), row->box.y, fabsf(one - other),
                           row->box.height},
                    0, faded(COLOUR_BLUE, SELECTION_WASH));
    }
    Text words = {0};
    text_add_bytes(&words, row->text, row->length);
    if (tone == TONE_BOARD)
        draw_console_picture(canvas, (Point){row->box.x, row->box.y}, 1,
                             text_string(&words));
    else
        canvas_text(canvas, row->box, ALIGN_LEFT,
                    console_pen(tone_colour(tone, scrollback->side)),
                    text_string(&words));
    text_free(&words);
}

/* A drag past the top or bottom scrolls on, and the keyboard is followed. */
static void scroll_to_selection(Scrollback *scrollback, Canvas *canvas,
                                Rect area) {
    Selection *selection = &scrollback->selection;
    const float y = selection->pointer.y;
    if (selection->is_dragging && rect_contains(area, selection->press) &&
        (y < area.y || y > area.y + area.height)) {
        scrollback->scrolled += y < area.y ? 1 : -1;
        selection->has_moved = true;
        canvas_redraw_at(canvas, canvas_now(canvas) + DRAG_SCROLL_SECONDS);
    }
    if (!selection->seeks_view)
        return;
    selection->seeks_view = false;
    const size_t line = selection->end.line;
    float below = 0;
    for (size_t i = line + 1; i < scrollback_shown(scrollback); i++)
        below += scrollback->lines[i].rows;
    scrollback->scrolled =
        fmaxf(fminf(scrollback->scrolled, below),
              below + scrollback->lines[line].rows - scrollback->page_rows);
}

static void draw_bar(Canvas *canvas, Rect track, float hidden_above,
                     float page_rows, float rows) {
    const float height =
        fmaxf(LEAST_BAR_HEIGHT, track.height * page_rows / rows);
    track.y += (track.height - height) * hidden_above / (rows - page_rows);
    track.height = height;
    canvas_fill(canvas, track, BAR_WIDTH / 2.0F, COLOUR_EDGE);
}

void scrollback_draw(Scrollback *scrollback, Canvas *canvas, Rect area) {
    const float page_rows = fmaxf(1, floorf(area.height / CONSOLE_ROW_HEIGHT));
    area.height = fminf(area.height, page_rows * CONSOLE_ROW_HEIGHT);
    const Rect track = {area.x + area.width + BAR_WIDTH, area.y, BAR_WIDTH,
                        area.height};
    const float rows = wrap_lines(scrollback, canvas, area.width);
    const float spare = fmaxf(0, rows - page_rows);
    scrollback->page_rows = page_rows;
    scroll_to_selection(scrollback, canvas, area);
    scrollback->scrolled = clamped(scrollback->scrolled, 0, spare);
    const float hidden_above = spare - floorf(scrollback->scrolled);
    if (spare > 0)
        draw_bar(canvas, track, hidden_above, page_rows, rows);
    canvas_clip(canvas, area);
    const Sheet sheet = lay_out(scrollback, canvas, area, hidden_above);
    follow_pointer(scrollback, canvas, &sheet);
    for (size_t i = 0; i < sheet.count; i++)
        draw_row(scrollback, canvas, &sheet.rows[i]);
    free(sheet.rows);
    canvas_unclip(canvas);
}

void scrollback_free(Scrollback *scrollback) {
    for (size_t i = 0; i < scrollback->count; i++)
        free(scrollback->lines[i].text);
    scrollback->count = 0;
}
