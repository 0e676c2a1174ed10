#include "ui/board/diagram.h"

#include "ui/board/board_painter.h"
#include "ui/board/overlays.h"
#include "ui/theme.h"

#include <math.h>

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

BoardLayout diagram_layout(const Rules *rules, const Position *position) {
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
    return layout;
}

void draw_diagram(Canvas *canvas, const Rules *rules,
                  const Position *position) {
    const BoardLayout layout = diagram_layout(rules, position);
    canvas_fill(canvas, canvas_bounds(canvas), 0, COLOUR_WHITE);
    canvas_fill(canvas, rect_inset(layout.squares, -RULE_THICKNESS), 0,
                board_inks(&layout)->frame);
    draw_coordinates(canvas, &layout, board_inks(&layout)->frame);
    draw_squares(canvas, &layout);
    draw_pieces(canvas, &layout, position);
    draw_hands(canvas, &layout, position);
}

/* Draws `piece` small on each of `squares`, or in a corner where one stands. */
static void draw_small_pieces(Canvas *canvas, const BoardLayout *layout,
                              const Showing *shown, Piece piece,
                              Bitboard squares) {
    while (squares) {
        const Square square = take_square(&squares);
        Rect rect = square_rect(layout, square);
        const bool is_taken = position_symbol(&shown->position, square) != '.';
        const float size = rect.width * (is_taken ? 0.56F : 0.62F);
        rect = is_taken ? (Rect){rect.x + rect.width - size,
                                 rect.y + rect.height - size, size, size}
                        : rect_around(rect_centre(rect), size, size);
        draw_piece(canvas, layout->spec, piece, rect, is_taken ? 1 : 0.75F);
    }
}

static void draw_showing(Canvas *canvas, const BoardLayout *layout,
                         const Showing *shown) {
    const Position *position = &shown->position;
    const Piece mover = {position_mover(position), shown->kind};
    const Colour ink = faded(board_inks(layout)->ink, 0.75F);
    const float dot = layout->square_size * 0.28F;
    draw_pieces(canvas, layout, position);
    for (Bitboard rest = shown->targets & position_empty(position); rest;)
        canvas_fill(
            canvas,
            rect_around(square_centre(layout, take_square(&rest)), dot, dot),
            dot / 2, ink);
    draw_small_pieces(canvas, layout, shown, mover, shown->arrivals);
    draw_small_pieces(canvas, layout, shown, (Piece){.kind = WALL_KIND},
                      shown->walls);
    draw_small_pieces(canvas, layout, shown, (Piece){mover.side, MAN},
                      shown->converted);
    for (size_t i = 1; i < shown->stop_count; i++)
        draw_arrow(canvas, layout, shown->stops[i - 1], shown->stops[i], ink);
    if (shown->pushed_to != NO_SQUARE)
        draw_arrow(canvas, layout, shown->stops[shown->stop_count - 1],
                   shown->pushed_to, ink);
    draw_crosses(canvas, layout, shown->removed);
}

void draw_move_diagram(Canvas *canvas, Rect room, const RuleSpec *spec,
                       const MoveDiagram *diagram, Material material) {
    const Showing *shown = &diagram->shown;
    const float count = shown->position.columns;
    const float whole = fminf(room.width, room.height);
    const float border = fmaxf(2, roundf(whole / 36));
    const float size = fmaxf(1, floorf((whole - 2 * border) / count));
    BoardLayout layout = {
        .material = material,
        .squares = rect_around(rect_centre(room), size * count, size * count),
        .square_size = size,
        .columns = shown->position.columns,
        .rows = shown->position.rows,
        .mirrored = shown->flipped,
        .upturned = shown->flipped};
    layout.squares.x = roundf(layout.squares.x);
    layout.squares.y = roundf(layout.squares.y);
    layout.frame = rect_inset(layout.squares, -border);
    /* The game's zones lie on its own board, so only the pieces know it. */
    draw_board(canvas, &layout);
    layout.spec = spec;
    draw_showing(canvas, &layout, shown);
}

void describe_diagram_signs(const MoveDiagrams *diagrams, Text *out) {
    Showing any = {0};
    for (size_t i = 0; i < diagrams->count; i++) {
        const Showing *shown = &diagrams->items[i].shown;
        any.targets |= shown->targets & position_empty(&shown->position);
        any.arrivals |= shown->arrivals;
        any.walls |= shown->walls;
        any.removed |= shown->removed;
        any.converted |= shown->converted;
    }
    text_addf(
        out, "Each picture shows a part of the board before a move%s%s%s%s%s",
        any.targets ? ", with forward at the top. A dot is where the "
                      "piece can land."
                    : ".",
        any.arrivals ? " A small piece is where a new one can go." : "",
        any.walls ? " A small wall is where one can rise." : "",
        any.removed ? " A crossed piece is captured." : "",
        any.converted ? " A piece with a small one on it changes sides." : "");
}
