#include "ui/theme.h"

#include <math.h>

enum { SHADOW_RINGS = 6, SHADOW_STEP = 2 };

static const Palette PALETTES[THEME_COUNT] = {
    [THEME_DARK] = {.window = HEX_COLOUR(0x181a20),
                    .card = HEX_COLOUR(0x22252e),
                    .control = HEX_COLOUR(0x303644),
                    .text = HEX_COLOUR(0xeceef3),
                    .dim = HEX_COLOUR(0xa3aab9),
                    .blue = HEX_COLOUR(0x66a8ff),
                    .red = HEX_COLOUR(0xff8075),
                    .gold = HEX_COLOUR(0xf2c14e),
                    .green = HEX_COLOUR(0x5fcf8f),
                    .edge = HEX_COLOUR(0x444b5d),
                    .main = HEX_COLOUR(0xf2c14e),
                    .focus = HEX_COLOUR(0xffffff)},
    [THEME_LIGHT] = {.window = HEX_COLOUR(0xf3f0e9),
                     .card = HEX_COLOUR(0xffffff),
                     .control = HEX_COLOUR(0xe6e1d6),
                     .text = HEX_COLOUR(0x1f232b),
                     .dim = HEX_COLOUR(0x565d6b),
                     .blue = HEX_COLOUR(0x1b58b8),
                     .red = HEX_COLOUR(0xb02a22),
                     .gold = HEX_COLOUR(0x7d5300),
                     .green = HEX_COLOUR(0x14683c),
                     .edge = HEX_COLOUR(0xc5bfb0),
                     .main = HEX_COLOUR(0xf2c14e),
                     .focus = HEX_COLOUR(0x1f232b)},
    [THEME_CONTRAST] = {.window = HEX_COLOUR(0x000000),
                        .card = HEX_COLOUR(0x000000),
                        .control = HEX_COLOUR(0x262626),
                        .text = HEX_COLOUR(0xffffff),
                        .dim = HEX_COLOUR(0xe0e0e0),
                        .blue = HEX_COLOUR(0x8cc4ff),
                        .red = HEX_COLOUR(0xffa69e),
                        .gold = HEX_COLOUR(0xffe14d),
                        .green = HEX_COLOUR(0x6bf0a4),
                        .edge = HEX_COLOUR(0xb0b0b0),
                        .outline = HEX_COLOUR(0xb0b0b0),
                        .main = HEX_COLOUR(0xffe14d),
                        .focus = HEX_COLOUR(0x00ffff)}};

static Theme in_force;

void theme_use(Theme theme) {
    in_force = theme;
}

Theme theme_in_force(void) {
    return in_force;
}

const Palette *palette(void) {
    return &PALETTES[in_force];
}

void draw_plate(Canvas *canvas, Rect rect, float radius, Colour ground) {
    canvas_fill(canvas, rect, radius, ground);
    canvas_outline(canvas, rect, radius, 1, COLOUR_OUTLINE);
}

void draw_share_bar(Canvas *canvas, Rect rect, double share, Colour colour) {
    draw_plate(canvas, rect, rect.height / 2, COLOUR_CONTROL);
    rect.width = fmaxf(rect.height, rect.width * clamped((float)share, 0, 1));
    if (share > 0)
        canvas_fill(canvas, rect, rect.height / 2, colour);
}

Rect draw_card(Canvas *canvas, Rect rect) {
    draw_plate(canvas, rect, CARD_RADIUS, COLOUR_CARD);
    return rect_inset(rect, CARD_PADDING);
}

void draw_raised_card(Canvas *canvas, Rect rect, Colour edge) {
    for (int i = 1; i <= SHADOW_RINGS; i++) {
        const float spread = (float)(i * SHADOW_STEP);
        Rect ring = rect_inset(rect, -spread);
        ring.y += SHADOW_STEP;
        canvas_outline(
            canvas, ring, CARD_RADIUS + spread, spread + 2 * SHADOW_STEP,
            faded(COLOUR_BLACK, in_force == THEME_LIGHT ? 0.018F : 0.05F));
    }
    canvas_fill(canvas, rect, CARD_RADIUS, COLOUR_CARD);
    canvas_outline(canvas, rect, CARD_RADIUS, 1, edge);
}

void flow_caption(Canvas *canvas, Rect *area, const char *text) {
    canvas_text(canvas, cut_top(area, LINE_HEIGHT), ALIGN_LEFT,
                bold_pen(SIZE_CAPTION, COLOUR_DIM), text);
}

void flow_paragraph(Canvas *canvas, Rect *area, Pen pen, const char *text) {
    const float height = canvas_paragraph(canvas, *area, ALIGN_LEFT, pen, text);
    area->y += height;
    area->height -= height;
}

Pen pen_to_fit(const Canvas *canvas, Pen pen, float least_size, float width,
               const char *text) {
    while (pen.size > least_size &&
           canvas_text_width(canvas, pen, text) > width)
        pen.size--;
    return pen;
}

void draw_textf(Canvas *canvas, Rect box, Align align, Pen pen,
                const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&text, format, arguments);
    va_end(arguments);
    canvas_text(canvas, box, align, pen, text_string(&text));
    text_free(&text);
}
