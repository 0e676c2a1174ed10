#include "lab/report/charts.h"

#include "grid/notation.h"
#include "lab/checkup/wording.h"
#include "lab/report/html.h"
#include "lab/report/match_report.h"

static void open_chart(Text *out, const char *title) {
    text_addf(out,
              "<section class=\"card\">\n<h3>%s</h3>\n<div class=\"bars\">\n",
              title);
}

static void add_bar(Text *out, const char *label, const char *colour,
                    Share share, Figure figure) {
    const double low = 100 * share.low, high = 100 * share.high;
    html_element(out, "span", NULL, label);
    text_addf(out,
              "<svg aria-hidden=\"true\">"
              "<rect class=\"track\" width=\"100%%\" y=\"3\" height=\"18\"/>"
              "<rect class=\"%s\" width=\"%.2f%%\" y=\"3\" height=\"18\"/>"
              "<line class=\"half\" x1=\"50%%\" x2=\"50%%\" y2=\"24\"/>",
              colour, 100 * share.value);
    if (low < high)
        text_addf(out,
                  "<g class=\"interval\">"
                  "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"12\" y2=\"12\"/>"
                  "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"7\" y2=\"17\"/>"
                  "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"7\" y2=\"17\"/></g>",
                  low, high, low, low, high, high);
    text_add(out, "</svg>\n");
    html_element(out, "span", "figure", figure.chars);
}

static void add_share(Text *out, const char *label, const char *colour,
                      Share share) {
    add_bar(out, label, colour, share, share_figure(share));
}

static void close_chart(Text *out, const char *note) {
    text_add(out, "</div>\n");
    html_element(out, "p", "note", note);
    text_add(out, "</section>\n");
}

void chart_results(const Checkup *checkup, Text *out) {
    const Trial *trial = main_trial(checkup);
    open_chart(out, "Results");
    add_share(out, "Finished", "plain", finished_share(&trial->tally));
    for (size_t i = 0; i < RESULT_ROW_COUNT; i++)
        add_share(out, RESULT_ROWS[i].label, result_word(RESULT_ROWS[i].result),
                  tally_result(&trial->tally, RESULT_ROWS[i].result));
    Text note = {0};
    text_addf(&note,
              "%s games between %s. Whiskers span the 95%% interval; "
              "the dotted line is a half.",
              count_figure(trial->tally.games).chars, equals_in_words(trial));
    write_repeats(&trial->tally, &note);
    close_chart(out, text_string(&note));
    text_free(&note);
}

static void add_results_bar(Text *out, const char *label, const Tally *tally) {
    static const Result ORDER[] = {RESULT_BLUE, RESULT_DRAW, RESULT_NONE,
                                   RESULT_RED};
    double x = 0;
    html_element(out, "span", NULL, label);
    text_add(out, "<svg aria-hidden=\"true\">");
    for (size_t i = 0; i < RESULT_COUNT; i++) {
        const double width = 100 * tally_result(tally, ORDER[i]).value;
        text_addf(out,
                  "<rect class=\"%s\" x=\"%.2f%%\" width=\"%.2f%%\" y=\"3\" "
                  "height=\"18\"/>",
                  result_word(ORDER[i]), x, width);
        x += width;
    }
    text_addf(out,
              "</svg>\n<span class=\"figure\">Blue %.0f%%, Red %.0f%%</span>\n",
              100 * tally_result(tally, RESULT_BLUE).value,
              100 * tally_result(tally, RESULT_RED).value);
}

void chart_skills(const Evidence *evidence, Text *out) {
    if (evidence->strong.tally.games == 0)
        return;
    open_chart(out, "As the players get better");
    const Equals levels = evidence_levels(evidence);
    for (size_t i = 0; i < levels.count; i++)
        add_results_bar(out, level_title(levels.trials[i]),
                        &levels.trials[i]->tally);
    close_chart(out, "Games between equals. From the left: Blue's wins, draws "
                     "in grey, unfinished games in amber, and Red's wins.");
}

static void add_rung(Text *out, const char *label, const Trial *trial) {
    const Share wins = trial_wins(trial);
    if (wins.total > 0)
        add_share(out, label, "plain", wins);
}

