#include "grid/symmetry.h"

#include "grid/traits.h"

/* One symmetry, being tried on the rules of one side. */
typedef struct {
    const RuleSpec *spec;
    Position board;
    unsigned symmetry;
    Side side, image;
} Turning;

/* Exchanges the bits of `mask` with those `distance` above them. */
static Bitboard swap_bits(Bitboard bits, Bitboard mask, unsigned distance) {
    const Bitboard differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

/* The solver turns every position that it meets, so all squares go at once. */
Bitboard squares_image(const Position *position, Bitboard squares,
                       unsigned symmetry) {
    if (symmetry & FLIP_COLUMNS) {
        squares = swap_bits(squares, 0x5555555555555555U, 1);
        squares = swap_bits(squares, 0x3333333333333333U, 2);
        squares = swap_bits(squares, 0x0f0f0f0f0f0f0f0fU, 4);
        squares >>= GRID_SIZE - position->columns;
    }
    if (symmetry & FLIP_ROWS)
        squares = __builtin_bswap64(squares) >>
                  GRID_SIZE * (GRID_SIZE - position->rows);
    if (symmetry & TRANSPOSE) {
        squares = swap_bits(squares, 0x00aa00aa00aa00aaU, 7);
        squares = swap_bits(squares, 0x0000cccc0000ccccU, 14);
        squares = swap_bits(squares, 0x00000000f0f0f0f0U, 28);
    }
    return squares;
}

Direction step_image(Direction step, unsigned symmetry) {
    const int8_t across =
        (int8_t)(symmetry & FLIP_COLUMNS ? -step.across : step.across);
    const int8_t ahead =
        (int8_t)(symmetry & FLIP_ROWS ? -step.ahead : step.ahead);
    return symmetry & TRANSPOSE ? (Direction){ahead, across}
                                : (Direction){across, ahead};
}

static bool keeps_zone(const Turning *turning, const Zone zone) {
    const Bitboard open = position_empty(&turning->board);
    return squares_image(&turning->board, zone[turning->side] & open,
                         turning->symmetry) == (zone[turning->image] & open);
}

static bool has_step(const MoveSpec *move, Side side, Direction wanted) {
    for (size_t i = 0; i < move->direction_count; i++) {
        const Direction step = facing(move->directions[i], side);
        if (step.across == wanted.across && step.ahead == wanted.ahead)
            return true;
    }
    return false;
}

static bool keeps_move(const Turning *turning, const MoveSpec *move) {
    if (!move->sides[turning->side] || !move->sides[turning->image])
        return move->sides[turning->side] == move->sides[turning->image];
    if (move->needs & NEEDS_SUPPORT &&
        turning->symmetry & (FLIP_ROWS | TRANSPOSE))
        return false;
    for (size_t i = 0; !move->from_hand && i < move->direction_count; i++)
        if (!has_step(move, turning->image,
                      step_image(facing(move->directions[i], turning->side),
                                 turning->symmetry)))
            return false;
    return (move->from_hand || keeps_zone(turning, move->from)) &&
           keeps_zone(turning, move->to) && keeps_zone(turning, move->hostile);
}

static bool keeps_side(const Turning *turning) {
    const RuleSpec *spec = turning->spec;
    for (size_t i = 0; i < spec->move_count; i++)
        if (!keeps_move(turning, &spec->moves[i]))
            return false;
    for (size_t i = 0; i < spec->kind_count; i++)
        if (spec->kinds[i].becomes != NO_KIND &&
            !keeps_zone(turning, spec->kinds[i].becomes_on))
            return false;
    return keeps_zone(turning, spec->end.goals) &&
           royal_kinds(spec, turning->side) ==
               royal_kinds(spec, turning->image);
}

static bool is_symmetry(const RuleSpec *spec, unsigned symmetry, bool swapped) {
    const Position board = empty_board(&spec->board);
    if (symmetry & TRANSPOSE && board.columns != board.rows)
        return false;
    return squares_image(&board, board.walls, symmetry) == board.walls &&
           keeps_side(&(Turning){spec, board, symmetry, BLUE, swapped}) &&
           keeps_side(&(Turning){spec, board, symmetry, RED, !swapped});
}

unsigned spec_symmetries(const RuleSpec *spec, bool swapped) {
    if (!spec)
        return !swapped;
    unsigned found = 0;
    for (unsigned symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        found |= (unsigned)is_symmetry(spec, symmetry, swapped) << symmetry;
    return found;
}
