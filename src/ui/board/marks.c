#include "ui/board/marks.h"

#include "base/memory.h"
#include "ui/board/pieces.h"
#include "ui/theme.h"

#include <math.h>

static const Colour DOT_INKS[SIDE_COUNT] = {{0x2f, 0x5f, 0xb5, 0x8c},
                                            {0xb8, 0x3a, 0x33, 0x8c}};

static const Colour CHOSEN_TINTS[SIDE_COUNT] = {{0xa6, 0xc4, 0xec, 0xeb},
                                                {0xf3, 0xab, 0x9b, 0xeb}};

void draw_last_move(Canvas *canvas, const BoardLayout *layout,
                    const Scene *scene) {
    /* A pass and the next roll may have come since. */
    enum { MOST_STEPS_BACK = 4 };
    for (size_t i = 0; i < MOST_STEPS_BACK && i < scene->step; i++) {
        const Action action = scene->record->steps[scene->step - i].action;
        if (!action_is_move(action))
            continue;
        const Colour tint = faded(COLOUR_GOLD, 0.55F);
        canvas_fill(canvas, square_rect(layout, action.grid.from), 0, tint);
        canvas_fill(canvas, square_rect(layout, action.grid.to), 0, tint);
        return;
    }
}

void draw_chosen_square(Canvas *canvas, const BoardLayout *layout,
                        Square square, Side side, float strength) {
    canvas_fill(canvas, square_rect(layout, square), 0,
                faded(CHOSEN_TINTS[side], strength));
}

void draw_targets(Canvas *canvas, const BoardLayout *layout,
                  const Position *position, Bitboard targets) {
    const Bitboard occupied = position->pieces[BLUE] | position->pieces[RED];
    const Colour ink = DOT_INKS[position_mover(position)];
    const float size = layout->square_size;
    while (targets) {
        const Square square = take_square(&targets);
        const Rect rect = square_rect(layout, square);
        if (has_square(occupied, square))
            canvas_outline(canvas, rect_inset(rect, size * 0.02F), size * 0.48F,
                           size * 0.07F, ink);
        else
            canvas_fill(canvas, rect_inset(rect, size * 0.38F), size * 0.12F,
                        ink);
    }
}

static void draw_cross(Canvas *canvas, Rect square) {
    const float size = square.width;
    const Point centre = rect_centre(square);
    const float arm = size * 0.15F;
    canvas_fill(canvas, rect_inset(square, size * 0.12F), size * 0.38F,
                faded(COLOUR_BLACK, 0.5F));
    for (int i = 0; i < 2; i++) {
        const float rise = i == 0 ? arm : -arm;
        const Point stroke[] = {{centre.x - arm, centre.y - rise},
                                {centre.x + arm, centre.y + rise}};
        canvas_line(canvas, stroke, COUNT_OF(stroke), size * 0.07F,
                    COLOUR_WHITE);
    }
}

void draw_preview(Canvas *canvas, const BoardLayout *layout, const Rules *rules,
                  const Position *position, GridAction move) {
    MoveEffect effect = rules_effect(rules, position, move);
    const float size = layout->square_size;
    while (effect.removed)
        draw_cross(canvas, square_rect(layout, take_square(&effect.removed)));
    while (effect.converted) {
        const Rect rect = square_rect(layout, take_square(&effect.converted));
        draw_token(canvas, position_mover(position), rect_centre(rect),
                   size * 0.46F);
    }
    if (effect.pushed_from != NO_SQUARE && effect.pushed_to != NO_SQUARE)
        draw_arrow(canvas, layout, effect.pushed_from, effect.pushed_to,
                   faded(COLOUR_WINDOW, 0.6F));
}

void draw_arrow(Canvas *canvas, const BoardLayout *layout, Square from,
                Square to, Colour colour) {
    const Point start = rect_centre(square_rect(layout, from));
    const Point tip = rect_centre(square_rect(layout, to));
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

void draw_cursor(Canvas *canvas, const BoardLayout *layout, Square square) {
    const Rect rect = square_rect(layout, square);
    canvas_outline(canvas, rect, 4, 5, COLOUR_WINDOW);
    canvas_outline(canvas, rect_inset(rect, 1.5F), 3, 2, COLOUR_WHITE);
}