void chart_ladder(const Evidence *evidence, Text *out) {
    static const char *const LABELS[RUNG_COUNT] = {"2 v 1", "4 v 2", "8 v 4",
                                                   "16 v 8"};
    if (evidence_skill(evidence).total == 0)
        return;
    open_chart(out, "Does thinking longer win more?");
    for (size_t i = 0; i < RUNG_COUNT; i++)
        add_rung(out, LABELS[i], &evidence->rungs[i]);
    add_rung(out, "16 v a beginner", &evidence->span);
    close_chart(out,
                "Decided games won by the player who thinks longer; 1 is a "
                "beginner's time. Right of the dotted line, thought pays.");
}

void chart_thresholds(const Checkup *checkup, Text *out) {
    const PigTable *table = &checkup->pig;
    const size_t optimal = table->count - 1;
    open_chart(out, "Holding at a threshold, against best play");
    for (size_t i = 0; i < optimal; i++) {
        const double chance = pig_table_chance(table, i, optimal);
        add_bar(out, player_name(table->players[i]).chars,
                i == table->best ? "plain" : "draw",
                (Share){.value = chance, .low = chance, .high = chance},
                percent(chance));
    }
    close_chart(out, "Exact chances, over both seats.");
}

void chart_ranking(const Comparison *comparison, Text *out) {
    open_chart(out, "Games won by the weaker side");
    for (size_t rank = 1; rank <= comparison->count; rank++) {
        const Checkup *checkup = comparison_ranked(comparison, rank);
        add_share(out, checkup->plan.name,
                  serious_findings(checkup) ? "none" : "plain",
                  weaker_side_wins(checkup));
    }
    close_chart(out, "The dotted line is ideal. Amber marks rules with a "
                     "serious finding.");
}

/* The histogram of lengths. */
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

/* The heat maps. */
enum { CELL = 20, MARGIN = 14 };

typedef struct {
    const char *caption;
    const char *colour;
    const uint64_t *counts; /* for each square */
} Heat;

static void draw_coordinates(const Position *board, Text *out) {
    for (int x = 0; x < board->columns; x++)
        text_addf(out, "<text x=\"%d\" y=\"%d\">%c</text>",
                  MARGIN + x * CELL + CELL / 2, MARGIN - 4, 'A' + x);
    for (int y = 0; y < board->rows; y++)
        text_addf(out, "<text x=\"%d\" y=\"%d\">%d</text>", MARGIN / 2 - 1,
                  MARGIN + y * CELL + CELL / 2 + 3, y + 1);
}

static void open_cell(Square square, const char *colour, Text *out) {
    text_addf(out,
              "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"",
              colour, MARGIN + column_of(square) * CELL,
              MARGIN + row_of(square) * CELL, CELL - 1, CELL - 1);
}

static void draw_map(const Heat *heat, const Position *board, Text *out) {
    uint64_t hottest = 0;
    for (size_t i = 0; i < SQUARE_COUNT; i++)
        hottest = heat->counts[i] > hottest ? heat->counts[i] : hottest;
    if (hottest == 0)
        return;
    text_addf(out,
              "<figure><svg class=\"plot\" viewBox=\"0 0 %d %d\" role=\"img\" "
              "aria-label=\"%s\">\n",
              MARGIN + board->columns * CELL, MARGIN + board->rows * CELL,
              heat->caption);
    draw_coordinates(board, out);
    for (Bitboard left = position_area(board); left;) {
        const Square square = take_square(&left);
        open_cell(square, has_square(board->walls, square) ? "wall" : "track",
                  out);
        text_add(out, "/>");
        open_cell(square, heat->colour, out);
        text_addf(out, " fill-opacity=\"%.2f\"><title>%s: %s</title></rect>\n",
                  (double)heat->counts[square] / (double)hottest,
                  square_name(square).chars,
                  count_figure(heat->counts[square]).chars);
    }
    text_addf(out, "</svg><figcaption>%s</figcaption></figure>\n",
              heat->caption);
}

void chart_heat(const Trial *trial, const Position *board, Text *out) {
    const Notes *notes = &trial->notes;
    if (notes->decisions == 0)
        return;
    text_add(out, "<section class=\"card\">\n<h3>Heat map of the board</h3>\n"
                  "<div class=\"heat\">\n");
    draw_map(&(Heat){"Blue lands", "blue", notes->landings[BLUE]}, board, out);
    draw_map(&(Heat){"Red lands", "red", notes->landings[RED]}, board, out);
    draw_map(&(Heat){"Pieces are lost", "none", notes->captures}, board, out);
    draw_map(&(Heat){"Walls rise", "plain", notes->walls}, board, out);
    text_addf(out,
              "</div>\n<p class=\"note\">In the games between %s. The "
              "stronger the colour, the more often.</p>\n</section>\n",
              equals_in_words(trial));
}
