#include "ui/board/diagram.h"

#include "ui/board/board_painter.h"
#include "ui/theme.h"

enum { SQUARE_SIZE = 72, BORDER = 32, RULE_THICKNESS = 1, HANDS_HEIGHT = 48 };

/* Endless hands say nothing about a position, so they get no room. */
static float hands_room(const Position *position) {
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < MAX_KINDS; kind++)
            if (position->hands[side][kind] % ANY_HAND)
                return HANDS_HEIGHT + MARGIN;
    return 0;
}

Rect diagram_bounds(const Position *position) {
    return (Rect){0, 0, (float)(position->columns * SQUARE_SIZE + 2 * BORDER),
                  (float)(position->rows * SQUARE_SIZE + 2 * BORDER) +
                      hands_room(position)};
}

void draw_diagram(Canvas *canvas, const Rules *rules,
                  const Position *position) {
    Rect page = diagram_bounds(position);
    BoardLayout layout = {.spec = rules_spec(rules),
                          .whole = page,
                          .square_size = SQUARE_SIZE,
                          .columns = position->columns,
                          .rows = position->rows};
    const Rect foot = cut_bottom(&page, hands_room(position));
    layout.frame = page;
    layout.squares = rect_inset(page, BORDER);
    if (foot.height > 0)
        layout.hands = (Rect){layout.squares.x, foot.y - BORDER + MARGIN,
                              layout.squares.width, HANDS_HEIGHT};
    canvas_fill(canvas, canvas_bounds(canvas), 0, COLOUR_WHITE);
    canvas_fill(canvas, rect_inset(layout.squares, -RULE_THICKNESS), 0,
                COLOUR_WOOD);
    draw_coordinates(canvas, &layout, COLOUR_WOOD);
    draw_squares(canvas, &layout);
    draw_pieces(canvas, &layout, position);
    draw_hands(canvas, &layout, position);
}
