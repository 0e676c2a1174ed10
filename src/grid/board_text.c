#include "grid/board_text.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_SIZE = 2 };

static const char BLANKS[] = " \n\r";

static void write_row(const Position *position, int row, Text *out) {
    int gap = 0;
    for (int column = 0; column < position->columns; column++) {
        const char symbol = position_symbol(position, square_at(column, row));
        if (symbol == '.') {
            gap++;
            continue;
        }
        if (gap)
            text_addf(out, "%d", gap);
        text_add_bytes(out, &symbol, 1);
        gap = 0;
    }
    if (gap)
        text_addf(out, "%d", gap);
}

void board_text_write(const Position *position, Text *out) {
    for (int row = 0; row < position->rows; row++) {
        text_add(out, row ? "/" : "");
        write_row(position, row, out);
    }
    text_add(out, position->mover == BLUE ? " b" : " r");
}

/* Returns the set that `symbol` puts a square in, or NULL. */
static Bitboard *set_for(Position *position, char symbol) {
    switch (toupper((unsigned char)symbol)) {
    case 'B':
        return &position->pieces[BLUE];
    case 'R':
        return &position->pieces[RED];
    case 'X':
        return &position->walls;
    default:
        return NULL;
    }
}

static bool fill_row(const char *text, Position *position, int *width,
                     Text *error) {
    const int number = position->rows + 1;
    for (const char *symbol = text; *symbol; symbol++) {
        Bitboard *set = set_for(position, *symbol);
        const bool is_gap = *symbol >= '1' && *symbol <= '9';
        if (!set && !is_gap && *symbol != '.')
            return refuse(error,
                          "Row %d of the position is '%s'. Use B and R for "
                          "pieces, X for walls and 1 to 8 for empty squares.",
                          number, excerpt(text).chars);
        *width += is_gap ? *symbol - '0' : 1;
        if (*width > GRID_SIZE)
            return refuse(error,
                          "Row %d of the position, '%s', has more than %d "
                          "squares. Shorten it.",
                          number, excerpt(text).chars, GRID_SIZE);
        if (set)
            *set |= square_bit(square_at(*width - 1, position->rows));
    }
    return true;
}

static bool add_row(const char *text, Position *position, Text *error) {
    if (position->rows == GRID_SIZE)
        return refuse(error,
                      "The position has more than %d rows. Remove the rest.",
                      GRID_SIZE);
    int width = 0;
    if (!fill_row(text, position, &width, error))
        return false;
    if (position->rows && width != position->columns)
        return refuse(error,
                      "Row %d of the position has %d square%s and row 1 has "
                      "%d. Make them equal.",
                      position->rows + 1, width, plural((size_t)width),
                      position->columns);
    position->columns = (uint8_t)width;
    position->rows++;
    return true;
}

/* Reads rows for as long as a slash follows, with or without spaces. */
static bool parse_rows(const char **cursor, Position *position, Text *error) {
    for (bool more = true; more;) {
        *cursor += strspn(*cursor, BLANKS);
        const size_t length = strcspn(*cursor, "/ \n\r");
        Text row = {0};
        text_add_bytes(&row, *cursor, length);
        const bool added = add_row(text_string(&row), position, error);
        text_free(&row);
        if (!added)
            return false;
        *cursor += length + strspn(*cursor + length, BLANKS);
        more = **cursor == '/';
        *cursor += more;
    }
    return (position->rows >= SMALLEST_SIZE &&
            position->columns >= SMALLEST_SIZE) ||
           refuse(error,
                  "A position is its rows joined by '/', at least %d by %d, "
                  "then the side to move, such as 'BBB/3/RRR b'.",
                  SMALLEST_SIZE, SMALLEST_SIZE);
}

static bool parse_mover(const char *word, Position *position, Text *error) {
    if (!word)
        return refuse(error, "The position does not say who is to move. Add "
                             "a space and b or r.");
    const bool is_red = same_word(word, "r") || same_word(word, "red");
    position->mover = is_red ? RED : BLUE;
    return is_red || same_word(word, "b") || same_word(word, "blue") ||
           refuse(error,
                  "The position has '%s' for the side to move. Write b or r.",
                  excerpt(word).chars);
}

bool board_text_parse(const char *text, Position *position, Text *rest,
                      Text *error) {
    Text plain = {0};
    text_add_plain(&plain, text);
    const char *cursor = text_string(&plain);
    *position = (Position){.chain = NO_SQUARE};
    bool parsed = parse_rows(&cursor, position, error);
    char *tail = copy_string(cursor);
    char *words = tail;
    parsed = parsed && parse_mover(next_word(&words), position, error);
    if (parsed && words)
        text_add(rest, trim(words));
    free(tail);
    text_free(&plain);
    return parsed;
}
