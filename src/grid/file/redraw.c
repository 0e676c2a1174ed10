#include "grid/file/redraw.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/board_rows.h"
#include "grid/file/spelling.h"

#include <stdlib.h>
#include <string.h>

enum { LETTERS = -1 }; /* in place of a row */

/* One line of the picture, less its indentation and comment. */
typedef struct {
    char *text;
    size_t line;
    BoardLine parts;
} Drawn;

typedef struct {
    const RuleSpec *spec;
    Drawn *lines;
    size_t count, capacity;
    const Drawn *model; /* a row that shows its squares, or else the letters */
} Drawing;

/* Typographic spaces and dots are made plain, if the line is ever changed. */
static char *content_of(const char *raw) {
    const Stretch said = find_content(raw, 0, true);
    Text exact = {0}, plain = {0};
    text_add_bytes(&exact, raw + said.start, said.end - said.start);
    if (utf8_length(text_string(&exact)) == exact.length)
        return text_take(&exact);
    text_add_plain(&plain, text_string(&exact));
    text_free(&exact);
    return text_take(&plain);
}

static void read_drawing(const Manuscript *file, Block block,
                         Drawing *drawing) {
    for (size_t at = block.first, rows = 0; at < block.end; at++) {
        if (!manuscript_line(file, at, LINE_OTHER))
            continue;
        char *text = content_of(file->lines[at].text);
        BoardLine parts = board_line_parts(text);
        rows += !parts.is_letters;
        parts.number = parts.number ? parts.number : rows;
        drawing->lines = reserve(drawing->lines, &drawing->capacity,
                                 drawing->count + 1, sizeof(Drawn));
        drawing->lines[drawing->count++] = (Drawn){text, at, parts};
    }
    for (size_t i = 0; i < drawing->count; i++)
        if (drawing->lines[i].parts.count > 1 &&
            (!drawing->model || drawing->model->parts.is_letters))
            drawing->model = &drawing->lines[i];
}

static void cell_for(const RuleSpec *spec, int column, int row, char cell[3]) {
    const Position board = full_board(&spec->board);
    cell[0] = (char)('A' + column);
    cell[1] = cell[2] = '\0';
    if (row == LETTERS)
        return;
    cell[0] = position_symbol(&board, square_at(column, row));
    cell[1] = spec->kinds[position_kind(&board, square_at(column, row))].letter;
}

/* Appends what the line has between squares, after one of `width` letters.
 * Spaces keep the columns straight. */
static void add_gap(const Drawn *like, size_t width, Text *out) {
    const Stretch *cells = like->parts.cells;
    const size_t length = cells[1].start - cells[0].end;
    size_t pitch = cells[1].start - cells[0].start;
    for (size_t i = 2; i < like->parts.count; i++)
        if (cells[i].start - cells[i - 1].start < pitch)
            pitch = cells[i].start - cells[i - 1].start;
    if (length > 0 && strspn(like->text + cells[0].end, " ") == length)
        text_addf(out, "%*s", pitch > width ? (int)(pitch - width) : 1, "");
    else
        text_add_bytes(out, like->text + cells[0].end, length);
}

/* Appends the squares of `row`, laid out as in `like`. Returns whether they
 * differ from its own. */
static bool add_cells(const RuleSpec *spec, int row, const Drawn *like,
                      Text *out) {
    const BoardLine *old = &like->parts;
    bool differs = old->count != spec->board.columns;
    for (size_t x = 0; x < spec->board.columns; x++) {
        char cell[3];
        cell_for(spec, (int)x, row, cell);
        const Stretch was = x < old->count ? old->cells[x] : (Stretch){0};
        const size_t width = strlen(cell);
        const bool fits = was.end - was.start == width;
        const bool is_same = fits && after_prefix(like->text + was.start, cell);
        differs |= !is_same;
        text_add_bytes(out, is_same ? like->text + was.start : cell, width);
        if (x + 1 == spec->board.columns)
            break;
        if (fits && x + 1 < old->count)
            text_add_bytes(out, like->text + was.end,
                           old->cells[x + 1].start - was.end);
        else
            add_gap(like, width, out);
    }
    text_add(out, like->text + old->cells[old->count - 1].end);
    return differs;
}

