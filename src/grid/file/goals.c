#include "grid/file/goals.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/spelling.h"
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

static bool read_rectangle(const Field *field, const char *item, Goal *goal) {
    char *copy = copy_string(item), *rest = copy;
    Rectangle corners = {0};
    CornerKind kind = read_corner(next_piece(&rest, ':'), &corners.first);
    corners.last = corners.first;
    if (rest && kind == CORNER_ON_GRID)
        kind = read_corner(rest, &corners.last);
    free(copy);
    if (kind == CORNER_UNREADABLE)
        return field_refuse(field, item, WORDS);
    if (kind == CORNER_OFF_GRID)
        problem_at(&field->draft->problems, field->place,
                   "the goal %s is off the board: none runs past A1 to H8. "
                   "Name squares that are on it.",
                   excerpt(item).chars);
    goal->squares |= squares_of(corners);
    return kind == CORNER_ON_GRID;
}

static bool read_goal(Field *field, Goal *goal) {
    char *folded = fold_keyword(copy_string(field->rest));
    const Keyword *word = keyword_find(WORDS, folded);
    free(folded);
    *goal = (Goal){.is_far_row = word && word->value};
    bool is_read = true;
    for (const char *item; !word && (item = field_next(field));)
        is_read &= read_rectangle(field, item, goal);
    return is_read;
}

bool goal_read(Field *field) {
    static const KeyId OWN_KEYS[SIDE_COUNT] = {KEY_BLUE_GOAL, KEY_RED_GOAL};
    Goal goal;
    const bool is_read = read_goal(field, &goal);
    for (Side side = BLUE; side <= RED; side++) {
        Origin *origin = draft_origin(field->draft, 0, OWN_KEYS[side]);
        const bool has_own = origin->place.layer == field->place.layer;
        if (field->key == KEY_GOAL ? has_own : field->key != OWN_KEYS[side])
            continue;
        field->draft->goals[side] = goal;
        *origin = (Origin){field->place, !is_read};
    }
    return is_read;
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

void goal_write(const RuleSpec *spec, Side side, Text *out) {
    Bitboard rest = spec->end.goals[side];
    if (!rest || rest == far_row(&spec->board, side)) {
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
