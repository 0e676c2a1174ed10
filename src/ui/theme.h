/* The colours, pens, spacing and cards that every window shares. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "base/outcome.h"
#include "ui/canvas.h"

typedef enum { THEME_DARK, THEME_LIGHT, THEME_CONTRAST, THEME_COUNT } Theme;

/* Every ink can be read on every ground. */
typedef struct {
    Colour window, card, control;             /* grounds */
    Colour text, dim, blue, red, gold, green; /* inks */
    Colour edge;                              /* rules and borders */
    Colour outline; /* of cards and controls, where their grounds are alike */
    Colour main;    /* bright yellow, as a ground for black or on dark cloth */
    Colour focus;   /* the keyboard's ring */
} Palette;

/* Makes `theme` the one that everything is drawn in. */
void theme_use(Theme theme);

/* Returns that theme. */
Theme theme_in_force(void);

/* Returns its colours. */
const Palette *palette(void);

#define COLOUR_WINDOW (palette()->window)
#define COLOUR_CARD (palette()->card)
#define COLOUR_CONTROL (palette()->control)
#define COLOUR_TEXT (palette()->text)
#define COLOUR_DIM (palette()->dim)
#define COLOUR_BLUE (palette()->blue)
#define COLOUR_RED (palette()->red)
#define COLOUR_GOLD (palette()->gold)
#define COLOUR_GREEN (palette()->green)
#define COLOUR_EDGE (palette()->edge)
#define COLOUR_OUTLINE (palette()->outline)
#define COLOUR_MAIN (palette()->main)
#define COLOUR_FOCUS (palette()->focus)

/* These are the same in every theme. */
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

/* Fills the ground of a card or a control, with the theme's outline. */
void draw_plate(Canvas *canvas, Rect rect, float radius, Colour ground);

/* Draws a thin bar that fills `rect`, with `share` of it in `colour`. */
void draw_share_bar(Canvas *canvas, Rect rect, double share, Colour colour);

/* Draws a card, and returns the room inside it. */
Rect draw_card(Canvas *canvas, Rect rect);

/* Draws a card that floats above the window, with a shadow and an edge. */
void draw_raised_card(Canvas *canvas, Rect rect, Colour edge);

/* Draws a small heading, such as "MOVES", and cuts it off the top of `*area`.
 */
void flow_caption(Canvas *canvas, Rect *area, const char *text);

/* Draws wrapped text at the top of `*area`, and moves that top below it. */
void flow_paragraph(Canvas *canvas, Rect *area, Pen pen, const char *text);

/* Returns `pen`, made as much smaller as `text` needs to fit `width`, down to
 * `least_size`. */
Pen pen_to_fit(const Canvas *canvas, Pen pen, float least_size, float width,
               const char *text);

/* Like canvas_text(), with the text as printf() would print it. */
void draw_textf(Canvas *canvas, Rect box, Align align, Pen pen,
                const char *format, ...) PRINTF_LIKE(5);

#endif
