#include "referee/board.h"

static State the_board;

State *board_state(void) {
    return &the_board;
}

const parlour_position *parlour_board(void) {
    return &the_board.grid;
}
