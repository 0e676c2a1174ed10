#include "web/page_painter.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "ui/die.h"
#include "web/script.h"

#include <math.h>
#include <stdlib.h>

extern const EmbeddedFile PICTURES[];

/* A die and its shadow fit in a square this many times its size. */
static const float SPRITE_SPAN = 2.4F;

/* A die in the air is cast afresh in every frame, and is a blur anyway. */
static const float MOST_MOVING_PIXELS = 110;

/* The pose, in pixels, that each of the script's sprites was last cast in. */
static DiePose sprites[8];

static float measure(void *context, Pen pen, const char *text) {
    (void)context;
    return script_measure(pen.face, pen.size, text);
}

Ruler page_ruler(void) {
    return (Ruler){.measure = measure};
}

static bool same_pose(DiePose one, DiePose other) {
    return one.size == other.size && one.lift == other.lift &&
           one.face == other.face && one.spin == other.spin &&
           one.tumble == other.tumble && one.heading == other.heading;
}

/* A browser's colours are not multiplied by their opacity. */
static Colour colour_of(uint32_t pixel) {
    const uint32_t alpha = pixel >> 24;
    const float gain = alpha ? (float)UINT8_MAX / (float)alpha : 0;
    uint8_t parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const float part = (float)(pixel >> 8 * i & UINT8_MAX) * gain;
        parts[i] = part < UINT8_MAX ? (uint8_t)part : UINT8_MAX;
    }
    return (Colour){parts[2], parts[1], parts[0], (uint8_t)alpha};
}

static void cast_sprite(size_t number, DiePose pose, int side) {
    const size_t count = (size_t)side * (size_t)side;
    const Pixels pixels = {allocate(count, sizeof(uint32_t)), side,
                           .right = side, .bottom = side};
    Colour *colours = allocate(count, sizeof *colours);
    pose.centre = (Point){(float)side / 2, (float)side / 2};
    paint_die_shadow(pixels, pose);
    paint_die(pixels, pose);
    for (size_t i = 0; i < count; i++)
        if (pixels.first[i])
            colours[i] = colour_of(pixels.first[i]);
    script_set_sprite(number, colours, side);
    free(colours);
    free(pixels.first);
}

static void show_die(const Mark *mark, size_t number, float scale) {
    DiePose pose = mark->die;
    if (pose.lift > 0 || pose.tumble != 0)
        scale = fminf(scale, MOST_MOVING_PIXELS / mark->rect.width);
    pose.size = mark->rect.width * scale;
    const float side = ceilf(pose.size * SPRITE_SPAN);
    if (!same_pose(pose, sprites[number]))
        cast_sprite(number, pose, (int)side);
    sprites[number] = pose;
    const Rect rect =
        rect_around(rect_centre(mark->rect), side / scale, side / scale);
    script_sprite(&rect, number);
}

/* Clipping is slow in a browser, and most marks lie wholly within theirs. */
static bool is_cut(const Mark *mark) {
    const Rect clip = rect_inset(mark->clip, -0.01F);
    const Rect rect = rect_inset(
        mark->rect, mark->kind == MARK_LINE ? -mark->thickness / 2 : 0);
    return mark->kind == MARK_DIE || rect.x < clip.x || rect.y < clip.y ||
           rect.x + rect.width > clip.x + clip.width ||
           rect.y + rect.height > clip.y + clip.height;
}

void page_paint(const Canvas *canvas, float scale) {
    size_t dice = 0;
    for (size_t i = 0; i < canvas->mark_count; i++) {
        const Mark *mark = &canvas->marks[i];
        script_prepare(&mark->colour, is_cut(mark) ? &mark->clip : NULL);
        switch (mark->kind) {
        case MARK_BOX:
            script_box(&mark->rect, mark->radius, mark->thickness);
            break;
        case MARK_LINE:
        case MARK_POLYGON:
            script_path(mark->points, mark->point_count, mark->thickness);
            break;
        case MARK_PICTURE:
            script_picture(&mark->rect, mark->text,
                           embedded_find(PICTURES, mark->text));
            break;
        case MARK_DIE:
            show_die(mark, dice++ % COUNT_OF(sprites), scale);
            break;
        case MARK_TEXT:
            script_text(&mark->rect, mark->face, mark->size, mark->text);
            break;
        }
    }
}
