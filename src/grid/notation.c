/* Squares and actions as text. position_text.c does positions. */
#include "grid/notation.h"

#include "base/unicode.h"
#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char HOW_TO_WRITE[] =
    "Write a move as its two squares, such as A2-A3, or a placement as its "
    "one, such as D3.";

Notation square_name(Square square) {
    return (Notation){
        {(char)('A' + column_of(square)), (char)('1' + row_of(square))}};
}

Square square_parse(const char *text) {
    const int column = toupper((unsigned char)text[0]) - 'A';
    if (column < 0 || column >= GRID_SIZE)
        return NO_SQUARE;
    const int row = text[1] - '1';
    return row < 0 || row >= GRID_SIZE ? NO_SQUARE : square_at(column, row);
}

Notation grid_action_name(GridAction action) {
    Notation name = {"pass"};
    if (action.kind == GRID_ROLL)
        snprintf(name.chars, sizeof name.chars, "roll:%d", action.detail % 10);
    else if (action.kind == GRID_PLACE)
        name = square_name(action.to);
    else if (is_placement(action))
        snprintf(name.chars, sizeof name.chars, "%c@%.2s", action.kind,
                 square_name(action.to).chars);
    else if (action.kind == GRID_MOVE)
        snprintf(name.chars, sizeof name.chars, "%.2s-%.2s",
                 square_name(action.from).chars, square_name(action.to).chars);
    return name;
}

static bool parse_roll(const char *face, TypedActions *typed, Text *cure) {
    face += strspn(face, " :");
    if (!isdigit((unsigned char)face[0]) || face[1])
        return refuse(cure, "Write a roll with its one face, such as roll:2.");
    typed->actions[typed->count++] =
        (GridAction){.kind = GRID_ROLL, .detail = (uint8_t)(face[0] - '0')};
    return true;
}

/* Reads a square and whatever joins it to the next one. */
static bool read_square(const char **cursor, Square *square, Text *cure) {
    const char *text = *cursor;
    if (!isalpha((unsigned char)text[0]) || !isdigit((unsigned char)text[1]))
        return refuse(cure, "%s", HOW_TO_WRITE);
    *square = square_parse(text);
    if (*square == NO_SQUARE || isdigit((unsigned char)text[2]))
        return refuse(cure, "It goes off the board: no column comes after H, "
                            "and rows go from 1 to 8 at most.");
    const size_t joint = strspn(text + 2, " ->xX");
    *cursor = text + 2 + joint;
    return **cursor || !joint || refuse(cure, "%s", HOW_TO_WRITE);
}

static bool parse_moves(const char *text, TypedActions *typed, Text *cure) {
    GridAction move = {.kind = GRID_MOVE};
    const bool has_letter = isalpha((unsigned char)text[0]) && text[1] == '@';
    const char letter = (char)(has_letter ? toupper(text[0]) : '\0');
    if (!has_letter && strchr(text, '@'))
        return refuse(cure, "Write the kind's one letter, @ and the square, "
                            "such as K@D3. A man needs only the square.");
    text += has_letter ? 2 : 0;
    if (!read_square(&text, &move.to, cure))
        return false;
    if (has_letter || !*text)
        typed->actions[typed->count++] = placement(letter, move.to);
    while (*text) {
        if (typed->count == MAX_TYPED_STEPS)
            return refuse(cure, "Type at most %d steps of a chain at once.",
                          MAX_TYPED_STEPS);
        move.from = move.to;
        if (!read_square(&text, &move.to, cure))
            return false;
        typed->actions[typed->count++] = move;
    }
    return true;
}

static bool parse_plain(const char *text, TypedActions *typed, Text *cure) {
    if (same_word(text, "pass") || same_word(text, "0000")) {
        typed->actions[typed->count++] = (GridAction){.kind = GRID_PASS};
        return true;
    }
    const char *face = after_prefix(text, "roll");
    return face ? parse_roll(face, typed, cure)
                : parse_moves(text, typed, cure);
}

bool grid_actions_parse(const char *text, TypedActions *typed, Text *error) {
    Text plain = {0};
    Text cure = {0};
    text_add_plain(&plain, text);
    const char *words = plain.chars ? trim(plain.chars) : "";
    typed->count = 0;
    const bool parsed = parse_plain(words, typed, &cure);
    if (!parsed) {
        typed->count = 0;
        refuse(error, "'%s' is not a move. %s", excerpt(words).chars,
               text_string(&cure));
    }
    text_free(&plain);
    text_free(&cure);
    return parsed;
}