/* Appends a row that had no squares to keep. */
static void add_fresh_row(const Drawing *drawing, size_t number, Text *out) {
    const Drawn *model = drawing->model;
    const char *lead = model->text;
    const size_t digits = strspn(lead, "0123456789");
    if (digits > 0 || model->parts.is_letters)
        text_addf(out, "%zu%s", number, digits ? "" : " ");
    text_add_bytes(out, lead + digits, model->parts.cells[0].start - digits);
    add_cells(drawing->spec, (int)number - 1, model, out);
}

static bool is_row_empty(const BoardSpec *board, size_t number) {
    const Bitboard taken =
        board->pieces[BLUE] | board->pieces[RED] | board->walls;
    return !(taken >> square_at(0, (int)number - 1) & ((1U << GRID_SIZE) - 1));
}

static void redraw_line(Manuscript *file, const Drawing *drawing,
                        const Drawn *drawn) {
    const BoardSpec *board = &drawing->spec->board;
    const BoardLine *parts = &drawn->parts, *model = &drawing->model->parts;
    const int row = parts->is_letters ? LETTERS : (int)parts->number - 1;
    Text line = {0};
    if (row >= board->rows) {
        manuscript_remove(file, drawn->line);
    } else if (parts->count > 1) {
        text_add_bytes(&line, drawn->text, parts->cells[0].start);
        if (add_cells(drawing->spec, row, drawn, &line))
            manuscript_replace(file, drawn->line, text_string(&line));
    } else if (!is_row_empty(board, parts->number) ||
               (!model->is_letters && model->number > board->rows)) {
        add_fresh_row(drawing, parts->number, &line);
        manuscript_replace(file, drawn->line, text_string(&line));
    }
    text_free(&line);
}

/* New rows go beyond the last, which in some pictures is at the top. */
static void add_rows(Manuscript *file, const Drawing *drawing,
                     const Drawn *last, bool is_upward) {
    const char *raw = file->lines[last->line].text;
    for (size_t number = last->parts.number + 1, at = last->line;
         number <= drawing->spec->board.rows; number++) {
        Text line = {0};
        text_add_bytes(&line, raw, strspn(raw, " \t"));
        add_fresh_row(drawing, number, &line);
        at += !is_upward;
        manuscript_insert(file, at, text_string(&line));
        text_free(&line);
    }
}

static void redraw(Manuscript *file, Drawing *drawing) {
    const Drawn *last = drawing->lines;
    size_t first_line = 0;
    for (const Drawn *drawn = last; drawn < drawing->lines + drawing->count;
         drawn++) {
        if (drawn->parts.is_letters)
            continue;
        last = drawn->parts.number > last->parts.number ? drawn : last;
        first_line = drawn->parts.number == 1 ? drawn->line : first_line;
    }

    for (size_t i = drawing->count; i-- > 0;)
        redraw_line(file, drawing, &drawing->lines[i]);
    add_rows(file, drawing, last, last->line < first_line);
}

static void draw_afresh(Manuscript *file, size_t at, const RuleSpec *spec) {
    Text picture = {0};
    board_rows_write(spec, &picture);
    char *rest = picture.chars;
    for (const char *line; (line = next_piece(&rest, '\n')) && *line;)
        manuscript_insert(file, at++, line);
    text_free(&picture);
}

void manuscript_draw_board(Manuscript *file, const RuleSpec *spec) {
    const Block block = manuscript_open(file, spec, SECTION_BOARD, 0);
    Drawing drawing = {.spec = spec};
    read_drawing(file, block, &drawing);
    if (drawing.model)
        redraw(file, &drawing);
    else
        draw_afresh(file, block.first + 1, spec);
    for (size_t i = 0; i < drawing.count; i++)
        free(drawing.lines[i].text);
    free(drawing.lines);
}
