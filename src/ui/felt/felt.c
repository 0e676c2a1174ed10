#include "ui/felt/felt.h"

#include "ui/felt/caption.h"
#include "ui/felt/throw.h"
#include "ui/theme.h"
#include "ui/widgets/card.h"

#include <math.h>

static const Colour COLOUR_CHALK = {0xc2, 0xe3, 0xd3, 0xff};

enum {
    MOST_RIM = 12,
    MOST_HEADLINE_SIZE = 34,
    MOST_DETAIL_SIZE = 16,
    MOST_TEXT_WIDTH = 540,
    LEAST_WELCOME_HEIGHT = 230
};

/* Returns the cloth within the rim. */
static Rect draw_cloth(Canvas *canvas, Rect rect) {
    const float least = fminf(rect.width, rect.height);
    const float rim = clamped(floorf(least / 30), 3, MOST_RIM);
    const Rect cloth = rect_inset(rect, rim);
    canvas_picture(canvas, "felt", rect_inset(cloth, -1), 1);
    return cloth;
}

/* The rim goes on last, to round the cloth's corners and hide dice that enter.
 */
static void draw_rim(Canvas *canvas, Rect rect, Rect cloth) {
    const float rim = cloth.x - rect.x;
    canvas_outline(canvas, rect, rim + fminf(rim, GAP / 2.0F), rim,
                   COLOUR_WOOD);
}

/* Draws the caption at the bottom of `*area`, and cuts that off. */
static void flow_words(Canvas *canvas, Rect *area, const Caption *caption) {
    const float least = fminf(area->width * 0.8F, area->height);
    const float size =
        floorf(clamped(least / 11, SIZE_BODY, MOST_HEADLINE_SIZE));
    const Pen small = regular_pen(
        floorf(clamped(size * 0.6F, SIZE_CAPTION, MOST_DETAIL_SIZE)),
        COLOUR_CHALK);
    const float width = fminf(MOST_TEXT_WIDTH, area->width - size);
    const char *detail = text_string(&caption->detail);
    const float height = canvas_paragraph_height(canvas, width, small, detail);
    cut_bottom(area, size * 0.8F);
    /* One line or two take the same room, so that the dice stay put. */
    Rect box = cut_bottom(area, fmaxf(height, small.size * 2.9F));
    box = rect_around(rect_centre(box), width, box.height);
    canvas_paragraph(canvas, box, ALIGN_CENTRE, small, detail);
    canvas_text(canvas, cut_bottom(area, size * 1.5F), ALIGN_CENTRE,
                bold_pen(size, caption->is_loss ? COLOUR_GOLD : COLOUR_TEXT),
                text_string(&caption->headline));
}

void draw_pig_felt(Canvas *canvas, Rect rect, const Scene *scene) {
    const Rect cloth = draw_cloth(canvas, rect);
    Rect area = cloth;
    const bool has_room =
        fminf(cloth.height, cloth.width * 0.65F) >= LEAST_WELCOME_HEIGHT;
    Caption caption = scene->step == 0 && has_room ? welcome_caption(scene)
                                                   : turn_caption(scene);
    canvas_clip(canvas, cloth);
    flow_words(canvas, &area, &caption);
    cut_top(&area, area.height * 0.12F);
    draw_throw(canvas, area, scene, (size_t)scene->record->game.pig.dice);
    canvas_unclip(canvas);
    draw_rim(canvas, rect, cloth);
    caption_free(&caption);
}

void draw_die_tray(Canvas *canvas, Rect rect, const Scene *scene) {
    const Rect cloth = draw_cloth(canvas, rect);
    const size_t step = scene_last_roll(scene);
    const Action roll = scene->record->steps[step].action;
    Rect words = cloth;
    cut_left(&words, cloth.width / 2 + cloth.height * 0.45F);
    canvas_clip(canvas, cloth);
    if (step == 0)
        canvas_text(canvas, cloth, ALIGN_CENTRE,
                    regular_pen(SIZE_SMALL, COLOUR_CHALK), "No roll yet");
    else if (!scene_is_rolling(scene))
        draw_textf(canvas, words, ALIGN_CENTRE,
                   regular_pen(SIZE_SMALL, COLOUR_CHALK), "%s: %u",
                   side_name(roll.side), roll.grid.detail);
    draw_throw(canvas, cloth, scene, 0);
    canvas_unclip(canvas);
    draw_rim(canvas, rect, cloth);
}
