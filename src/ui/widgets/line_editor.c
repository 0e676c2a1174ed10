#include "ui/widgets/line_editor.h"

#include "base/unicode.h"
#include "ui/theme.h"

#include <math.h>
#include <string.h>

static const float CURSOR_WIDTH = 1.5F;

static void replace(LineEditor *editor, size_t start, size_t end,
                    const char *with) {
    const char *old = text_string(&editor->text);
    Text line = {0};
    text_add_bytes(&line, old, start);
    text_add(&line, with);
    editor->cursor = line.length;
    text_add(&line, old + end);
    text_free(&editor->text);
    editor->text = line;
}

void line_editor_set(LineEditor *editor, const char *text) {
    LineEditor fresh = {0};
    line_editor_insert(&fresh, text);
    line_editor_free(editor);
    *editor = fresh;
}

void line_editor_insert(LineEditor *editor, const char *text) {
    const size_t room = MAX_LINE_BYTES - editor->text.length;
    Text printable = {0};
    text_add_one_line(&printable, text);
    if (printable.length > room)
        text_truncate(&printable, utf8_previous(printable.chars, room + 1));
    replace(editor, editor->cursor, editor->cursor, text_string(&printable));
    text_free(&printable);
}

static size_t character_after(const char *line, size_t offset) {
    const char *cursor = line + offset;
    utf8_next(&cursor);
    return (size_t)(cursor - line);
}

static const char WORD_ENDS[] = " /";

static size_t step_left(const LineEditor *editor, bool by_word) {
    const char *line = text_string(&editor->text);
    size_t offset = editor->cursor;
    if (!by_word)
        return utf8_previous(line, offset);
    while (offset > 0 && strchr(WORD_ENDS, line[offset - 1]))
        offset--;
    while (offset > 0 && !strchr(WORD_ENDS, line[offset - 1]))
        offset--;
    return offset;
}

static size_t step_right(const LineEditor *editor, bool by_word) {
    const char *line = text_string(&editor->text);
    if (!by_word)
        return character_after(line, editor->cursor);
    const size_t word =
        editor->cursor + strspn(line + editor->cursor, WORD_ENDS);
    return word + strcspn(line + word, WORD_ENDS);
}

/* Besides a desktop's usual keys there are a shell's: Control A, E, K, U, W. */
static bool is_key(const Input *input, int key, int letter) {
    return input->key == key || (input->control && input->key == letter);
}

static bool move_cursor(LineEditor *editor, const Input *input) {
    if (input->key == KEY_LEFT)
        editor->cursor = step_left(editor, input->control);
    else if (input->key == KEY_RIGHT)
        editor->cursor = step_right(editor, input->control);
    else if (is_key(input, KEY_HOME, 'a'))
        editor->cursor = 0;
    else if (is_key(input, KEY_END, 'e'))
        editor->cursor = editor->text.length;
    else
        return false;
    return true;
}

static bool erase(LineEditor *editor, const Input *input) {
    size_t start = editor->cursor, end = editor->cursor;
    if (is_key(input, KEY_BACKSPACE, 'w'))
        start = step_left(editor, input->control);
    else if (input->key == KEY_DELETE)
        end = step_right(editor, input->control);
    else if (input->control && input->key == 'u')
        start = 0;
    else if (input->control && input->key == 'k')
        end = editor->text.length;
    else
        return false;
    replace(editor, start, end, "");
    return true;
}

bool line_editor_input(LineEditor *editor, const Input *input) {
    if (input->kind == INPUT_TEXT) {
        line_editor_insert(editor, input->text);
        return true;
    }
    return input->kind == INPUT_KEY &&
           (move_cursor(editor, input) || erase(editor, input));
}

bool is_paste_key(const Input *input) {
    return input->kind == INPUT_KEY &&
           ((input->control && input->key == 'v') ||
            (input->shift && input->key == KEY_INSERT));
}

static float width_to_cursor(const LineEditor *editor, const Canvas *canvas,
                             Pen pen, size_t first) {
    Text part = {0};
    text_add_bytes(&part, text_string(&editor->text) + first,
                   editor->cursor - first);
    const float width = canvas_text_width(canvas, pen, text_string(&part));
    text_free(&part);
    return width;
}

/* Returns the earliest byte from which the cursor is within `room`. */
static size_t first_in_view(const LineEditor *editor, const Canvas *canvas,
                            Pen pen, float room) {
    if (width_to_cursor(editor, canvas, pen, 0) <= room)
        return 0;
    size_t first = editor->cursor;
    while (first > 0 && width_to_cursor(editor, canvas, pen, first) < room)
        first = utf8_previous(text_string(&editor->text), first);
    return first;
}

void line_editor_draw(const LineEditor *editor, Canvas *canvas, Rect box,
                      Pen pen, bool has_cursor) {
    const size_t first =
        first_in_view(editor, canvas, pen, box.width - 3 * pen.size);
    canvas_text(canvas, box, ALIGN_LEFT, pen,
                text_string(&editor->text) + first);
    const Point middle = {box.x + width_to_cursor(editor, canvas, pen, first) +
                              CURSOR_WIDTH / 2,
                          rect_centre(box).y};
    if (has_cursor)
        canvas_cursor(canvas,
                      rect_around(middle, CURSOR_WIDTH, pen_line_height(pen)),
                      pen.colour);
}

void draw_composition(Canvas *canvas, const char *text) {
    const Pen pen = regular_pen(SIZE_BODY, COLOUR_TEXT);
    const Rect window = canvas_bounds(canvas);
    Rect box = canvas->cursor;
    if (!*text || box.height <= 0)
        return;
    box.width = fminf(window.width, canvas_text_width(canvas, pen, text) + GAP);
    box.x = fminf(box.x, window.width - box.width);
    canvas_fill(canvas, box, 0, COLOUR_CONTROL);
    canvas_text(canvas, box, ALIGN_CENTRE, pen, text);
    canvas_fill(canvas, cut_bottom(&box, 1), 0, pen.colour);
}

void line_editor_free(LineEditor *editor) {
    text_free(&editor->text);
    *editor = (LineEditor){0};
}
