/* The shadow of a die: a rounded square with a wide, soft edge. */
#include "sdl/die.h"

#include "sdl/shapes.h"

static const Colour SHADOW = {0x03, 0x0c, 0x08, 0x8c};

/* A higher die's shadow is farther off, rounder, softer and fainter. */
void paint_die_shadow(const Sheet *sheet, DiePose pose) {
    const float size = pose.size, lift = saturated(pose.lift);
    const float blur = size * (0.13F + 0.1F * lift);
    const Point centre = {pose.centre.x + size * (0.05F + 0.16F * lift),
                          pose.centre.y + size * (0.12F + 0.26F * lift)};
    const Box box = {.rect = {-size / 2, -size / 2, size, size},
                     .radius = size * (0.22F + 0.22F * lift)};
    const float cosine = cosf(pose.spin), sine = sinf(pose.spin);
    const float sharpness = 0.5F / blur;
    const float span = 1.25F * size + 2 * blur;
    const SDL_Rect area = sheet_touched(sheet, rect_around(centre, span, span));
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            const float right = (float)x - centre.x, down = (float)y - centre.y;
            const Point place = {right * cosine + down * sine,
                                 down * cosine - right * sine};
            const float depth =
                saturated(0.5F - box_distance(&box, place) * sharpness);
            if (depth > 0)
                cover(&surface_row(sheet->surface, y)[x], SHADOW,
                      depth * depth * (3 - 2 * depth) * (1 - 0.45F * lift));
        }
}
