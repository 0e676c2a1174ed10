/* Where a board, its squares and its hands lie in a window. */
#ifndef UI_BOARD_BOARD_LAYOUT_H
#define UI_BOARD_BOARD_LAYOUT_H

#include "grid/rules.h"
#include "ui/board/material.h"
#include "ui/board/piece_painter.h"

/* A narrower frame has no room for coordinates. */
enum { LEAST_LETTERED_BORDER = 13 };

typedef struct {
    const RuleSpec *spec; /* NULL for a plug-in; lasts as long as its rules */
    Rect whole;           /* the frame and the hands */
    Rect frame;           /* with the coordinates */
    Rect squares;         /* within it */
    Rect hands;           /* below it; of no height if none are drawn */
    Material material;
    float square_size;
    int columns, rows;
    bool mirrored; /* column A is on the right */
    bool upturned; /* row 1 is at the bottom */
} BoardLayout;

/* Returns the kinds that `side` ever places, WALL_KIND among them, a bit for
 * each. `spec` may be NULL. */
unsigned hand_kinds(const RuleSpec *spec, Side side);

/* Fits the board of `rules` into the middle of `room`. A `flipped` board is
 * seen from the other side, which leaves an upright one the right way up. */
BoardLayout board_layout(Rect room, const Rules *rules, bool flipped);

/* Like board_layout(), for a small picture: no coordinates and no hands. */
BoardLayout bare_board_layout(Rect room, const Rules *rules);

/* Returns the colours of the board, and of whatever is marked on it. */
static inline const BoardInks *board_inks(const BoardLayout *layout) {
    return material_inks(layout->material);
}

/* Returns where `square` lies. */
Rect square_rect(const BoardLayout *layout, Square square);

/* Returns the middle of `square`. */
Point square_centre(const BoardLayout *layout, Square square);

/* Returns the square at `point`, or NO_SQUARE. */
Square square_under(const BoardLayout *layout, Point point);

/* Returns where the whole hand of `side` lies. */
Rect hand_rect(const BoardLayout *layout, Side side);

/* Returns where `piece`, one of the hand_kinds(), lies with its count. */
Rect slot_rect(const BoardLayout *layout, Piece piece);

/* Finds the piece of a hand at `point`, and tells whether there is one. */
bool slot_under(const BoardLayout *layout, Point point, Piece *piece);

#endif
