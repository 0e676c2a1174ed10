#include "referee/board.h"

static Position the_board;

const parlour_position *parlour_board(void) {
    return &the_board;
}

void board_commit(const Position *position) {
    the_board = position ? *position : (Position){0};
}
