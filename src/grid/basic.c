/* The basic game as three functions. It needs only the public header, so a
 * copy of this file is the start of a plug-in. */
#include "parlour/rules.h"

#include <stdlib.h>

static char piece_of(int player) {
    return player == 1 ? 'B' : 'R';
}

static bool has_arrived(const parlour_position *position, int player) {
    const char far_row = player == 1 ? '8' : '1';
    for (const char *col = "ABCDEFGH"; *col; col++)
        if (parlour_position_get(position, *col, far_row) == piece_of(player))
            return true;
    return false;
}

static char has_won(const parlour_position *position) {
    const int next = parlour_position_player(position);
    const int last = next == 1 ? 2 : 1;
    if (has_arrived(position, last))
        return piece_of(last);
    if (has_arrived(position, next))
        return piece_of(next);
    return '-';
}

static bool validate_move(const parlour_position *position, int player,
                          char col_from, char row_from, char col_to,
                          char row_to) {
    const char piece = parlour_position_get(position, col_from, row_from);
    const char target = parlour_position_get(position, col_to, row_to);
    return player == parlour_position_player(position) &&
           piece == piece_of(player) && target == '.' &&
           abs(col_to - col_from) <= 1 && abs(row_to - row_from) <= 1;
}

static bool make_move(parlour_position *position, int player, char col_from,
                      char row_from, char col_to, char row_to) {
    if (!validate_move(position, player, col_from, row_from, col_to, row_to))
        return false;
    parlour_position_set(position, col_from, row_from, '.');
    parlour_position_set(position, col_to, row_to, piece_of(player));
    return true;
}

const parlour_rules BASIC_RULES = {
    .version = PARLOUR_API_VERSION,
    .size = sizeof(parlour_rules),
    .name = "Basic",
    .about =
        "Step one square in any direction and race to the far row. Nothing is "
        "ever captured, so the only defence is to stand in the way.",
    .start = "BBBBBBBB/BBBBBBBB/8/8/8/8/RRRRRRRR/RRRRRRRR b",
    .has_won = has_won,
    .validate_move = validate_move,
    .make_move = make_move,
};
