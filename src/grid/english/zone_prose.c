#include "grid/english/zone_prose.h"

#include "grid/english/phrases.h"

/* A zone's open squares. A side that does not matter has the other's. */
typedef struct {
    Zone of;
} OpenZone;

static OpenZone area_of(const BoardSpec *board, const Zone zone,
                        const bool sides[SIDE_COUNT]) {
    return (OpenZone){{zone[sides[BLUE] ? BLUE : RED] & open_squares(board),
                       zone[sides[RED] ? RED : BLUE] & open_squares(board)}};
}

static OpenZone outside(const BoardSpec *board, OpenZone area) {
    return (OpenZone){{open_squares(board) & ~area.of[BLUE],
                       open_squares(board) & ~area.of[RED]}};
}

/* Returns the open squares that lie along at least `count` of the edges. */
static Bitboard on_edges(const BoardSpec *board, int count) {
    Bitboard found = 0;
    for (Bitboard rest = open_squares(board); rest;) {
        const Square square = take_square(&rest);
        if ((column_of(square) % (board->columns - 1) == 0) +
                (row_of(square) % (board->rows - 1) == 0) >=
            count)
            found |= square_bit(square);
    }
    return found;
}

/* Appends whichever is shorter, and frees both. */
static void add_shorter(Text *usual, Text *other, Text *out) {
    const bool is_better = other->length && other->length < usual->length;
    text_add(out, text_string(is_better ? other : usual));
    text_free(usual);
    text_free(other);
}

static void add_some_square(const BoardSpec *board, Bitboard squares,
                            Text *out) {
    const Bitboard edge = on_edges(board, 1), corners = on_edges(board, 2);
    if (!squares || squares == open_squares(board)) {
        text_add(out, squares ? "any square" : "no square");
        return;
    }
    const Bitboard named = !(edge & ~squares)      ? edge
                           : !(corners & ~squares) ? corners
                                                   : 0;
    Text listed = {0}, shaped = {0};
    add_squares(board, squares, "or", &listed);
    if (named)
        text_add(&shaped, named == corners ? "a corner" : "the edge");
    if (named && squares != named) {
        text_add(&shaped, count_squares(squares ^ named) > 1 ? ", " : " or ");
        add_squares(board, squares ^ named, "or", &shaped);
    }
    add_shorter(&listed, &shaped, out);
}

static void add_area(const BoardSpec *board, OpenZone area, Text *out) {
    if (area.of[BLUE] && area.of[BLUE] == far_row(board, BLUE) &&
        area.of[RED] == far_row(board, RED)) {
        text_addf(out, "the far row (row %d for Blue, row 1 for Red)",
                  board->rows);
        return;
    }
    add_some_square(board, area.of[BLUE], out);
    if (area.of[BLUE] != area.of[RED]) {
        text_add(out, " (for Red, ");
        add_some_square(board, area.of[RED], out);
        text_add(out, ")");
    }
}

/* Leaving squares out is harder to follow, so it has to be shorter. */
static bool is_best_told_by_gaps(const BoardSpec *board, OpenZone area) {
    const OpenZone gaps = outside(board, area);
    Text inside = {0}, rest = {0};
    add_area(board, area, &inside);
    add_area(board, gaps, &rest);
    const bool is_shorter = rest.length < inside.length;
    text_free(&inside);
    text_free(&rest);
    return is_shorter && gaps.of[BLUE] && gaps.of[RED] && area.of[BLUE] &&
           area.of[RED];
}

void add_zone(const BoardSpec *board, const Zone zone,
              const bool sides[SIDE_COUNT], Text *out) {
    const OpenZone area = area_of(board, zone, sides);
    const bool by_gaps =
        count_squares(area.of[BLUE]) * 2 > count_squares(open_squares(board)) &&
        is_best_told_by_gaps(board, area);
    text_add(out, by_gaps ? "any square that is not on " : "");
    add_area(board, by_gaps ? outside(board, area) : area, out);
}

void add_zone_limit(const BoardSpec *board, const Zone zone,
                    const bool sides[SIDE_COUNT], const char *verb, Text *out) {
    const OpenZone area = area_of(board, zone, sides),
                   gaps = outside(board, area);
    if (!gaps.of[BLUE] && !gaps.of[RED])
        return;
    if (!area.of[BLUE] && !area.of[RED]) {
        text_addf(out, " There is no square where it may %s.", verb);
        return;
    }
    const bool by_gaps = is_best_told_by_gaps(board, area);
    text_addf(out, by_gaps ? " It may not %s on " : " It may %s only on ",
              verb);
    add_area(board, by_gaps ? gaps : area, out);
    text_add(out, ".");
}
