#include "ui/board/board_painter.h"

#include "base/memory.h"
#include "grid/notation.h"
#include "grid/traits.h"
#include "ui/board/overlays.h"
#include "ui/theme.h"

#include <math.h>

static const char *const HAND_NAMES[SIDE_COUNT] = {"Blue's hand", "Red's hand"};
static const Colour FINISHING_LINES[SIDE_COUNT] = {HEX_COLOUR(0x5aa0ff),
                                                   HEX_COLOUR(0xff7468)};
static const float SPENT_OPACITY = 0.3F;

static void draw_finishing_line(Canvas *canvas, const BoardLayout *layout,
                                Side side) {
    const float thickness = layout->square_size < 36 ? 2 : 3;
    const bool at_top = (side == RED) != layout->upturned;
    Rect line = layout->squares;
    line.y += at_top ? -thickness : line.height;
    line.height = thickness;
    canvas_fill(canvas, line, 0, FINISHING_LINES[side]);
}

/* The side's emblem shows in an empty goal, and the border around a piece. */
static void draw_goal(Canvas *canvas, const BoardInks *inks, Rect rect,
                      Side side, bool is_shared) {
    const float size = rect.width;
    const float thickness = fmaxf(1, size / 32);
    const float inset = thickness * (is_shared && side == RED ? 2.2F : 1);
    const Colour ink = inks->sides[side];
    const Point centre = rect_centre(rect);
    const float reach = size * 0.15F;
    const Point diamond[] = {{centre.x, centre.y - reach},
                             {centre.x + reach, centre.y},
                             {centre.x, centre.y + reach},
                             {centre.x - reach, centre.y}};
    canvas_fill(canvas, rect, 0, faded(ink, 0.12F));
    canvas_outline(canvas, rect_inset(rect, inset), size / 10, thickness, ink);
    if (side == RED)
        canvas_polygon(canvas, diamond, COUNT_OF(diamond),
                       faded(ink, inks->faint));
    else
        canvas_outline(canvas, rect_around(centre, size * 0.46F, size * 0.46F),
                       size * 0.23F, thickness * 1.5F, faded(ink, inks->faint));
}

static void draw_goals(Canvas *canvas, const BoardLayout *layout, Side side) {
    const RuleSpec *spec = layout->spec;
    Bitboard goals = spec->end.goals[side] & ~spec->board.walls;
    if (goals && goals == far_row(&spec->board, side)) {
        draw_finishing_line(canvas, layout, side);
        return;
    }
    while (goals) {
        const Square square = take_square(&goals);
        draw_goal(canvas, board_inks(layout), square_rect(layout, square), side,
                  has_square(spec->end.goals[other_side(side)], square));
    }
}

/* Spikes point in from the corners, where a piece leaves them in sight. */
static void draw_hostile_square(Canvas *canvas, const BoardInks *inks,
                                Rect rect) {
    static const Point CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const Point centre = rect_centre(rect);
    const float size = rect.width;
    canvas_fill(canvas, rect, 0, faded(inks->ink, 0.12F));
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        const float x = CORNERS[i].x * size, y = CORNERS[i].y * size;
        const Point spike[] = {{centre.x + x * 0.46F, centre.y + y * 0.32F},
                               {centre.x + x * 0.46F, centre.y + y * 0.46F},
                               {centre.x + x * 0.32F, centre.y + y * 0.46F},
                               {centre.x + x * 0.17F, centre.y + y * 0.17F}};
        canvas_polygon(canvas, spike, COUNT_OF(spike),
                       faded(inks->ink, inks->faint));
    }
}

/* Blue's crown is in the top left corner, and Red's in the top right. */
static void draw_small_crown(Canvas *canvas, Rect rect, Side side, Colour ink) {
    Point crown[] = {{0, 0}, {1, 1.5F}, {2, 0},   {3, 1.5F},
                     {4, 0}, {3.6F, 3}, {0.4F, 3}};
    const float unit = rect.width / 22;
    for (size_t i = 0; i < COUNT_OF(crown); i++)
        crown[i] = (Point){
            rect.x + (crown[i].x + (side == BLUE ? 1.0F : 17.0F)) * unit,
            rect.y + (crown[i].y + 1) * unit};
    canvas_polygon(canvas, crown, COUNT_OF(crown), ink);
}

/* An upright board has sockets for pieces to drop into, and is not chequered.
 */
static void draw_ground(Canvas *canvas, const BoardLayout *layout) {
    const bool is_upright = spec_sorts(layout->spec) & SORT_SUPPORTED;
    const float size = layout->square_size;
    const BoardInks *inks = board_inks(layout);
    canvas_fill(canvas, layout->squares, 0, inks->light);
    for (int row = 0; row < layout->rows; row++)
        for (int column = 0; column < layout->columns; column++) {
            const Rect rect = square_rect(layout, square_at(column, row));
            const Rect socket = rect_inset(rect, size * 0.1F);
            if (is_upright) {
                canvas_fill(canvas, socket, size * 0.4F, inks->dark);
                canvas_outline(canvas, socket, size * 0.4F, size / 40,
                               faded(inks->ink, inks->faint / 3));
            } else if ((column + row) % 2 == 1) {
                canvas_fill(canvas, rect, 0, inks->dark);
            }
        }
}

