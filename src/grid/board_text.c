#include "grid/board_text.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_SIZE = 2 };

static const char BLANKS[] = " \n\r";

unsigned kind_lettered(const RuleSpec *spec, char letter) {
    for (unsigned kind = 1; spec && kind < spec->kind_count; kind++)
        if (spec->kinds[kind].letter == toupper((unsigned char)letter))
            return kind;
    return MAN;
}

void piece_write(const RuleSpec *spec, Side side, unsigned kind, Text *out) {
    text_add(out, side == BLUE ? "B" : "R");
    if (spec && kind != MAN)
        text_add_bytes(out, &spec->kinds[kind].letter, 1);
}

bool piece_read(const RuleSpec *spec, const char **cursor, Side *side,
                unsigned *kind) {
    const int symbol = toupper((unsigned char)**cursor);
    if (symbol != 'B' && symbol != 'R')
        return false;
    *side = symbol == 'B' ? BLUE : RED;
    *kind = kind_lettered(spec, (*cursor)[1]);
    *cursor += *kind == MAN ? 1 : 2;
    return true;
}

static void write_row(const RuleSpec *spec, const Position *position, int row,
                      Text *out) {
    int gap = 0;
    for (int column = 0; column < position->columns; column++) {
        const Square square = square_at(column, row);
        const char symbol = position_symbol(position, square);
        if (symbol == '.') {
            gap++;
            continue;
        }
        if (gap)
            text_addf(out, "%d", gap);
        if (symbol == 'X')
            text_add(out, "X");
        else
            piece_write(spec, symbol == 'B' ? BLUE : RED,
                        position_kind(position, square), out);
        gap = 0;
    }
    if (gap)
        text_addf(out, "%d", gap);
}

void board_text_write(const RuleSpec *spec, const Position *position,
                      Text *out) {
    for (int row = 0; row < position->rows; row++) {
        text_add(out, row ? "/" : "");
        write_row(spec, position, row, out);
    }
    text_add(out, position->mover == BLUE ? " b" : " r");
}

static bool refuse_symbol(const RuleSpec *spec, int number, const char *row,
                          Text *error) {
    refuse(error,
           "Row %d of the position is '%s'. Use B and R for pieces, X for "
           "walls and 1 to 8 for empty squares.",
           number, excerpt(row).chars);
    for (size_t kind = 1; spec && kind < spec->kind_count; kind++)
        refuse(error, " A blue %s is B%c.",
               excerpt(spec->kinds[kind].name).chars, spec->kinds[kind].letter);
    return false;
}

static bool fill_row(const RuleSpec *spec, const char *text, Position *position,
                     int *width, Text *error) {
    const int number = position->rows + 1;
    for (const char *next = text; *next;) {
        const int symbol = toupper((unsigned char)*next);
        Side side = BLUE;
        unsigned kind = MAN;
        const bool is_piece = piece_read(spec, &next, &side, &kind);
        if (!is_piece && !strchr("123456789.Xx", *next++))
            return refuse_symbol(spec, number, text, error);
        *width += isdigit(symbol) ? symbol - '0' : 1;
        if (*width > GRID_SIZE)
            return refuse(error,
                          "Row %d of the position, '%s', has more than %d "
                          "squares. Shorten it.",
                          number, excerpt(text).chars, GRID_SIZE);
        const Square square = square_at(*width - 1, position->rows);
        if (is_piece)
            position_put(position, square, side, kind);
        else if (symbol == 'X')
            position->walls |= square_bit(square);
    }
    return true;
}

static bool add_row(const RuleSpec *spec, const char *text, Position *position,
                    Text *error) {
    if (position->rows == GRID_SIZE)
        return refuse(error,
                      "The position has more than %d rows. Remove the rest.",
                      GRID_SIZE);
    int width = 0;
    if (!fill_row(spec, text, position, &width, error))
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
static bool parse_rows(const RuleSpec *spec, const char **cursor,
                       Position *position, Text *error) {
    for (bool more = true; more;) {
        *cursor += strspn(*cursor, BLANKS);
        const size_t length = strcspn(*cursor, "/ \n\r");
        Text row = {0};
        text_add_bytes(&row, *cursor, length);
        const bool added = add_row(spec, text_string(&row), position, error);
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

bool board_text_read(const RuleSpec *spec, const char *text, Position *position,
                     Text *rest, Text *error) {
    Text plain = {0};
    text_add_plain(&plain, text);
    const char *cursor = text_string(&plain);
    *position = (Position){.chain = NO_SQUARE};
    bool parsed = parse_rows(spec, &cursor, position, error);
    char *tail = copy_string(cursor);
    char *words = tail;
    parsed = parsed && parse_mover(next_word(&words), position, error);
    if (parsed && words)
        text_add(rest, trim(words));
    free(tail);
    text_free(&plain);
    return parsed;
}
