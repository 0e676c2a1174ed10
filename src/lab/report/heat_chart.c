/* Maps of where things happen on the board. */
#include "lab/report/charts.h"

#include "grid/notation.h"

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
    text_addf(
        out,
        "</div>\n<p class=\"note\">In the games of %s against itself. The "
        "stronger the colour, the more often.</p>\n</section>\n",
        player_name(trial->plan.subject).chars);
}
