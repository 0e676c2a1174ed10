#include "ui/table/ending_card.h"

#include "base/memory.h"
#include "ui/board/piece_painter.h"
#include "ui/scoreboard.h"
#include "ui/scores/standings.h"
#include "ui/table/coach/coach_card.h"
#include "ui/table/commands.h"
#include "ui/table/confetti.h"
#include "ui/widgets/button.h"

#include <math.h>

enum {
    CARD_WIDTH = 350,
    PADDING = 16,
    BAND_HEIGHT = 68,
    BRIEF_BAND_HEIGHT = 44,
    HEADLINE_SIZE = 28,
    STAR_POINTS = 12
};

static const float MEDAL_SECONDS = 0.7F;

bool shows_ending(const Table *table) {
    return scene_is_over(&table->scene) && table->scene.progress >= 1 &&
           !table->finale.is_dismissed && !table->set_up.active;
}

void dismiss_ending(void *context) {
    Table *table = context;
    table->finale.is_dismissed |= table->finale.was_shown;
}

static Result result_of(const Table *table) {
    return scene_known(&table->scene)->outcome.result;
}

static bool person_has_won(const Table *table) {
    return result_of(table) != RESULT_DRAW &&
           record_is_person(table->live.record, winner_of(result_of(table)));
}

/* Returns how long the celebration has run: for ever, if there is none. */
static float seconds_celebrated(Table *table) {
    Finale *finale = &table->finale;
    const double now = canvas_now(table->widgets.canvas);
    if (!finale->was_shown)
        finale->shown_at = now;
    finale->was_shown = true;
    return finale->is_fresh && person_has_won(table) &&
                   desk_settings(table->desk)->animation
               ? (float)(now - finale->shown_at)
               : INFINITY;
}

void draw_celebration(Table *table, Rect stage) {
    if (shows_ending(table))
        draw_confetti(table->widgets.canvas, stage,
                      side_colour(winner_of(result_of(table))),
                      seconds_celebrated(table));
}

/* The winner's piece in a star, which spins open. */
static void draw_medal(Table *table, Point centre, float size) {
    const float left = 1 - fminf(1, seconds_celebrated(table) / MEDAL_SECONDS);
    const float swell =
        1 - left * left * left + left * sinf(left * (float)M_PI);
    Point star[2 * STAR_POINTS];
    for (size_t i = 0; i < COUNT_OF(star); i++) {
        const float angle =
            (float)M_PI * ((float)i / STAR_POINTS - left * left);
        const float reach = size * swell * (i % 2 ? 0.37F : 0.5F);
        star[i] = (Point){centre.x + reach * sinf(angle),
                          centre.y - reach * cosf(angle)};
    }
    canvas_polygon(table->widgets.canvas, star, COUNT_OF(star), COLOUR_WHITE);
    draw_token(table->widgets.canvas, winner_of(result_of(table)), centre,
               size * 0.56F);
}

/* A draw has both pieces, and the computer's win only its own. */
static void draw_emblem(Table *table, Rect rect) {
    Canvas *canvas = table->widgets.canvas;
    const Point centre = rect_centre(rect);
    const float size = rect.height;
    if (person_has_won(table))
        draw_medal(table, centre, size * 0.84F);
    else if (result_of(table) != RESULT_DRAW)
        draw_token(canvas, winner_of(result_of(table)), centre, size * 0.42F);
    for (Side side = BLUE; result_of(table) == RESULT_DRAW && side <= RED;
         side++)
        draw_token(
            canvas, side,
            (Point){centre.x + size * (side == BLUE ? -0.22F : 0.2F), centre.y},
            size * 0.4F);
}

static void draw_band(Table *table, Rect band, const Status *status) {
    Canvas *canvas = table->widgets.canvas;
    const char *headline = text_string(&status->headline);
    const bool is_gold = person_has_won(table);
    Pen pen = is_gold ? bold_pen(HEADLINE_SIZE, COLOUR_BLACK)
                      : bold_pen(SIZE_TITLE, COLOUR_TEXT);
    const float room = band.width - band.height - PADDING;
    pen.size = fminf(pen.size, band.height / 2);
    pen = pen_to_fit(canvas, pen, SIZE_BODY, room - 1, headline);
    const float width =
        fminf(room, canvas_text_width(canvas, pen, headline) + GAP);
    canvas_fill(canvas, rect_inset(band, 1), CARD_RADIUS - 1,
                is_gold ? COLOUR_MAIN : COLOUR_CONTROL);
    band = rect_around(rect_centre(band), band.height + width, band.height);
    draw_emblem(table, cut_left(&band, band.height));
    canvas_text(canvas, band, ALIGN_LEFT, pen, headline);
}

