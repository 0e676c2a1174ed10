#include "grid/spec.h"

MoveSpec move_spec_default(void) {
    MoveSpec move = {.sides = {true, true},
                     .nearest = 1,
                     .farthest = 1,
                     .over = HOLDS_EMPTY,
                     .onto = HOLDS_EMPTY,
                     .around = AROUND_ORTHOGONAL | AROUND_DIAGONAL};
    for (int8_t ahead = 1; ahead >= -1; ahead--)
        for (int8_t across = -1; across <= 1; across++)
            if (across || ahead)
                move.directions[move.direction_count++] =
                    (Direction){across, ahead};
    return move;
}

void spec_default(RuleSpec *spec) {
    *spec = (RuleSpec){
        .name = "Basic",
        .board = {GRID_SIZE, GRID_SIZE, {0xffff, (Bitboard)0xffff << 48}, 0},
        .move_count = 1,
        .moves = {move_spec_default()},
        .turn = {.first = BLUE, .length_count = 1, .lengths = {1}, .die = 6},
        .end = {.goal_pieces = 1}};
    for (Side side = BLUE; side <= RED; side++)
        spec->end.goals[side] = far_row(&spec->board, side);
}

Position empty_board(const BoardSpec *board) {
    return (Position){.walls = board->walls,
                      .columns = board->columns,
                      .rows = board->rows,
                      .chain = NO_SQUARE};
}

Bitboard far_row(const BoardSpec *board, Side side) {
    const Bitboard first_row = ((Bitboard)1 << board->columns) - 1;
    const int row = side == BLUE ? board->rows - 1 : 0;
    return first_row << square_at(0, row) & ~board->walls;
}

bool spec_uses_die(const RuleSpec *spec) {
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move->distance == DISTANCE_DIE &&
            (move->sides[BLUE] || move->sides[RED]))
            return true;
    }
    return spec->turn.moves_by_die;
}

const char *capture_word(CaptureKind kind) {
    static const char *const WORDS[CAPTURE_KIND_COUNT] = {
        "jumped", "flanked",    "flanked-line", "between",    "adjacent",
        "ahead",  "ahead-line", "behind",       "behind-line"};
    return WORDS[kind];
}
