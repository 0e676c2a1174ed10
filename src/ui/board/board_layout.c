#include "ui/board/board_layout.h"

#include "grid/traits.h"

#include <math.h>

static const float BORDER_SHARE = 0.046F, HANDS_SHARE = 0.095F;
static const float BARE_BORDER_SHARE = 0.035F;

/* A slot is this much wider than high, where there is room. */
static const float SLOT_SHAPE = 1.7F;

enum {
    LEAST_LETTERED_ROOM = 150,
    MOST_BORDER = 36,
    MOST_SQUARE_SIZE = 180,
    LEAST_HANDS_HEIGHT = 26,
    MOST_HANDS_HEIGHT = 72,
    HANDS_GAP = 6,
    HAND_PADDING = 3
};

unsigned hand_kinds(const RuleSpec *spec, Side side) {
    if (!spec)
        return 0;
    const bool has_walls = side_sorts(spec, side) & SORT_PLACE_WALL;
    return placed_kinds(spec, side) | (unsigned)has_walls << WALL_KIND;
}

/* Men without end offer nothing to count, and nothing to choose between. */
static bool hand_tells(const RuleSpec *spec, Side side) {
    return spec &&
           (hand_kinds(spec, side) & ~(1U << MAN) || limited_kinds(spec, side));
}

static float hands_height(Rect room, const RuleSpec *spec) {
    const float least = fminf(room.width, room.height);
    if (least < LEAST_LETTERED_ROOM ||
        !(hand_tells(spec, BLUE) || hand_tells(spec, RED)))
        return 0;
    return clamped(roundf(least * HANDS_SHARE), LEAST_HANDS_HEIGHT,
                   MOST_HANDS_HEIGHT);
}

static void fit_board(BoardLayout *layout, Rect room) {
    const float least = fminf(room.width, room.height);
    float border = fminf(MOST_BORDER, roundf(least * BORDER_SHARE));
    if (least >= LEAST_LETTERED_ROOM)
        border = fmaxf(border, LEAST_LETTERED_BORDER);
    const float columns = (float)layout->columns;
    const float rows = (float)layout->rows;
    const float fitting = fminf((room.width - 2 * border) / columns,
                                (room.height - 2 * border) / rows);
    const float size = clamped(floorf(fitting), 1, MOST_SQUARE_SIZE);
    Rect squares = rect_around(rect_centre(room), size * columns, size * rows);
    squares.x = roundf(squares.x);
    squares.y = roundf(squares.y);
    layout->square_size = size;
    layout->squares = squares;
    layout->whole = layout->frame = rect_inset(squares, -border);
}

/* Hands are as wide as the board, or wider if that would crowd them. */
static void fit_hands(BoardLayout *layout, float most_width, float height) {
    const int slots = __builtin_popcount(hand_kinds(layout->spec, BLUE) |
                                         hand_kinds(layout->spec, RED));
    const float wanted = SIDE_COUNT * (float)slots * height * SLOT_SHAPE;
    const float width = fmaxf(layout->frame.width, fminf(wanted, most_width));
    Rect whole =
        rect_around(rect_centre(layout->frame), width, layout->frame.height);
    whole.height += HANDS_GAP + height;
    layout->whole = whole;
    layout->hands = cut_bottom(&whole, height);
}

static BoardLayout unplaced_layout(const Rules *rules, bool flipped) {
    const Position start = rules_start(rules);
    const RuleSpec *spec = rules_spec(rules);
    return (BoardLayout){.spec = spec,
                         .material = material_for(spec),
                         .columns = start.columns,
                         .rows = start.rows,
                         .mirrored = flipped,
                         .upturned =
                             flipped && !(spec_sorts(spec) & SORT_SUPPORTED)};
}

BoardLayout bare_board_layout(Rect room, const Rules *rules) {
    BoardLayout layout = unplaced_layout(rules, false);
    const float border =
        clamped(roundf(fminf(room.width, room.height) * BARE_BORDER_SHARE), 1,
                LEAST_LETTERED_BORDER - 1);
    const float columns = (float)layout.columns, rows = (float)layout.rows;
    const Rect inside = rect_inset(room, border);
    const float size = fminf(inside.width / columns, inside.height / rows);
    layout.square_size = size;
    layout.squares =
        rect_around(rect_centre(room), size * columns, size * rows);
    layout.whole = layout.frame = rect_inset(layout.squares, -border);
    return layout;
}

BoardLayout board_layout(Rect room, const Rules *rules, bool flipped) {
    BoardLayout layout = unplaced_layout(rules, flipped);
    const float hands = hands_height(room, layout.spec);
    cut_bottom(&room, hands > 0 ? hands + HANDS_GAP : 0);
    fit_board(&layout, room);
    if (hands > 0)
        fit_hands(&layout, room.width, hands);
    return layout;
}

static int turned(bool is_turned, int index, int count) {
    return is_turned ? count - 1 - index : index;
}

Rect square_rect(const BoardLayout *layout, Square square) {
    const float size = layout->square_size;
    const int x = turned(layout->mirrored, column_of(square), layout->columns);
    const int y = turned(layout->upturned, row_of(square), layout->rows);
    return (Rect){layout->squares.x + (float)x * size,
                  layout->squares.y + (float)y * size, size, size};
}

Point square_centre(const BoardLayout *layout, Square square) {
    return rect_centre(square_rect(layout, square));
}

Square square_under(const BoardLayout *layout, Point point) {
    if (!rect_contains(layout->squares, point))
        return NO_SQUARE;
    const int x = (int)((point.x - layout->squares.x) / layout->square_size);
    const int y = (int)((point.y - layout->squares.y) / layout->square_size);
    if (x >= layout->columns || y >= layout->rows)
        return NO_SQUARE;
    return square_at(turned(layout->mirrored, x, layout->columns),
                     turned(layout->upturned, y, layout->rows));
}

Rect hand_rect(const BoardLayout *layout, Side side) {
    Rect hands = layout->hands;
    const float width = floorf((hands.width - HANDS_GAP) / SIDE_COUNT);
    return side == BLUE ? cut_left(&hands, width) : cut_right(&hands, width);
}

Rect slot_rect(const BoardLayout *layout, Piece piece) {
    const unsigned kinds = hand_kinds(layout->spec, piece.side);
    const int earlier = __builtin_popcount(kinds & ((1U << piece.kind) - 1));
    Rect slot = rect_inset(hand_rect(layout, piece.side), HAND_PADDING);
    slot.width = floorf(fminf(slot.height * SLOT_SHAPE,
                              slot.width / (float)__builtin_popcount(kinds)));
    slot.x += slot.width * (float)earlier;
    return slot;
}

bool slot_under(const BoardLayout *layout, Point point, Piece *piece) {
    piece->side = rect_contains(hand_rect(layout, BLUE), point) ? BLUE : RED;
    const unsigned kinds = hand_kinds(layout->spec, piece->side);
    for (piece->kind = 0; piece->kind <= WALL_KIND; piece->kind++)
        if (kinds >> piece->kind & 1 &&
            rect_contains(slot_rect(layout, *piece), point))
            return true;
    return false;
}