static void review(void *context) {
    Table *table = context;
    dismiss_ending(table);
    table->finale.is_reviewed = true;
    show_review(table);
}

static void play_next_level(void *context) {
    (void)context;
    standings_play_next_level();
}

static float buttons_height(void) {
    PlayerKind level;
    return standings_next_level(&level) ? 2 * CONTROL_HEIGHT + GAP
                                        : CONTROL_HEIGHT;
}

static void draw_buttons(Table *table, Rect area, bool is_brief) {
    PlayerKind level;
    const bool rises = standings_next_level(&level);
    const Button buttons[] = {
        {"Play again", command(new_game, table),
         .style = rises ? BUTTON_PLAIN : BUTTON_MAIN},
        {"Review", .command = command(review, table)},
        {"See the table", .command = command(dismiss_ending, table)}};
    table->first_stop =
        rises ? command(play_next_level, table) : buttons[0].command;
    if (rises) {
        Text label = {0};
        text_addf(&label, "Play %s next", level_name(level));
        draw_button(&table->widgets, cut_top(&area, CONTROL_HEIGHT),
                    (Button){text_string(&label), table->first_stop,
                             BUTTON_MAIN, .icon = ICON_STAR});
        text_free(&label);
    }
    draw_button_row(&table->widgets, cut_bottom(&area, CONTROL_HEIGHT), buttons,
                    COUNT_OF(buttons) - is_brief);
}

static Pen reason_pen(void) {
    return regular_pen(SIZE_BODY, COLOUR_TEXT);
}

static Pen score_pen(void) {
    return bold_pen(SIZE_SMALL, COLOUR_DIM);
}

static float words_height(const Canvas *canvas, float width, Pen pen,
                          const char *words) {
    return *words ? canvas_paragraph_height(canvas, width, pen, words) + GAP
                  : 0;
}

static void flow_words(Canvas *canvas, Rect *area, Pen pen, const char *words) {
    const float height = words_height(canvas, area->width, pen, words);
    if (height - GAP <= area->height)
        canvas_paragraph(canvas, cut_top(area, height), ALIGN_CENTRE, pen,
                         words);
}

Rect ending_rect(const Table *table, Rect stage) {
    const Canvas *canvas = table->widgets.canvas;
    const float width = CARD_WIDTH - 2 * PADDING;
    Status status = status_of(&table->scene);
    const float height =
        words_height(canvas, width, reason_pen(), text_string(&status.detail)) +
        words_height(canvas, width, score_pen(), standings_news());
    status_free(&status);
    return rect_around(rect_centre(stage), CARD_WIDTH,
                       BAND_HEIGHT + height + GAP + buttons_height() +
                           2 * PADDING);
}

static void draw_contents(Table *table, Rect card, bool is_brief,
                          bool gives_reason) {
    Canvas *canvas = table->widgets.canvas;
    Status status = status_of(&table->scene);
    draw_band(table, cut_top(&card, is_brief ? BRIEF_BAND_HEIGHT : BAND_HEIGHT),
              &status);
    Rect area = rect_inset(card, is_brief ? GAP : PADDING);
    draw_buttons(table, cut_bottom(&area, buttons_height()), is_brief);
    if (gives_reason)
        flow_words(canvas, &area, reason_pen(), text_string(&status.detail));
    flow_words(canvas, &area, score_pen(), standings_news());
    status_free(&status);
}

void draw_ending(Table *table, Rect card) {
    draw_raised_card(table->widgets.canvas, card,
                     person_has_won(table) ? COLOUR_MAIN : COLOUR_EDGE);
    draw_contents(table, card, false, true);
}

float brief_ending_height(const Table *table, float width, bool gives_reason) {
    const Canvas *canvas = table->widgets.canvas;
    Status status = status_of(&table->scene);
    width -= 2 * GAP;
    const float words =
        words_height(canvas, width, reason_pen(),
                     gives_reason ? text_string(&status.detail) : "") +
        words_height(canvas, width, score_pen(), standings_news());
    status_free(&status);
    return BRIEF_BAND_HEIGHT + words + buttons_height() + 2 * GAP;
}

void flow_ending(Table *table, Rect *area, bool gives_reason) {
    const Rect card =
        cut_top(area, brief_ending_height(table, area->width, gives_reason));
    cut_top(area, GAP);
    draw_card(table->widgets.canvas, card);
    draw_contents(table, card, true, gives_reason);
}
