#include "ui/board/overlays.h"

#include "base/memory.h"
#include "ui/theme.h"
#include "ui/view.h"

#include <math.h>

void draw_cross(Canvas *canvas, const BoardLayout *layout, Rect rect) {
    const BoardInks *inks = board_inks(layout);
    const Point centre = rect_centre(rect);
    const float arm = rect.width * 0.24F;
    const Point strokes[][2] = {
        {{centre.x - arm, centre.y - arm}, {centre.x + arm, centre.y + arm}},
        {{centre.x - arm, centre.y + arm}, {centre.x + arm, centre.y - arm}}};
    for (size_t i = 0; i < COUNT_OF(strokes); i++)
        canvas_line(canvas, strokes[i], 2, rect.width * 0.09F + 2,
                    faded(inks->light, 0.8F));
    for (size_t i = 0; i < COUNT_OF(strokes); i++)
        canvas_line(canvas, strokes[i], 2, rect.width * 0.09F, inks->ink);
}

void draw_crosses(Canvas *canvas, const BoardLayout *layout, Bitboard squares) {
    while (squares)
        draw_cross(canvas, layout, square_rect(layout, take_square(&squares)));
}

void draw_arrow(Canvas *canvas, const BoardLayout *layout, Square from,
                Square to, Colour colour) {
    const Point start = square_centre(layout, from);
    const Point tip = square_centre(layout, to);
    const float angle = atan2f(tip.y - start.y, tip.x - start.x);
    const float size = layout->square_size;
    const float length = hypotf(tip.x - start.x, tip.y - start.y) / size;
    const float neck = length - 0.3F;
    /* Along and across the arrow, in squares. */
    Point shape[] = {{0.16F, -0.08F},     {neck, -0.08F}, {neck, -0.22F},
                     {length + 0.08F, 0}, {neck, 0.22F},  {neck, 0.08F},
                     {0.16F, 0.08F}};
    for (size_t i = 0; i < COUNT_OF(shape); i++) {
        const float along = shape[i].x * size;
        const float across = shape[i].y * size;
        shape[i].x = start.x + along * cosf(angle) - across * sinf(angle);
        shape[i].y = start.y + along * sinf(angle) + across * cosf(angle);
    }
    canvas_polygon(canvas, shape, COUNT_OF(shape), colour);
}

void draw_path(Canvas *canvas, const BoardLayout *layout, const Rules *rules,
               const Position *position, GridAction move) {
    Square path[SQUARE_COUNT];
    Point stops[SQUARE_COUNT];
    const size_t count = rules_path(rules, position, move, path);
    const float size = layout->square_size;
    for (size_t i = 0; i < count; i++)
        stops[i] = square_centre(layout, path[i]);
    for (size_t i = 0; i + 1 < count; i++)
        canvas_fill(canvas, rect_around(stops[i], size / 7, size / 7),
                    size / 14, board_inks(layout)->trail);
    canvas_line(canvas, stops, count, size / 22, board_inks(layout)->trail);
}

void draw_dotted_line(Canvas *canvas, const BoardLayout *layout, Square from,
                      Square to, Colour colour) {
    const Point start = square_centre(layout, from);
    const Point end = square_centre(layout, to);
    const float dot = layout->square_size / 12;
    const int count =
        (int)(hypotf(end.x - start.x, end.y - start.y) / (2 * dot));
    for (int i = 1; i < count; i++) {
        const float part = (float)i / (float)count;
        const Point centre = {start.x + (end.x - start.x) * part,
                              start.y + (end.y - start.y) * part};
        canvas_fill(canvas, rect_around(centre, dot, dot), dot / 2, colour);
    }
}

void draw_cursor(Canvas *canvas, const BoardLayout *layout, Square square) {
    const Rect rect = square_rect(layout, square);
    canvas_outline(canvas, rect, 4, 5, COLOUR_BLACK);
    canvas_outline(canvas, rect_inset(rect, 1.5F), 3, 2, COLOUR_WHITE);
}

static int stepped(int place, int step, int count) {
    return place + step < 0 || place + step >= count ? place : place + step;
}

Square square_toward(const BoardLayout *layout, Square from, int key) {
    const int across =
        (layout->mirrored ? -1 : 1) * ((key == KEY_RIGHT) - (key == KEY_LEFT));
    const int down =
        (layout->upturned ? -1 : 1) * ((key == KEY_DOWN) - (key == KEY_UP));
    return square_at(stepped(column_of(from), across, layout->columns),
                     stepped(row_of(from), down, layout->rows));
}

/* A line of pieces from `first` to `last`. */
typedef struct {
    Square first, last;
    Bitboard squares;
} Run;

static Run run_from(const Position *position, Bitboard pieces, Square first,
                    Direction step) {
    Run run = {first, first, 0};
    const Square behind = square_beyond(position, first, step, -1);
    if (behind != NO_SQUARE && has_square(pieces, behind))
        return run;
    for (Square next = first; next != NO_SQUARE && has_square(pieces, next);
         next = square_beyond(position, next, step, 1)) {
        run.last = next;
        run.squares |= square_bit(next);
    }
    return run;
}

/* A run starts on a square, and goes one of four ways. */
enum { MOST_RUNS = 4 * SQUARE_COUNT };

static size_t find_deciding_runs(const RuleSpec *spec, const Position *position,
                                 Run runs[MOST_RUNS]) {
    static const Direction STEPS[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const bool wins = position->ending == ENDING_LINE;
    if (!spec || position->result == RESULT_DRAW ||
        (!wins && position->ending != ENDING_LINE_LOSES))
        return 0;
    const Side winner = winner_of((Result)position->result);
    const Bitboard pieces =
        position->pieces[wins ? winner : other_side(winner)];
    const int length = wins ? spec->end.line : spec->end.line_loses;
    size_t count = 0;
    for (Bitboard rest = pieces; rest;) {
        const Square first = take_square(&rest);
        for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
            runs[count] = run_from(position, pieces, first, STEPS[i]);
            count += count_squares(runs[count].squares) >= length;
        }
    }
    return count;
}

Bitboard deciding_lines(const RuleSpec *spec, const Position *position) {
    Run runs[MOST_RUNS];
    Bitboard squares = 0;
    for (size_t i = find_deciding_runs(spec, position, runs); i-- > 0;)
        squares |= runs[i].squares;
    return squares;
}

void draw_deciding_lines(Canvas *canvas, const BoardLayout *layout,
                         const Position *position) {
    Run runs[MOST_RUNS];
    const bool wins = position->ending == ENDING_LINE;
    const float size = layout->square_size;
    for (size_t i = find_deciding_runs(layout->spec, position, runs);
         i-- > 0;) {
        const Point ends[] = {square_centre(layout, runs[i].first),
                              square_centre(layout, runs[i].last)};
        canvas_line(canvas, ends, COUNT_OF(ends), size * 0.12F,
                    faded(COLOUR_WOOD, 0.85F));
        if (wins)
            canvas_line(canvas, ends, COUNT_OF(ends), size * 0.08F,
                        COLOUR_MAIN);
    }
    if (!wins)
        draw_crosses(canvas, layout, deciding_lines(layout->spec, position));
}
