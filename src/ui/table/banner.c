#include "ui/table/banner.h"

#include "base/unicode.h"
#include "ui/theme.h"
#include "ui/widgets/button.h"

#include <math.h>

enum {
    PADDING = 9,
    CLOSER_WIDTH = 24,
    LEAST_NEWS_SECONDS = 6,
    LETTERS_READ_A_SECOND = 15,
    MOST_LETTERS = 20000
};

void banner_hide(Banner *banner) {
    text_free(&banner->text);
    *banner = (Banner){0};
}

void banner_show(Banner *banner, BannerKind kind, const char *text) {
    Text *shown = &banner->text;
    banner_hide(banner);
    banner->kind = kind;
    text_add_printable(shown, text);
    if (shown->length > MOST_LETTERS) {
        text_truncate(shown, utf8_previous(shown->chars, MOST_LETTERS));
        text_add(shown, "…");
    }
    while (shown->length > 0 && shown->chars[shown->length - 1] == '\n')
        text_truncate(shown, shown->length - 1);
}

void banner_show_any(Banner *banner, BannerKind kind, Text *why) {
    if (why->length > 0)
        banner_show(banner, kind, text_string(why));
    text_free(why);
}

void banner_move_on(Banner *banner) {
    if (banner->kind == BANNER_HINT || banner->kind == BANNER_REFUSAL)
        banner_hide(banner);
}

static void dismiss(void *context) {
    banner_hide(context);
}

static void age_news(Banner *banner, Canvas *canvas) {
    if (banner->until == 0)
        banner->until = canvas_now(canvas) + LEAST_NEWS_SECONDS +
                        (double)banner->text.length / LETTERS_READ_A_SECOND;
    if (canvas_now(canvas) >= banner->until)
        banner_hide(banner);
    else
        canvas_redraw_at(canvas, banner->until);
}

static Colour colour_of(BannerKind kind) {
    static const Colour *const COLOURS[] = {[BANNER_NEWS] = &COLOUR_BLUE,
                                            [BANNER_HINT] = &COLOUR_GREEN,
                                            [BANNER_REFUSAL] = &COLOUR_GOLD,
                                            [BANNER_ERROR] = &COLOUR_RED,
                                            [BANNER_CONFLICT] = &COLOUR_GOLD};
    return *COLOURS[kind];
}

/* Draws the buttons at the right of `*row`, and cuts them off. */
static void flow_buttons(Widgets *widgets, Rect *row, Banner *banner,
                         Command restart) {
    const bool stays = banner->kind >= BANNER_ERROR;
    const Button closer = {.label = stays ? "Dismiss" : "×",
                           .command = command(dismiss, banner),
                           .style = stays ? BUTTON_PLAIN : BUTTON_QUIET};
    if (stays)
        draw_button_at_right(widgets, row, closer);
    else
        draw_button(widgets, cut_right(row, CLOSER_WIDTH), closer);
    if (banner->kind == BANNER_CONFLICT)
        draw_button_at_right(
            widgets, row, (Button){"Restart", restart, .style = BUTTON_MAIN});
}

static float buttons_width(const Canvas *canvas, BannerKind kind) {
    if (kind < BANNER_ERROR)
        return CLOSER_WIDTH;
    const float one = button_width(canvas, (Button){.label = "Dismiss"}) + GAP;
    return kind == BANNER_CONFLICT ? 2 * one : one;
}

void flow_banner(Widgets *widgets, Rect *area, Banner *banner,
                 float most_height, Command restart) {
    Canvas *canvas = widgets->canvas;
    if (banner->text.length > 0 && banner->kind == BANNER_NEWS)
        age_news(banner, canvas);
    if (banner->text.length == 0 || area->height < LINE_HEIGHT + 2 * PADDING)
        return;
    const Pen pen = regular_pen(SIZE_SMALL, COLOUR_TEXT);
    const char *text = text_string(&banner->text);
    const float least =
        banner->kind < BANNER_ERROR ? LINE_HEIGHT : CONTROL_HEIGHT;
    const float buttons = buttons_width(canvas, banner->kind);
    const float width = area->width - 2 * PADDING - buttons - SCROLL_BAR_WIDTH;
    const float height = canvas_paragraph_height(canvas, width, pen, text);
    const float line = pen_line_height(pen);
    const float most = floorf((most_height - 2 * PADDING) / line) * line;
    const float shown = fmaxf(least, fminf(height, most));
    const Rect card = cut_top(area, shown + 2 * PADDING);
    const Colour colour = colour_of(banner->kind);
    cut_top(area, GAP);
    canvas_fill(canvas, card, CARD_RADIUS, faded(colour, 0.14F));
    canvas_outline(canvas, card, CARD_RADIUS, 1, faded(colour, 0.6F));
    Rect inside = rect_inset(card, PADDING);
    Rect row = {inside.x, inside.y, inside.width, least};
    flow_buttons(widgets, &row, banner, restart);
    cut_right(&inside, buttons);
    cut_top(&inside, fmaxf(0, (shown - height) / 2));
    Rect content = scroll_begin(widgets, &banner->scroll, inside, height);
    content.width = width;
    canvas_paragraph(canvas, content, ALIGN_LEFT, pen, text);
    scroll_end(widgets);
}
