#include "grid/reshape.h"

#include "grid/engine/bits.h"
#include "grid/symmetry.h"

#include <stdlib.h>

BoardSpec board_of(const Position *position) {
    BoardSpec board = {position->columns, position->rows,
                       .walls = position->walls};
    memcpy(board.pieces, position->pieces, sizeof board.pieces);
    memcpy(board.kinds, position->kinds, sizeof board.kinds);
    return board;
}

/* Of the inner lines that hold least, drops the one nearest the middle. */
static void drop_line(LineMap *map, const int filled[GRID_SIZE]) {
    int best = 1, least = 0;
    for (int i = 1; i < map->count - 1; i++) {
        const int cost = GRID_SIZE * filled[map->between[i][0]] +
                         abs(2 * i + 1 - map->count);
        if (i == 1 || cost < least) {
            best = i;
            least = cost;
        }
    }
    map->count--;
    for (int i = best; i < map->count; i++)
        memcpy(map->between[i], map->between[i + 1], sizeof map->between[i]);
}

static LineMap line_map(int had, int wanted, const int filled[GRID_SIZE]) {
    const int added = wanted > had ? wanted - had : 0, middle = had / 2;
    LineMap map = {.count = had + added};
    for (int i = 0; i < map.count; i++) {
        const bool is_new = i >= middle && i < middle + added;
        const int old = i < middle ? i : i - added;
        map.between[i][0] = is_new ? middle - 1 : old;
        map.between[i][1] = is_new ? middle : old;
    }
    while (map.count > wanted)
        drop_line(&map, filled);
    return map;
}

Resizing resizing_of(const BoardSpec *board, int columns, int rows) {
    const Bitboard all =
        board->pieces[BLUE] | board->pieces[RED] | board->walls;
    int in_column[GRID_SIZE], in_row[GRID_SIZE];
    for (int i = 0; i < GRID_SIZE; i++) {
        in_column[i] = count_squares(all & COLUMN_A << i);
        in_row[i] = count_squares(all & ROW_1 << square_at(0, i));
    }
    return (Resizing){line_map(board->columns, columns, in_column),
                      line_map(board->rows, rows, in_row)};
}

Bitboard squares_resized(const Resizing *resizing, Bitboard squares) {
    Bitboard resized = 0;
    for (int y = 0; y < resizing->rows.count; y++)
        for (int x = 0; x < resizing->columns.count; x++) {
            Bitboard around = 0;
            for (int corner = 0; corner < 4; corner++)
                around |= square_bit(
                    square_at(resizing->columns.between[x][corner % 2],
                              resizing->rows.between[y][corner / 2]));
            if (!(around & ~squares))
                resized |= square_bit(square_at(x, y));
        }
    return resized;
}

static void put_all(Position *position, Bitboard squares, Side side,
                    unsigned kind) {
    while (squares)
        position_put(position, take_square(&squares), side, kind);
}

BoardSpec board_resized(const Resizing *resizing, const BoardSpec *board) {
    const Position before = full_board(board);
    Position after = {.columns = (uint8_t)resizing->columns.count,
                      .rows = (uint8_t)resizing->rows.count,
                      .walls = squares_resized(resizing, board->walls)};
    for (Side side = BLUE; side <= RED; side++)
        for (unsigned kind = 0; kind < MAX_KINDS; kind++) {
            const Bitboard alike = position_pieces(&before, side, 1U << kind);
            put_all(&after, squares_resized(resizing, alike), side, kind);
        }
    return board_of(&after);
}

BoardSpec board_mirrored(const BoardSpec *board, Side model,
                         unsigned symmetry) {
    const Position before = full_board(board);
    Position after = empty_board(board);
    after.walls |= squares_image(&before, board->walls, symmetry);
    for (unsigned kind = 0; kind < MAX_KINDS; kind++) {
        const Bitboard alike = position_pieces(&before, model, 1U << kind);
        put_all(&after, alike, model, kind);
        put_all(&after,
                squares_image(&before, alike, symmetry) & ~board->walls &
                    ~board->pieces[model],
                other_side(model), kind);
    }
    return board_of(&after);
}
