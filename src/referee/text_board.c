#include "referee/text_board.h"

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

void text_board(const Position *position, bool turned, Text *out) {
    text_add(out, "  ");
    for (int x = 0; x < position->columns; x++)
        text_addf(out, " %c", 'A' + nth(x, position->columns, turned));
    for (int y = 0; y < position->rows; y++) {
        const int row = nth(y, position->rows, turned);
        text_addf(out, "\n%d ", row + 1);
        for (int x = 0; x < position->columns; x++) {
            const int column = nth(x, position->columns, turned);
            text_addf(out, " %s", glyph_at(position, square_at(column, row)));
        }
    }
    text_add(out, "\n");
}

void text_scores(PigRules rules, const PigState *state, Text *out) {
    for (Side side = BLUE; side <= RED; side++) {
        text_addf(out, "%s %-4s %4d of %d",
                  side == BLUE ? BLUE_GLYPH : RED_GLYPH, side_name(side),
                  state->scores[side], rules.goal);
        if (side == state->mover && state->turn_total > 0)
            text_addf(out, "  +%d this turn", state->turn_total);
        text_add(out, "\n");
    }
}
