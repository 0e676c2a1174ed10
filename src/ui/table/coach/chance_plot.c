#include "ui/table/coach/chance_plot.h"

#include "referee/coach/coaching.h"
#include "referee/coach/grid_coach.h"
#include "ui/table/stepping.h"
#include "ui/theme.h"

#include <math.h>

enum {
    MOST_POINTS = 128,
    LEAST_STEPS_ACROSS = 12,
    INSET = 5,
    DOT_SIZE = 8,
    MARK_SIZE = 13
};

static const float WASH = 0.2F;

typedef struct {
    Rect rect;
    Side side;
    size_t first, last; /* steps */
} Plot;

static float step_width(const Plot *plot) {
    return (plot->rect.width - 2 * INSET) /
           fmaxf(LEAST_STEPS_ACROSS, (float)(plot->last - plot->first));
}

static float x_of(const Plot *plot, size_t step) {
    return plot->rect.x + INSET +
           step_width(plot) * (float)(step - plot->first);
}

static bool point_of(const Plot *plot, size_t step, Point *point) {
    double chance = 0;
    if (step < plot->first || !coaching_chance(step, plot->side, &chance))
        return false;
    *point = (Point){x_of(plot, step),
                     plot->rect.y + INSET +
                         (plot->rect.height - 2 * INSET) * (float)(1 - chance)};
    return true;
}

/* Washes the room between the line and the height `edge`. */
static void wash(Canvas *canvas, Point *points, size_t count, float edge,
                 Side side) {
    points[count] = (Point){points[count - 1].x, edge};
    points[count + 1] = (Point){points[0].x, edge};
    canvas_polygon(canvas, points, count + 2, faded(side_colour(side), WASH));
}

/* A long game is sampled. */
static void draw_curve(Canvas *canvas, const Plot *plot) {
    const size_t span = plot->last - plot->first;
    const size_t gaps = span < MOST_POINTS ? span : MOST_POINTS - 1;
    Point points[MOST_POINTS + 2];
    size_t count = 0;
    for (size_t i = 0; gaps > 0 && i <= gaps; i++)
        count += point_of(plot, plot->first + i * span / gaps, &points[count]);
    if (count < 2)
        return;
    wash(canvas, points, count, plot->rect.y, other_side(plot->side));
    wash(canvas, points, count, plot->rect.y + plot->rect.height, plot->side);
    canvas_line(canvas, points, count, 2, side_colour(plot->side));
}

static void draw_marks(Canvas *canvas, const Plot *plot, size_t shown) {
    Point point;
    if (point_of(plot, shown, &point)) {
        canvas_fill(canvas, (Rect){point.x, plot->rect.y, 1, plot->rect.height},
                    0, faded(COLOUR_TEXT, WASH));
        canvas_fill(canvas, rect_around(point, DOT_SIZE, DOT_SIZE),
                    DOT_SIZE / 2.0F, COLOUR_TEXT);
    }
    for (size_t step = plot->first; step <= plot->last; step++) {
        if (!grid_coach_mistake(step) || !point_of(plot, step, &point))
            continue;
        const Rect disc = rect_around(point, MARK_SIZE, MARK_SIZE);
        canvas_fill(canvas, disc, MARK_SIZE / 2.0F,
                    step == shown ? COLOUR_TEXT : COLOUR_GOLD);
        canvas_text(canvas, disc, ALIGN_CENTRE,
                    bold_pen(SIZE_CAPTION - 1, COLOUR_CARD), "?");
    }
}

/* Returns the step at `x`; a mistake draws the pointer from a little way off.
 */
static size_t step_at(const Plot *plot, float x) {
    size_t nearest = plot->first;
    float least = INFINITY;
    for (size_t step = plot->first; step <= plot->last; step++) {
        const float distance = fabsf(x_of(plot, step) - x) -
                               (grid_coach_mistake(step) ? (float)INSET : 0);
        if (distance < least) {
            least = distance;
            nearest = step;
        }
    }
    return nearest;
}

static Plot plot_in(const Table *table, Rect rect) {
    const size_t last = table->live.known;
    return (Plot){rect, scene_viewer(&table->live),
                  last > MOST_COACHED_STEPS ? last - MOST_COACHED_STEPS : 0,
                  last};
}

static void go_to_pointer(void *context) {
    Table *table = context;
    const Plot plot = plot_in(table, table->widgets.last_used.rect);
    step_to(table, step_at(&plot, table->widgets.pointer.x));
}

/* The keyboard steps through the game by itself, so Tab need not stop here. */
void draw_chance_plot(Table *table, Rect rect) {
    Canvas *canvas = table->widgets.canvas;
    const Plot plot = plot_in(table, rect);
    const ControlState state = widgets_add(
        &table->widgets, rect, command(go_to_pointer, table), false);
    canvas_fill(canvas, rect, CONTROL_RADIUS, COLOUR_WINDOW);
    canvas_fill(canvas, rect_around(rect_centre(rect), rect.width, 1), 0,
                COLOUR_EDGE);
    draw_curve(canvas, &plot);
    if (state.hovered)
        canvas_fill(
            canvas,
            (Rect){x_of(&plot, step_at(&plot, table->widgets.pointer.x)),
                   rect.y, 1, rect.height},
            0, COLOUR_DIM);
    draw_marks(canvas, &plot, table->scene.known);
}
