#include "grid/spec.h"

Position empty_board(const BoardSpec *board) {
    return (Position){.walls = board->walls,
                      .columns = board->columns,
                      .rows = board->rows,
                      .chain = NO_SQUARE};
}

Position full_board(const BoardSpec *board) {
    Position position = empty_board(board);
    memcpy(position.pieces, board->pieces, sizeof position.pieces);
    memcpy(position.kinds, board->kinds, sizeof position.kinds);
    return position;
}

Bitboard far_row(const BoardSpec *board, Side side) {
    const Bitboard first_row = ((Bitboard)1 << board->columns) - 1;
    const int row = side == BLUE ? board->rows - 1 : 0;
    return first_row << square_at(0, row) & ~board->walls;
}

Bitboard open_squares(const BoardSpec *board) {
    const Position empty = empty_board(board);
    return position_empty(&empty);
}