void draw_squares(Canvas *canvas, const BoardLayout *layout) {
    draw_ground(canvas, layout);
    if (!layout->spec)
        return;
    const BoardInks *inks = board_inks(layout);
    for (Bitboard rest = hostile_squares(layout->spec); rest;)
        draw_hostile_square(canvas, inks,
                            square_rect(layout, take_square(&rest)));
    for (Side side = BLUE; side <= RED; side++) {
        draw_goals(canvas, layout, side);
        for (Bitboard rest = unusual_crowning_squares(layout->spec, side);
             rest;)
            draw_small_crown(canvas, square_rect(layout, take_square(&rest)),
                             side, inks->sides[side]);
    }
}

void draw_coordinates(Canvas *canvas, const BoardLayout *layout,
                      Colour colour) {
    const float border = layout->squares.x - layout->frame.x;
    if (border < LEAST_LETTERED_BORDER)
        return;
    const Pen pen = bold_pen(fmaxf(9, floorf(border * 0.48F)), colour);
    for (int x = 0; x < layout->columns; x++) {
        const char letter[] = {square_name(square_at(x, 0)).chars[0], '\0'};
        Rect box = square_rect(layout, square_at(x, 0));
        box.y = layout->frame.y;
        box.height = border - 1;
        canvas_text(canvas, box, ALIGN_CENTRE, pen, letter);
    }
    for (int y = 0; y < layout->rows; y++) {
        const char digit[] = {square_name(square_at(0, y)).chars[1], '\0'};
        Rect box = square_rect(layout, square_at(0, y));
        box.x = layout->frame.x;
        box.width = border;
        canvas_text(canvas, box, ALIGN_CENTRE, pen, digit);
    }
}

void draw_board(Canvas *canvas, const BoardLayout *layout) {
    const float border = layout->squares.x - layout->frame.x;
    draw_plate(canvas, layout->frame, fminf(CARD_RADIUS + 2, border * 0.6F),
               board_inks(layout)->frame);
    draw_coordinates(canvas, layout, board_inks(layout)->lettering);
    draw_squares(canvas, layout);
}

void draw_some_pieces(Canvas *canvas, const BoardLayout *layout,
                      const Position *position, Bitboard squares,
                      float opacity) {
    while (squares) {
        const Square square = take_square(&squares);
        draw_piece(canvas, layout->spec, piece_on(position, square),
                   square_rect(layout, square), opacity);
    }
}

void draw_pieces(Canvas *canvas, const BoardLayout *layout,
                 const Position *position) {
    draw_some_pieces(canvas, layout, position, position->walls, 1);
    for (Side side = BLUE; side <= RED; side++)
        draw_some_pieces(canvas, layout, position, position->pieces[side], 1);
    draw_deciding_lines(canvas, layout, position);
}

/* The count goes beside the piece, or below it in a crowded hand. */
static void draw_slot(Canvas *canvas, const BoardLayout *layout, Piece piece,
                      unsigned count) {
    Rect slot = slot_rect(layout, piece);
    const bool is_wide = slot.width >= slot.height * 1.3F;
    const Pen pen =
        bold_pen(fmaxf(is_wide ? SIZE_CAPTION : 8,
                       floorf(slot.height * (is_wide ? 0.36F : 0.26F))),
                 board_inks(layout)->lettering);
    Rect place = is_wide ? cut_left(&slot, slot.width * 0.58F)
                         : cut_top(&slot, slot.height * 0.68F);
    const float size = floorf(fminf(place.width, place.height) *
                              (piece.kind == WALL_KIND ? 0.74F : 1));
    place = rect_around(rect_centre(place), size, size);
    if (piece.kind == WALL_KIND)
        canvas_fill(canvas, place, size / 8, board_inks(layout)->lettering);
    draw_piece(canvas, layout->spec, piece, place, count ? 1 : SPENT_OPACITY);
    if (count == ANY_HAND)
        canvas_text(canvas, slot, ALIGN_CENTRE, pen, "∞");
    else
        draw_textf(canvas, slot, ALIGN_CENTRE, pen, "%u", count);
}

static void draw_hand(Canvas *canvas, const BoardLayout *layout,
                      const Position *position, Side side) {
    const unsigned kinds = hand_kinds(layout->spec, side);
    const Pen pen = regular_pen(SIZE_SMALL, board_inks(layout)->lettering);
    Rect rest = hand_rect(layout, side);
    draw_plate(canvas, rest, CARD_RADIUS, board_inks(layout)->frame);
    for (Piece piece = {side, 0}; piece.kind <= WALL_KIND; piece.kind++) {
        if (!(kinds >> piece.kind & 1))
            continue;
        const Rect slot = slot_rect(layout, piece);
        draw_slot(canvas, layout, piece,
                  piece.kind == WALL_KIND ? ANY_HAND
                                          : position->hands[side][piece.kind]);
        cut_left(&rest, slot.x + slot.width - rest.x);
    }
    cut_right(&rest, CARD_PADDING);
    /* Both have their names or neither, so the longer decides. */
    if (canvas_text_width(canvas, pen, HAND_NAMES[BLUE]) + GAP < rest.width)
        canvas_text(canvas, rest, ALIGN_RIGHT, pen, HAND_NAMES[side]);
}

void draw_hands(Canvas *canvas, const BoardLayout *layout,
                const Position *position) {
    for (Side side = BLUE; layout->hands.height > 0 && side <= RED; side++)
        if (hand_kinds(layout->spec, side))
            draw_hand(canvas, layout, position, side);
}
