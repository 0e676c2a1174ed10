#include "ui/widgets/icon.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GRID = 32, MOST_POINTS = 40, ARC_STEPS = 14 };

static const float STROKE = 1.35F;

/* L starts a line and F a filled shape, through the x and y that follow. Within
 * either, A is an arc: its centre, its radius, and from and to in degrees.
 * Upright and level lines are at odd numbers, which are the middles of pixels.
 */
static const char *const DRAWINGS[ICON_COUNT] = {
    [ICON_NONE] = "",
    [ICON_GAMES] =
        ("L5 5 13 5 13 13 5 13 5 5 L19 5 27 5 27 13 19 13 19 5 L5 19 "
         "13 19 13 27 5 27 5 19 L19 19 27 19 27 27 19 27 19 19"),
    [ICON_PLUS] = "L15 5 15 25 L5 15 25 15",
    [ICON_UNDO] = "L11 6 4 13 11 20 L4 13 A20 20 7 -90 90 15 27",
    [ICON_REDO] = "L21 6 28 13 21 20 L28 13 A12 20 7 270 90 17 27",
    [ICON_HINT] = "L12 23 A16 12 9 125 415 20 23 12 23 L13 29 19 29",
    [ICON_BOOK] =
        "L15 8 11 5 3 5 3 25 11 25 15 28 19 25 27 25 27 5 19 5 15 8 15 28",
    [ICON_EYE] = "L A16 22 15 204 336 A16 10 15 24 156 L A16 16 4 0 360",
    [ICON_PENCIL] = "L4 28 6 20 22 4 28 10 12 26 4 28 L18 8 24 14",
    [ICON_MENU] = "L4 7 28 7 L4 15 28 15 L4 23 28 23",
    [ICON_SHARE] = "L15 20 15 3 L9 9 15 3 21 9 L5 17 5 27 25 27 25 17",
    [ICON_PLAY] = "L9 5 27 16 9 27 9 5",
    [ICON_PAUSE] = "L11 6 11 26 L21 6 21 26",
    [ICON_FLASK] = "L10 3 22 3 L13 3 13 13 5 27 27 27 19 13 19 3 L9 21 23 21",
    [ICON_FLAG] = "L7 29 7 4 F7 4 27 11 7 19",
    [ICON_ERASE] = "L11 7 29 7 29 25 11 25 2 16 11 7 L15 12 23 20 L23 12 15 20",
    [ICON_MIRROR] = "L9 27 9 5 L4 10 9 5 14 10 L23 5 23 27 L18 22 23 27 28 22",
    [ICON_FIRST] = "L7 7 7 25 F26 7 26 25 10 16",
    [ICON_BACK] = "F23 7 23 25 7 16",
    [ICON_NEXT] = "F9 7 9 25 25 16",
    [ICON_LAST] = "L25 7 25 25 F6 7 6 25 22 16",
    [ICON_UP_LEFT] = "L24 24 9 9 L9 21 9 9 21 9",
    [ICON_UP] = "L15 27 15 5 L7 13 15 5 23 13",
    [ICON_UP_RIGHT] = "L8 24 23 9 L23 21 23 9 11 9",
    [ICON_LEFT] = "L27 15 5 15 L13 7 5 15 13 23",
    [ICON_RIGHT] = "L5 15 27 15 L19 7 27 15 19 23",
    [ICON_DOWN_LEFT] = "L24 8 9 23 L9 11 9 23 21 23",
    [ICON_DOWN] = "L15 5 15 27 L7 19 15 27 23 19",
    [ICON_DOWN_RIGHT] = "L8 8 23 23 L23 11 23 23 11 23",
    [ICON_CLOSE] = "L8 8 24 24 L24 8 8 24",
    [ICON_TICK] = "L6 17 13 24 27 8",
    [ICON_WARNING] = "L15 4 28 27 2 27 15 4 L15 13 15 18 L15 22 15 23",
    [ICON_PERSON] = "L A16 10 6 0 360 L A16 31 11 195 345",
    [ICON_COMPUTER] = "L3 5 29 5 29 21 3 21 3 5 L16 21 16 27 L9 27 23 27",
    [ICON_CHART] = "L3 5 3 27 29 27 L8 21 14 13 19 18 28 7",
    [ICON_STAR] = "F16 2 20 12 30 12 22 19 25 29 16 23 7 29 10 19 2 12 12 12",
    [ICON_ONWARD] = "L12 8 20 16 12 24",
};

typedef struct {
    Point corner;
    Point points[MOST_POINTS];
    size_t count;
} Figure;

static float next_number(const char **rest) {
    char *end = NULL;
    const long number = strtol(*rest, &end, 10);
    *rest = end + strspn(end, " ");
    return (float)number;
}

static void add_point(Figure *figure, float x, float y) {
    if (figure->count < MOST_POINTS)
        figure->points[figure->count++] =
            (Point){figure->corner.x + x * ICON_SIZE / GRID,
                    figure->corner.y + y * ICON_SIZE / GRID};
}

static void add_arc(Figure *figure, Point centre, const char **rest) {
    const float radius = next_number(rest);
    const float from = next_number(rest);
    const float step = (next_number(rest) - from) / ARC_STEPS;
    for (int i = 0; i <= ARC_STEPS; i++) {
        const float angle = (from + step * (float)i) * (float)M_PI / 180;
        add_point(figure, centre.x + radius * cosf(angle),
                  centre.y + radius * sinf(angle));
    }
}

static void read_figure(Figure *figure, const char **rest) {
    *rest += strspn(*rest, " ");
    while (**rest && !strchr("LF", **rest)) {
        const bool is_arc = **rest == 'A';
        *rest += is_arc;
        const float x = next_number(rest);
        const float y = next_number(rest);
        if (is_arc)
            add_arc(figure, (Point){x, y}, rest);
        else
            add_point(figure, x, y);
    }
}

void draw_icon(Canvas *canvas, Icon icon, Point centre, Colour colour) {
    const Rect box = rect_around(centre, ICON_SIZE, ICON_SIZE);
    for (const char *rest = DRAWINGS[icon]; *rest;) {
        const bool is_filled = *rest++ == 'F';
        Figure figure = {.corner = {roundf(box.x), roundf(box.y)}};
        read_figure(&figure, &rest);
        if (is_filled)
            canvas_polygon(canvas, figure.points, figure.count, colour);
        else
            canvas_line(canvas, figure.points, figure.count, STROKE, colour);
    }
}
