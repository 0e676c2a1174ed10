#include "grid/english/phrases.h"

#include "base/memory.h"
#include "grid/engine/bits.h"
#include "grid/file/zones.h"
#include "grid/notation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Up to this many squares are clearer one by one. */
enum { FEW_SQUARES = 4 };

Text *phrases_add(Phrases *phrases, const char *format, ...) {
    phrases->items = reserve(phrases->items, &phrases->capacity,
                             phrases->count + 1, sizeof(Text));
    Text *phrase = &phrases->items[phrases->count++];
    *phrase = (Text){0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(phrase, format, arguments);
    va_end(arguments);
    return phrase;
}

/* Phrases that are lists themselves need more than a bare "or" between them. */
static bool has_inner_list(const Phrases *phrases) {
    for (size_t i = 0; i < phrases->count; i++)
        if (strstr(text_string(&phrases->items[i]), " or ") ||
            strstr(text_string(&phrases->items[i]), " and "))
            return true;
    return false;
}

void phrases_join(Phrases *phrases, const char *conjunction, Text *out) {
    const bool is_nested = has_inner_list(phrases);
    for (size_t i = 0; i < phrases->count; i++) {
        if (i > 0 && is_nested)
            text_addf(out, ", %s ", conjunction);
        else
            text_add_separator(out, i, phrases->count, conjunction);
        text_add(out, text_string(&phrases->items[i]));
        text_free(&phrases->items[i]);
    }
    free(phrases->items);
    *phrases = (Phrases){0};
}

void capitalise_at(Text *text, size_t offset) {
    if (offset < text->length)
        text->chars[offset] = (char)toupper((unsigned char)text->chars[offset]);
}

const char *number_word(unsigned number) {
    static const char *const WORDS[GRID_SIZE + 1] = {
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight"};
    return WORDS[number];
}

void add_number(unsigned number, Text *out) {
    if (number <= GRID_SIZE)
        text_add(out, number_word(number));
    else
        text_addf(out, "%u", number);
}

void add_counted(unsigned count, const char *noun, Text *out) {
    add_number(count, out);
    text_addf(out, " %s%s", noun, plural(count));
}

/* Lists the whole rows or columns that make up `squares`, if they do. */
static bool add_lines(Bitboard open, Bitboard squares, bool by_row,
                      const char *conjunction, Text *out) {
    char labels[GRID_SIZE];
    size_t count = 0;
    for (int i = 0; i < GRID_SIZE; i++) {
        const Bitboard line =
            open & (by_row ? ROW_1 << square_at(0, i) : COLUMN_A << i);
        if (count_squares(line) > 1 && (squares & line) == line) {
            labels[count++] = (char)((by_row ? '1' : 'A') + i);
            squares &= ~line;
        }
    }
    if (squares)
        return false;
    text_addf(out, "%s%s ", by_row ? "row" : "column",
              strcmp(conjunction, "or") ? plural(count) : "");
    for (size_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, conjunction);
        text_addf(out, "%c", labels[i]);
    }
    return true;
}

static void add_part(Bitboard *squares, bool one_by_one, Phrases *parts) {
    Bitboard rest = *squares;
    Rectangle part = take_rectangle(&rest);
    if (rest && column_of(part.first) != column_of(part.last)) {
        /* Among other parts, a row is easier to picture than a block. */
        part.last = square_at(column_of(part.last), row_of(part.first));
        rest |= *squares & ~(ROW_1 << square_at(0, row_of(part.first)));
    }
    if (one_by_one || count_squares(*squares ^ rest) <= 2) {
        phrases_add(parts, "%s", square_name(take_square(squares)).chars);
        return;
    }
    const bool is_line = row_of(part.first) == row_of(part.last) ||
                         column_of(part.first) == column_of(part.last);
    phrases_add(parts, "%s%s to %s", is_line ? "" : "the block from ",
                square_name(part.first).chars, square_name(part.last).chars);
    *squares = rest;
}

void add_squares(const BoardSpec *board, Bitboard squares,
                 const char *conjunction, Text *out) {
    const Bitboard open = open_squares(board);
    if (add_lines(open, squares, true, conjunction, out) ||
        add_lines(open, squares, false, conjunction, out))
        return;
    const bool one_by_one = count_squares(squares) <= FEW_SQUARES;
    Phrases parts = {0};
    while (squares)
        add_part(&squares, one_by_one, &parts);
    phrases_join(&parts, conjunction, out);
}
