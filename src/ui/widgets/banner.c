#include "ui/widgets/banner.h"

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

void banner_showf(Banner *banner, BannerKind kind, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&text, format, arguments);
    va_end(arguments);
    banner_show_any(banner, kind, &text);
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
    const Colour colours[] = {[BANNER_NEWS] = COLOUR_BLUE,
                              [BANNER_HINT] = COLOUR_GREEN,
                              [BANNER_REFUSAL] = COLOUR_GOLD,
                              [BANNER_ERROR] = COLOUR_RED,
                              [BANNER_CONFLICT] = COLOUR_GOLD};
    return colours[kind];
}

static Button restart_button(Command restart) {
    return (Button){"Restart", restart, BUTTON_MAIN, .size = SIZE_SMALL};
}

/* Draws the buttons down the right of the banner, which is `column`. */
static void draw_buttons(Widgets *widgets, Rect column, Banner *banner,
                         Command restart) {
    Rect top = cut_top(&column, LINE_HEIGHT);
    draw_button(widgets, cut_right(&top, CLOSER_WIDTH),
                (Button){"×", command(dismiss, banner), .style = BUTTON_QUIET});
    if (banner->kind == BANNER_CONFLICT)
        draw_button(widgets, cut_bottom(&column, CONTROL_HEIGHT),
                    restart_button(restart));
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
    const bool restarts = banner->kind == BANNER_CONFLICT;
    const float least = restarts ? LINE_HEIGHT + CONTROL_HEIGHT : LINE_HEIGHT;
    const float buttons =
        restarts ? button_width(canvas, restart_button(restart)) : CLOSER_WIDTH;
    const float width = area->width - 2 * PADDING - buttons - SCROLL_BAR_WIDTH;
    const float height = canvas_paragraph_height(canvas, width, pen, text);
    const float line = pen_line_height(pen);
    const float most = floorf((most_height - 2 * PADDING) / line) * line;
    const float shown = fmaxf(least, fminf(height, most));
    const Rect card = cut_top(area, shown + 2 * PADDING);
    const Colour colour = colour_of(banner->kind);
    cut_top(area, GAP);
    canvas_fill(canvas, card, CARD_RADIUS, COLOUR_CARD);
    canvas_fill(canvas, card, CARD_RADIUS, faded(colour, 0.1F));
    canvas_outline(canvas, card, CARD_RADIUS, 1, faded(colour, 0.6F));
    Rect inside = rect_inset(card, PADDING);
    draw_buttons(widgets, cut_right(&inside, buttons), banner, restart);
    cut_top(&inside, fmaxf(0, (shown - height) / 2));
    scroll_paragraph(widgets, &banner->scroll, inside, pen, text);
}
