/* The colours, pens, spacing and cards that every window shares. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "base/outcome.h"
#include "ui/canvas.h"

static const Colour COLOUR_WINDOW = {0x18, 0x1a, 0x20, 0xff};
static const Colour COLOUR_CARD = {0x22, 0x25, 0x2e, 0xff};
static const Colour COLOUR_CONTROL = {0x30, 0x36, 0x44, 0xff};
static const Colour COLOUR_EDGE = {0x44, 0x4b, 0x5d, 0xff};
static const Colour COLOUR_TEXT = {0xec, 0xee, 0xf3, 0xff};
static const Colour COLOUR_DIM = {0x9b, 0xa2, 0xb1, 0xff};
static const Colour COLOUR_BLUE = {0x5a, 0xa0, 0xff, 0xff};
static const Colour COLOUR_RED = {0xff, 0x74, 0x68, 0xff};
static const Colour COLOUR_GOLD = {0xf2, 0xc1, 0x4e, 0xff};
static const Colour COLOUR_GREEN = {0x5f, 0xcf, 0x8f, 0xff};
static const Colour COLOUR_WOOD = {0x3b, 0x2f, 0x25, 0xff};
static const Colour COLOUR_WHITE = {0xff, 0xff, 0xff, 0xff};
static const Colour COLOUR_BLACK = {0x00, 0x00, 0x00, 0xff};

/* Lengths, in points. */
enum {
    GAP = 8,
    MARGIN = 14,
    CONTROL_RADIUS = 7,
    CARD_RADIUS = 10,
    CARD_PADDING = 12,
    CONTROL_HEIGHT = 32,
    LINE_HEIGHT = 20
};

/* Sizes of text, in points. */
enum { SIZE_CAPTION = 11, SIZE_SMALL = 13, SIZE_BODY = 14, SIZE_TITLE = 21 };

/* Returns a pen for ordinary text. */
static inline Pen regular_pen(float size, Colour colour) {
    return (Pen){FACE_REGULAR, size, colour};
}

/* Returns a pen for headings and figures. */
static inline Pen bold_pen(float size, Colour colour) {
    return (Pen){FACE_BOLD, size, colour};
}

/* Returns the colour that stands for `side`. */
static inline Colour side_colour(Side side) {
    return side == BLUE ? COLOUR_BLUE : COLOUR_RED;
}

/* Draws a card, and returns the room inside it. */
Rect draw_card(Canvas *canvas, Rect rect);

/* Draws a card that floats above the window, with a shadow and an edge. */
void draw_raised_card(Canvas *canvas, Rect rect, Colour edge);

/* Draws a small heading, such as "MOVES", and cuts it off the top of `*area`.
 */
void flow_caption(Canvas *canvas, Rect *area, const char *text);

/* Draws wrapped text at the top of `*area`, and moves that top below it. */
void flow_paragraph(Canvas *canvas, Rect *area, Pen pen, const char *text);

/* Like canvas_text(), with the text as printf() would print it. */
void draw_textf(Canvas *canvas, Rect box, Align align, Pen pen,
                const char *format, ...) PRINTF_LIKE(5);

#endif
