#include "ui/table/pig/plot.h"

#include "ui/theme.h"

enum { MOST_POINTS = 128, LEAST_STEPS_ACROSS = 12, INSET = 6, DOT_SIZE = 7 };

typedef struct {
    Rect area;
    const PigSolution *solution;
    const Scene *live;
    Side side;
} Plot;

static Point point_of(const Plot *plot, size_t step) {
    const size_t known = plot->live->known;
    const size_t across =
        known > LEAST_STEPS_ACROSS ? known : LEAST_STEPS_ACROSS;
    const float blue = (float)pig_blue_chance(
        plot->solution, &plot->live->record->steps[step].state.pig);
    const float losing = plot->side == BLUE ? 1 - blue : blue;
    return (Point){plot->area.x +
                       plot->area.width * (float)step / (float)across,
                   plot->area.y + plot->area.height * losing};
}

void draw_chance_plot(Canvas *canvas, Rect rect, const PigSolution *solution,
                      const Scene *live, size_t marked_step, Side side) {
    const Plot plot = {rect_inset(rect, INSET), solution, live, side};
    const size_t count =
        live->known < MOST_POINTS ? live->known + 1 : MOST_POINTS;
    Point points[MOST_POINTS];
    canvas_fill(canvas, rect, CONTROL_RADIUS, COLOUR_WINDOW);
    canvas_fill(canvas, rect_around(rect_centre(rect), rect.width, 1), 0,
                COLOUR_CONTROL);
    if (count > 1) {
        for (size_t i = 0; i < count; i++)
            points[i] = point_of(&plot, i * live->known / (count - 1));
        canvas_line(canvas, points, count, 2, side_colour(side));
    }
    canvas_fill(canvas,
                rect_around(point_of(&plot, marked_step), DOT_SIZE, DOT_SIZE),
                DOT_SIZE / 2.0F, COLOUR_TEXT);
}
