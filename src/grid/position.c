#include "grid/position.h"

#include "parlour/rules.h"

Square position_image(const Position *position, Square square,
                      unsigned symmetry) {
    const int x = symmetry & FLIP_COLUMNS
                      ? position->columns - 1 - column_of(square)
                      : column_of(square);
    const int y = symmetry & FLIP_ROWS ? position->rows - 1 - row_of(square)
                                       : row_of(square);
    return symmetry & TRANSPOSE ? square_at(y, x) : square_at(x, y);
}

Bitboard position_area(const Position *position) {
    const Bitboard column_a = 0x0101010101010101U;
    const Bitboard first_row = ((Bitboard)1 << position->columns) - 1;
    return first_row * (column_a >> GRID_SIZE * (GRID_SIZE - position->rows));
}

Square position_square(const Position *position, int column, int row) {
    const bool inside = column >= 0 && column < position->columns && row >= 0 &&
                        row < position->rows;
    return inside ? square_at(column, row) : NO_SQUARE;
}

void position_clear(Position *position, Square square) {
    position->pieces[BLUE] &= ~square_bit(square);
    position->pieces[RED] &= ~square_bit(square);
    position->walls &= ~square_bit(square);
    position_set_kind(position, square, MAN);
}

void position_put(Position *position, Square square, Side side, unsigned kind) {
    position_clear(position, square);
    position->pieces[side] |= square_bit(square);
    position_set_kind(position, square, kind);
}

char position_symbol(const Position *position, Square square) {
    if (has_square(position->pieces[BLUE], square))
        return 'B';
    if (has_square(position->pieces[RED], square))
        return 'R';
    return has_square(position->walls, square) ? 'X' : '.';
}

int parlour_position_columns(const parlour_position *position) {
    return position->columns;
}

int parlour_position_rows(const parlour_position *position) {
    return position->rows;
}

int parlour_position_player(const parlour_position *position) {
    return position->mover + 1;
}

char parlour_position_get(const parlour_position *position, char col,
                          char row) {
    const Square square = position_square(position, col - 'A', row - '1');
    if (square == NO_SQUARE)
        return '\0';
    return position_symbol(position, square);
}

bool parlour_position_set(parlour_position *position, char col, char row,
                          char piece) {
    const Square square = position_square(position, col - 'A', row - '1');
    if (square == NO_SQUARE || has_square(position->walls, square) ||
        (piece != 'B' && piece != 'R' && piece != '.'))
        return false;
    if (piece == '.')
        position_clear(position, square);
    else
        position_put(position, square, piece == 'B' ? BLUE : RED, MAN);
    return true;
}

void parlour_position_keep_turn(parlour_position *position) {
    position->moves_made = 1; /* read, and cleared, once make_move returns */
}
