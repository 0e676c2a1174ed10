/* Places and colours. Lengths are in points, which the scale makes pixels. */
#ifndef UI_GEOMETRY_H
#define UI_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, width, height;
} Rect;

typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

/* An initialiser for the opaque colour 0xRRGGBB. */
#define HEX_COLOUR(hex)                                                        \
    { (hex) >> 16, (hex) >> 8 & 0xff, (hex)&0xff, 0xff }

/* Returns the nearest number to `value` from `least` to `most`. */
float clamped(float value, float least, float most);

/* The top and left edges are inside, and the other two are not. */
bool rect_contains(Rect rect, Point point);

/* Returns the middle of `rect`. */
Point rect_centre(Rect rect);

/* Returns a rectangle of that size around `centre`. */
Rect rect_around(Point centre, float width, float height);

/* Takes `margin` off every side, down to no size; a negative one adds. */
Rect rect_inset(Rect rect, float margin);

/* Returns what two rectangles share, which may be empty. */
Rect rect_overlap(Rect first, Rect second);

/* Cuts a strip off the top of `*rect`, and returns the strip, which is never
 * more than there was. */
Rect cut_top(Rect *rect, float height);

/* Like cut_top(), from the bottom. */
Rect cut_bottom(Rect *rect, float height);

/* Like cut_top(), from the left. */
Rect cut_left(Rect *rect, float width);

/* Like cut_top(), from the right. */
Rect cut_right(Rect *rect, float width);

/* Returns `colour` with its alpha multiplied by `opacity`. */
Colour faded(Colour colour, float opacity);

#endif
