/* Konane, the Hawaiian jumping game, as a plug-in of three functions.
 *
 *     cc -shared -fPIC -Iinclude examples/konane.c -o konane.so
 *     parlour ./konane.so
 */
#include <parlour/plugin.h>

#include <stdlib.h>

static char piece_of(int player) {
    return player == 1 ? 'B' : 'R';
}

/* Returns -1, 0 or 1: one step from `from` toward `to`. */
static int toward(char from, char to) {
    return (to > from) - (to < from);
}

static int look(const parlour_position *position, int col, int row) {
    return parlour_position_get(position, (char)col, (char)row);
}

/* Only a player with no move loses, and Parlour sees that by itself. */
static char has_won(const parlour_position *position) {
    (void)position;
    return '-';
}

static bool validate_move(const parlour_position *position, int player,
                          char col_from, char row_from, char col_to,
                          char row_to) {
    const bool is_straight = (col_from == col_to) != (row_from == row_to);
    if (!is_straight || player != parlour_position_player(position) ||
        look(position, col_from, row_from) != piece_of(player))
        return false;
    const int across = toward(col_from, col_to);
    const int down = toward(row_from, row_to);
    const int length = abs(col_to - col_from) + abs(row_to - row_from);
    /* Enemies and empty squares must alternate, ending on an empty one. */
    for (int step = 1; step <= length; step++) {
        const int wanted = step % 2 ? piece_of(3 - player) : '.';
        if (look(position, col_from + step * across, row_from + step * down) !=
            wanted)
            return false;
    }
    return length % 2 == 0;
}

static bool make_move(parlour_position *position, int player, char col_from,
                      char row_from, char col_to, char row_to) {
    if (!validate_move(position, player, col_from, row_from, col_to, row_to))
        return false;
    char col = col_from;
    char row = row_from;
    while (col != col_to || row != row_to) {
        parlour_position_set(position, col, row, '.');
        col = (char)(col + toward(col, col_to));
        row = (char)(row + toward(row, row_to));
    }
    return parlour_position_set(position, col_to, row_to, piece_of(player));
}

static const parlour_rules KONANE = {
    .version = PARLOUR_API_VERSION,
    .size = sizeof(parlour_rules),
    .name = "Konane",
    .about = "Jump an enemy along a row or column onto an empty square, and "
             "remove it. One move may jump several in a straight line. A "
             "player with no move loses.",
    .start = "BRBRBRBR/RBRBRBRB/BRBRBRBR/RBR2BRB/"
             "BRBRBRBR/RBRBRBRB/BRBRBRBR/RBRBRBRB b",
    .has_won = has_won,
    .validate_move = validate_move,
    .make_move = make_move,
};

parlour_status parlour_plugin_start(void) {
    return parlour_define_rules(&KONANE);
}
