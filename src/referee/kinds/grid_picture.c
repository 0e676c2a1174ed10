#include "referee/kinds/grid_picture.h"

#include "base/unicode.h"
#include "grid/english/nouns.h"
#include "grid/traits.h"

/* The lines under a board are kept about as narrow as the widest board. */
enum { WIDEST_NOTE = 28 };

static const char *glyph_at(const Position *position, Square square) {
    switch (position_symbol(position, square)) {
    case 'B':
        return BLUE_GLYPH;
    case 'R':
        return RED_GLYPH;
    case 'X':
        return WALL_GLYPH;
    default:
        return EMPTY_GLYPH;
    }
}

static int nth(int index, int count, bool turned) {
    return turned ? count - 1 - index : index;
}

static void end_line(Text *out) {
    while (out->chars[out->length - 1] == ' ')
        text_truncate(out, out->length - 1);
    text_add(out, "\n");
}

/* `kinds` is NULL where no cell needs room for a letter. */
static void draw_squares(const PieceSpec *kinds, const Position *position,
                         bool turned, Text *out) {
    text_add(out, "  ");
    for (int x = 0; x < position->columns; x++)
        text_addf(out, " %c%s", 'A' + nth(x, position->columns, turned),
                  kinds ? " " : "");
    end_line(out);
    for (int y = 0; y < position->rows; y++) {
        const int row = nth(y, position->rows, turned);
        text_addf(out, "%d ", row + 1);
        for (int x = 0; x < position->columns; x++) {
            const Square square =
                square_at(nth(x, position->columns, turned), row);
            const unsigned kind = position_kind(position, square);
            text_addf(out, " %s", glyph_at(position, square));
            if (kinds)
                text_addf(out, "%c", kind == MAN ? ' ' : kinds[kind].letter);
        }
        end_line(out);
    }
}

/* Explains the letters that are on the board, or that can be placed. */
static void draw_legend(const RuleSpec *spec, const Position *position,
                        Text *out) {
    unsigned kinds = placed_kinds(spec, BLUE) | placed_kinds(spec, RED);
    for (Bitboard rest = position->pieces[BLUE] | position->pieces[RED]; rest;)
        kinds |= 1U << position_kind(position, take_square(&rest));
    size_t width = 0;
    for (unsigned kind = MAN + 1; kind < spec->kind_count; kind++) {
        if (!(kinds >> kind & 1))
            continue;
        const Noun name = kind_noun(spec, kind, 1);
        const size_t length = 2 + utf8_length(name.chars);
        if (width && width + length > WIDEST_NOTE) {
            end_line(out);
            width = 0;
        }
        text_addf(out, "%c %s  ", spec->kinds[kind].letter, name.chars);
        width += length + 2;
    }
    if (width)
        end_line(out);
}

static void draw_hand(const RuleSpec *spec, const Position *position, Side side,
                      Text *out) {
    const unsigned kinds = limited_kinds(spec, side);
    if (!kinds)
        return;
    text_add(out, "In hand: ");
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (kinds >> kind & 1)
            text_addf(out, "%s%.1s %d  ", side == BLUE ? BLUE_GLYPH : RED_GLYPH,
                      &spec->kinds[kind].letter, position->hands[side][kind]);
    end_line(out);
}

void grid_picture(const Game *game, const State *state, bool turned,
                  Text *out) {
    const RuleSpec *spec = rules_spec(game->grid);
    const bool has_letters = spec && spec->kind_count > 1;
    draw_squares(has_letters ? spec->kinds : NULL, &state->grid,
                 turned && !(spec_sorts(spec) & SORT_SUPPORTED), out);
    if (has_letters)
        draw_legend(spec, &state->grid, out);
    for (Side side = BLUE; spec && side <= RED; side++)
        draw_hand(spec, &state->grid, side, out);
}
