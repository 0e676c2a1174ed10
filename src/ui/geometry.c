#include "ui/geometry.h"

#include <math.h>

float clamped(float value, float least, float most) {
    if (!(value > least))
        return least;
    return value < most ? value : most;
}

bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width &&
           point.y >= rect.y && point.y < rect.y + rect.height;
}

Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Rect rect_around(Point centre, float width, float height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

Rect rect_inset(Rect rect, float margin) {
    return rect_around(rect_centre(rect), fmaxf(0, rect.width - 2 * margin),
                       fmaxf(0, rect.height - 2 * margin));
}

Rect rect_overlap(Rect first, Rect second) {
    const float left = fmaxf(first.x, second.x);
    const float top = fmaxf(first.y, second.y);
    const float right = fminf(first.x + first.width, second.x + second.width);
    const float bottom =
        fminf(first.y + first.height, second.y + second.height);
    return (Rect){left, top, fmaxf(0, right - left), fmaxf(0, bottom - top)};
}

Rect cut_top(Rect *rect, float height) {
    const Rect strip = {rect->x, rect->y, rect->width,
                        clamped(height, 0, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

Rect cut_bottom(Rect *rect, float height) {
    height = clamped(height, 0, rect->height);
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

Rect cut_left(Rect *rect, float width) {
    const Rect strip = {rect->x, rect->y, clamped(width, 0, rect->width),
                        rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

Rect cut_right(Rect *rect, float width) {
    width = clamped(width, 0, rect->width);
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

Colour faded(Colour colour, float opacity) {
    colour.alpha =
        (uint8_t)lroundf((float)colour.alpha * clamped(opacity, 0, 1));
    return colour;
}
