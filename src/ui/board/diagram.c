#include "ui/board/diagram.h"

#include "ui/board/board_painter.h"
#include "ui/theme.h"

enum { SQUARE_SIZE = 72, BORDER = 32, RULE_THICKNESS = 1 };

Rect diagram_bounds(const Position *position) {
    return (Rect){0, 0, (float)(position->columns * SQUARE_SIZE + 2 * BORDER),
                  (float)(position->rows * SQUARE_SIZE + 2 * BORDER)};
}

void draw_diagram(Canvas *canvas, const Rules *rules,
                  const Position *position) {
    const Rect page = diagram_bounds(position);
    const BoardLayout layout = {.frame = page,
                                .squares = rect_inset(page, BORDER),
                                .square_size = SQUARE_SIZE,
                                .columns = position->columns,
                                .rows = position->rows};
    canvas_fill(canvas, canvas_bounds(canvas), 0, COLOUR_WHITE);
    canvas_fill(canvas, rect_inset(layout.squares, -RULE_THICKNESS), 0,
                COLOUR_WOOD);
    draw_coordinates(canvas, &layout, COLOUR_WOOD);
    draw_squares(canvas, &layout, rules, position);
    draw_pieces(canvas, &layout, position);
}
