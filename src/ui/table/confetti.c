#include "ui/table/confetti.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>

enum { FLAKE_COUNT = 90 };

static const float FLIGHT_SECONDS = 2.4F, FADE_SECONDS = 0.6F;
static const float MOST_DELAY_SECONDS = 0.35F;

/* Lengths are in the stage's own width and height. */
static const float DRAG = 3.2F, SINKING_SPEED = 0.24F, SWAY = 0.02F;
static const float FLAKE_SIZE = 0.012F;

static const Colour INKS[] = {{0xff, 0xc8, 0x2e, 0xff},
                              {0xff, 0xfb, 0xf0, 0xff},
                              {0x2f, 0xbf, 0x8a, 0xff},
                              {0xf0, 0x6b, 0xb4, 0xff}};

static float between(Random *random, float least, float most) {
    return least + (most - least) * (float)random_fraction(random);
}

/* A strip of paper, narrowed as it turns over. */
static void draw_flake(Canvas *canvas, Point centre, float size, float angle,
                       Colour colour) {
    const Point along = {size * cosf(angle), size * sinf(angle)};
    const float facing = 0.15F + 0.5F * fabsf(cosf(angle * 1.7F));
    const Point across = {-along.y * facing, along.x * facing};
    const Point corners[] = {
        {centre.x - along.x - across.x, centre.y - along.y - across.y},
        {centre.x + along.x - across.x, centre.y + along.y - across.y},
        {centre.x + along.x + across.x, centre.y + along.y + across.y},
        {centre.x - along.x + across.x, centre.y - along.y + across.y}};
    canvas_polygon(canvas, corners, COUNT_OF(corners), colour);
}

/* It is shot from a lower corner, is slowed by the air, and flutters down. */
static void throw_flake(Canvas *canvas, Rect rect, size_t index, Colour colour,
                        float seconds) {
    Random random = random_stream(0, index);
    const float age = seconds - between(&random, 0, MOST_DELAY_SECONDS);
    if (age <= 0 || age >= FLIGHT_SECONDS)
        return;
    const float flown = 1 - expf(-DRAG * age);
    const float angle = between(&random, 3, 8) * age + (float)index;
    const float across =
        between(&random, 0.05F, 0.8F) * flown + SWAY * sinf(angle);
    const float height =
        between(&random, 0.6F, 1.3F) * flown - SINKING_SPEED * age;
    const Point centre = {rect.x +
                              rect.width * (index % 2 ? across : 1 - across),
                          rect.y + rect.height * (1 - height)};
    draw_flake(canvas, centre,
               fmaxf(4, rect.width * FLAKE_SIZE * between(&random, 0.8F, 1.3F)),
               angle,
               faded(colour, fminf(1, (FLIGHT_SECONDS - age) / FADE_SECONDS)));
}

void draw_confetti(Canvas *canvas, Rect rect, Colour colour, float seconds) {
    if (seconds >= MOST_DELAY_SECONDS + FLIGHT_SECONDS)
        return;
    canvas_clip(canvas, rect);
    for (size_t i = 0; i < FLAKE_COUNT; i++)
        throw_flake(canvas, rect, i,
                    i % 3 ? INKS[i / 3 % COUNT_OF(INKS)] : colour, seconds);
    canvas_unclip(canvas);
    canvas_redraw_at(canvas, canvas_now(canvas));
}
