#include "lab/mend/board_proposals.h"

#include "base/memory.h"
#include "grid/engine/bits.h"
#include "grid/notation.h"
#include "grid/reshape.h"

#include <stdio.h>
#include <stdlib.h>

static Bitboard pieces_of(const BoardSpec *board) {
    return board->pieces[BLUE] | board->pieces[RED];
}

static Bitboard special_pieces(const BoardSpec *board) {
    return board->kinds[0] | board->kinds[1] | board->kinds[2];
}

static Bitboard empty_squares(const BoardSpec *board) {
    return open_squares(board) & ~pieces_of(board);
}

/* Only men come and go: a second king would make it another game. */
static Proposal *add(Proposals *list, unsigned topic, Merit merit,
                     const BoardSpec *board, const char *english) {
    if (count_squares(special_pieces(board)) !=
        count_squares(special_pieces(&list->spec->board)))
        return NULL;
    Proposal *proposal = proposals_add(list, topic, merit, english);
    proposal->board = *board;
    return proposal;
}

static bool can_stretch(int count, int extra) {
    return !extra ||
           (count + extra > LEAST_GRID_SIZE && count + extra <= GRID_SIZE);
}

static void propose_size(Proposals *list, int columns, int rows) {
    const BoardSpec *old = &list->spec->board;
    if (!can_stretch(old->columns, columns) || !can_stretch(old->rows, rows))
        return;
    const Resizing resizing =
        resizing_of(old, old->columns + columns, old->rows + rows);
    const BoardSpec board = board_resized(&resizing, old);
    const bool grows = columns + rows > 0;
    const Merit merit = {abs(columns) + abs(rows) > 2 ? NEW_RULE : TWEAK,
                         grows ? FORCED_WIN | SHALLOW : TOO_LONG,
                         grows ? ANY_FLAW : ANY_FLAW & ~FORCED_WIN};
    char english[ENGLISH_SIZE];
    snprintf(english, sizeof english, "play on a board %d wide and %d long",
             board.columns, board.rows);
    Proposal *proposal = add(list, TOPIC_SIZE, merit, &board, english);
    for (Side side = BLUE; proposal && side <= RED; side++)
        if (list->spec->end.goals[side] != far_row(old, side))
            proposal->goals[side] =
                squares_resized(&resizing, list->spec->end.goals[side]) &
                ~board.walls;
}

static void propose_sizes(Proposals *list) {
    static const int EXTRA[][2] = {{2, 2},   {1, 1},   {0, 1},  {1, 0},
                                   {-1, -1}, {-2, -2}, {0, -1}, {-1, 0},
                                   {0, 2},   {2, 0},   {0, -2}, {3, 3}};
    for (size_t i = 0; i < COUNT_OF(EXTRA); i++)
        propose_size(list, EXTRA[i][0], EXTRA[i][1]);
}

static Bitboard advanced(Bitboard squares, Side side, int rows) {
    return side == BLUE ? squares << GRID_SIZE * rows
                        : squares >> GRID_SIZE * rows;
}

/* Returns the pieces of `side` in one row, counted from 0 at its own edge. */
static Bitboard rank_of(const BoardSpec *board, Side side, int rank) {
    const int row = side == BLUE ? rank : board->rows - 1 - rank;
    return board->pieces[side] & ROW_1 << square_at(0, row);
}

/* Returns the foremost rank of `side`, or -1 unless it keeps to its own half.
 */
static int front_rank(const BoardSpec *board, Side side) {
    int rank = board->rows - 1;
    while (rank >= 0 && !rank_of(board, side, rank))
        rank--;
    return 2 * (rank + 1) <= board->rows ? rank : -1;
}

/* Each returns the new army of `side`, or none if it cannot be made. */
typedef Bitboard Drill(const BoardSpec *board, Side side, int front);

static Bitboard thinned(const BoardSpec *board, Side side, int front) {
    return board->pieces[side] & ~rank_of(board, side, front);
}

/* The last row but one is copied, which keeps a chequered army chequered. */
static Bitboard deepened(const BoardSpec *board, Side side, int front) {
    const int back = front > 0 && rank_of(board, side, front - 1) ? 1 : 0;
    return board->pieces[side] |
           advanced(rank_of(board, side, front - back), side, 1 + back);
}

static Bitboard marched(const BoardSpec *board, Side side, int front) {
    (void)front;
    return advanced(board->pieces[side], side, 1);
}

static Bitboard narrowed(const BoardSpec *board, Side side, int front) {
    (void)front;
    return board->pieces[side] & ~(COLUMN_A | COLUMN_A << (board->columns - 1));
}

static bool redeploy(BoardSpec *board, Drill *drill, Side side) {
    const Bitboard old = board->pieces[side];
    const int front = front_rank(board, side);
    const Bitboard army = front < 0 ? 0 : drill(board, side, front);
    const Bitboard reach = army | advanced(army, side, 1);
    board->pieces[side] = army;
    return army && army != old && !(army & ~open_squares(board)) &&
           !(reach & board->pieces[other_side(side)]) &&
           !(special_pieces(board) & old & (drill == marched ? old : ~army));
}

