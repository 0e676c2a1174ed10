/* A plug-in that only watches: it reports every move on standard error.
 *
 *   cc -shared -fPIC $(pkg-config --cflags parlour) move_logger.c \
 *      -o move_logger.so
 *   parlour basic --plugin ./move_logger.so
 */
#include <parlour/plugin.h>

#include <stdio.h>
#include <string.h>

static int count_pieces(char piece) {
    const parlour_position *board = parlour_board();
    int count = 0;
    for (int row = 0; row < parlour_position_rows(board); row++)
        for (int col = 0; col < parlour_position_columns(board); col++)
            count += parlour_position_get(board, (char)('A' + col),
                                          (char)('1' + row)) == piece;
    return count;
}

static void on_move(void *context, int player, char col_from, char row_from,
                    char col_to, char row_to) {
    (void)context;
    if (col_from == col_to && row_from == row_to) {
        const char *kind = parlour_board_kind(col_to, row_to);
        fprintf(stderr, "player %d placed a %s on %c%c\n", player,
                kind ? kind : "wall", col_to, row_to);
        return;
    }
    fprintf(stderr, "player %d moved %c%c-%c%c; Blue has %d pieces, Red %d\n",
            player, col_from, row_from, col_to, row_to, count_pieces('B'),
            count_pieces('R'));
}

static void on_event(void *context, const char *line) {
    (void)context;
    if (strncmp(line, "result ", strlen("result ")) == 0)
        fprintf(stderr, "%s\n", line);
}

parlour_status parlour_plugin_start(void) {
    static const parlour_observer LOGGER = {.version = PARLOUR_API_VERSION,
                                            .size = sizeof LOGGER,
                                            .on_move = on_move,
                                            .on_event = on_event};
    return parlour_attach(&LOGGER);
}
