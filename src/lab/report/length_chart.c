/* A histogram of the lengths of games. */
#include "lab/report/charts.h"

#include "lab/report/results.h"

enum {
    MOST_BINS = 32,
    BINS_PER_LABEL = 5,
    WIDTH = 480,
    LEFT = 40,  /* of the bars */
    RIGHT = 16, /* margin */
    TOP = 10,
    FLOOR = 160,
    HEIGHT = 184
};

typedef struct {
    uint32_t start, step;
    size_t bins;
    uint64_t counts[MOST_BINS][RESULT_COUNT];
    uint64_t tallest;
} Histogram;

/* Returns the first of 1, 2, 4, 10, 20, 40 and so on that is wide enough. Even
 * steps keep the two sides' wins, which alternate, in the same bars. */
static uint32_t step_for(const Tally *tally) {
    uint32_t step = 1;
    for (int i = 0; tally->longest / step - tally->shortest / step >= MOST_BINS;
         i++)
        step = i % 3 == 2 ? step * 5 / 2 : step * 2;
    return step;
}

static Histogram count_lengths(const Trial *trial) {
    Histogram histogram = {.step = step_for(&trial->tally)};
    histogram.start = trial->tally.shortest / histogram.step * histogram.step;
    histogram.bins =
        (trial->tally.longest - histogram.start) / histogram.step + 1;
    uint64_t heights[MOST_BINS] = {0};
    for (size_t i = 0; i < trial->tally.games; i++) {
        const GameRecord *game = &trial->games[i].record;
        const size_t bin = (game->length - histogram.start) / histogram.step;
        histogram.counts[bin][game->outcome.result]++;
        if (++heights[bin] > histogram.tallest)
            histogram.tallest = heights[bin];
    }
    return histogram;
}

static void draw_bin(const Histogram *histogram, size_t bin, Text *out) {
    const size_t slots =
        histogram->bins > MOST_BINS / 3 ? histogram->bins : MOST_BINS / 3;
    const double width = (double)(WIDTH - LEFT - RIGHT) / (double)slots;
    const double x = LEFT + width * (double)bin;
    double y = FLOOR;
    for (Result result = 0; result <= RESULT_DRAW; result++) {
        const double height = (double)histogram->counts[bin][result] *
                              (FLOOR - TOP) / (double)histogram->tallest;
        y -= height;
        if (height > 0)
            text_addf(out,
                      "<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" "
                      "height=\"%.1f\"/>\n",
                      result_word(result), x + 1, y, width - 2, height);
    }
    if (bin % BINS_PER_LABEL == 0 || histogram->bins < MOST_BINS / 3)
        text_addf(out, "<text x=\"%.1f\" y=\"%d\">%zu</text>\n", x + width / 2,
                  HEIGHT - 6, histogram->start + bin * histogram->step);
}

void chart_lengths(const Trial *trial, Text *out) {
    const Histogram histogram = count_lengths(trial);
    text_addf(
        out,
        "<section class=\"card\">\n<h3>Length of games</h3>\n"
        "<svg class=\"plot\" viewBox=\"0 0 %d %d\" role=\"img\" "
        "aria-label=\"Games by their number of actions\">\n"
        "<path class=\"axis\" d=\"M%d %dH%dM%d %dH%d\"/>\n"
        "<text x=\"%d\" y=\"%d\">%s</text><text x=\"%d\" y=\"%d\">0</text>\n",
        WIDTH, HEIGHT, LEFT, TOP, WIDTH, LEFT, FLOOR, WIDTH, LEFT / 2, TOP + 4,
        count_figure(histogram.tallest).chars, LEFT / 2, FLOOR + 4);
    for (size_t bin = 0; bin < histogram.bins; bin++)
        draw_bin(&histogram, bin, out);
    text_add(out,
             "</svg>\n<p class=\"note\">Games by their number of actions.");
    for (size_t i = 0; i < RESULT_ROW_COUNT; i++)
        if (trial->tally.results[RESULT_ROWS[i].result])
            text_addf(out, " <span class=\"key %s\">%s</span>",
                      result_word(RESULT_ROWS[i].result), RESULT_ROWS[i].label);
    text_add(out, "</p>\n</section>\n");
}