static void propose_armies(Proposals *list, Drill *drill, Merit merit,
                           const char *english) {
    BoardSpec board = list->spec->board;
    if (redeploy(&board, drill, BLUE) && redeploy(&board, drill, RED))
        add(list, TOPIC_PIECES, merit, &board, english);
}

static void add_handicap(Proposals *list, const BoardSpec *board, Side side,
                         const char *how, const char *where) {
    char english[ENGLISH_SIZE];
    snprintf(english, sizeof english, "start %s %s%s", side_name(side), how,
             where);
    add(list, TOPIC_PIECES, (Merit){TWEAK, UNBALANCED, FORCED_WIN}, board,
        english)
        ->is_one_sided = true;
}

static void propose_army(Proposals *list, Drill *drill, Side side,
                         const char *how) {
    BoardSpec board = list->spec->board;
    if (redeploy(&board, drill, side))
        add_handicap(list, &board, side, how, "");
}

/* Returns the square that is nearest to the centre, or furthest, of a set that
 * is not empty. */
static Square pick_square(const BoardSpec *board, Bitboard squares,
                          bool is_central) {
    Square best = 0;
    for (int least = INT16_MAX; squares;) {
        const Square square = take_square(&squares);
        const int away = abs(2 * column_of(square) + 1 - board->columns) +
                         abs(2 * row_of(square) + 1 - board->rows);
        if ((is_central ? away : -away) < least) {
            least = is_central ? away : -away;
            best = square;
        }
    }
    return best;
}

/* Adds a man of `side` on one of `squares`, or takes one off. */
static void propose_handicap(Proposals *list, Side side, Bitboard squares,
                             bool is_central) {
    BoardSpec board = list->spec->board;
    if (!squares)
        return;
    const Square square = pick_square(&board, squares, is_central);
    board.pieces[side] ^= square_bit(square);
    add_handicap(list, &board, side,
                 has_square(board.pieces[side], square)
                     ? "with an extra piece on "
                     : "without its piece on ",
                 square_name(square).chars);
}

static void propose_handicaps(Proposals *list, Side weak) {
    const BoardSpec *board = &list->spec->board;
    const Side strong = other_side(weak);
    const Bitboard men = board->pieces[strong] & ~special_pieces(board);
    const Bitboard army = board->pieces[weak];
    const Bitboard room =
        empty_squares(board) & ~list->spec->end.goals[weak] &
        (army ? beside(army) | above_and_below(army) : ALL_SQUARES);
    if (count_squares(men) > count_squares(board->pieces[weak]) + 2) {
        propose_army(list, deepened, weak, "with one more row of pieces");
        propose_army(list, thinned, strong, "without its front row");
    }
    for (int is_central = 0; is_central < 2; is_central++) {
        propose_handicap(list, weak, room, is_central);
        propose_handicap(list, strong, men, is_central);
    }
    propose_army(list, marched, weak, "one row further forward");
    propose_army(list, narrowed, strong, "with no pieces in the outer columns");
}

static void propose_walls(Proposals *list, Bitboard walls, Merit merit,
                          const char *english) {
    BoardSpec board = list->spec->board;
    board.walls = walls;
    if (!(walls & pieces_of(&board)))
        add(list, TOPIC_WALLS, merit, &board, english);
}

/* Returns the middle line or two of `count`, given the first line. */
static Bitboard middle(Bitboard first, int count, int stride) {
    return first << stride * (count / 2) | first << stride * ((count - 1) / 2);
}

static void propose_all_walls(Proposals *list) {
    const BoardSpec *board = &list->spec->board;
    const Bitboard rows = middle(ROW_1, board->rows, GRID_SIZE);
    const Bitboard ends = ROW_1 | ROW_1 << square_at(0, board->rows - 1);
    const Bitboard edges = COLUMN_A | COLUMN_A << (board->columns - 1);
    const Merit more = {NEW_RULE, .helps = UNFAIR | SHALLOW};
    if (board->walls)
        propose_walls(list, 0, (Merit){NEW_RULE, FORTRESS | STALLS, ANY_FLAW},
                      "take away the walls");
    propose_walls(list,
                  board->walls | (rows & middle(COLUMN_A, board->columns, 1)),
                  more, "wall off the centre");
    propose_walls(list, board->walls | (ends & edges), more,
                  "wall off the corners");
    propose_walls(list, board->walls | (rows & edges), more,
                  "wall off the middle of each flank");
}

void propose_boards(Proposals *list) {
    propose_sizes(list);
    propose_armies(list, thinned, (Merit){TWEAK, TOO_LONG | FORTRESS, ANY_FLAW},
                   "start without the front row of pieces");
    propose_armies(list, deepened, (Merit){TWEAK, FORCED_WIN, ANY_FLAW},
                   "start with one more row of pieces");
    propose_armies(list, narrowed, (Merit){TWEAK, FORTRESS, ANY_FLAW},
                   "start with no pieces in the outer columns");
    propose_armies(list, marched, (Merit){TWEAK, .helps = ANY_FLAW},
                   "start every piece one row further forward");
    for (Side side = BLUE; side <= RED; side++)
        if (list->may_favour[side] && list->flaws & UNFAIR)
            propose_handicaps(list, side);
    propose_all_walls(list);
}
