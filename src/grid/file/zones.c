#include "grid/file/zones.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/notation.h"

#include <ctype.h>
#include <stdlib.h>

static const Keyword WORDS[] = {{"far-row", true}, {"none", false}, {0}};

typedef enum { CORNER_ON_GRID, CORNER_OFF_GRID, CORNER_UNREADABLE } CornerKind;

static bool is_within(int number, int one_end, int other_end) {
    return (number - one_end) * (number - other_end) <= 0;
}

static Bitboard squares_of(Rectangle corners) {
    Bitboard squares = 0;
    for (int i = 0; i < SQUARE_COUNT; i++) {
        const Square square = (Square)i;
        if (is_within(column_of(square), column_of(corners.first),
                      column_of(corners.last)) &&
            is_within(row_of(square), row_of(corners.first),
                      row_of(corners.last)))
            squares |= square_bit(square);
    }
    return squares;
}

static CornerKind read_corner(char *text, Square *square) {
    text = trim(text);
    const int column = toupper((unsigned char)text[0]) - 'A';
    uint64_t row;
    if (column < 0 || column > 'Z' - 'A' ||
        !parse_number(text + 1, 0, UINT64_MAX, &row))
        return CORNER_UNREADABLE;
    if (column >= GRID_SIZE || row < 1 || row > GRID_SIZE)
        return CORNER_OFF_GRID;
    *square = square_at(column, (int)row - 1);
    return CORNER_ON_GRID;
}

static bool read_rectangle(const ValueReader *reader, const char *item,
                           Bitboard *squares) {
    char *copy = copy_string(item), *rest = copy;
    Rectangle corners = {0};
    CornerKind kind = read_corner(next_piece(&rest, ':'), &corners.first);
    corners.last = corners.first;
    if (rest && kind == CORNER_ON_GRID)
        kind = read_corner(rest, &corners.last);
    free(copy);
    if (kind == CORNER_UNREADABLE)
        return reader_refuse(reader, item, WORDS);
    if (kind == CORNER_OFF_GRID)
        problem_at(reader->problems, reader->place,
                   "the goal %s is off the board: none runs past A1 to H8. "
                   "Name squares that are on it.",
                   excerpt(item).chars);
    *squares |= squares_of(corners);
    return kind == CORNER_ON_GRID;
}

static bool fits_board(Bitboard squares, const BoardSpec *board, Text *misfit) {
    while (squares) {
        const Square square = take_square(&squares);
        if (column_of(square) >= board->columns ||
            row_of(square) >= board->rows)
            return refuse(
                misfit,
                "the goal %s is off the board, which runs from A1 to "
                "%c%d. Give [end] a goal on it, or enlarge the [board].",
                square_name(square).chars, 'A' + board->columns - 1,
                board->rows);
    }
    return true;
}

/* A zone that is nothing but wall is kept, so that it can be warned of. */
static bool read_zone(ValueReader *reader) {
    const Keyword *word = keyword_find(WORDS, reader->rest);
    Bitboard squares = 0, *zone = reader->member;
    bool is_read = true;
    for (const char *item; !word && (item = reader_next_item(reader));)
        is_read &= read_rectangle(reader, item, &squares);
    if (!reader->whole)
        return is_read;
    const BoardSpec *board = &reader->whole->board;
    if (word && word->value)
        squares = far_row(board, reader->side);
    *zone = squares & ~board->walls ? squares & ~board->walls : squares;
    return fits_board(squares, board, &reader->misfit);
}

static bool covers(Bitboard squares, Square first, int last) {
    return !(squares_of((Rectangle){first, (Square)last}) & ~squares);
}

Rectangle take_rectangle(Bitboard *squares) {
    Bitboard rest = *squares;
    const Square first = take_square(&rest);
    Square last = first;
    while (column_of(last) + 1 < GRID_SIZE && covers(*squares, first, last + 1))
        last++;
    while (row_of(last) + 1 < GRID_SIZE &&
           covers(*squares, first, last + GRID_SIZE))
        last += GRID_SIZE;
    *squares &= ~squares_of((Rectangle){first, last});
    return (Rectangle){first, last};
}

static void write_zone(const StoredValue *value, Text *out) {
    Bitboard rest = *(const Bitboard *)value->member;
    if (!rest || rest == far_row(&value->whole->board, value->side)) {
        text_add(out, keyword_for(WORDS, rest != 0));
        return;
    }
    while (rest) {
        const Rectangle part = take_rectangle(&rest);
        text_add(out, square_name(part.first).chars);
        if (part.last != part.first)
            text_addf(out, ":%s", square_name(part.last).chars);
        text_add(out, rest ? ", " : "");
    }
}

const ValueForm FORM_ZONE = {
    read_zone, write_zone,
    .summary = "far-row, none, or squares and rectangles such as D4:E5, A1",
    .is_list = true};
