#include "grid/engine/program.h"

#include "base/memory.h"
#include "grid/engine/bits.h"

#include <stdlib.h>

/* One section of one side, while it is being compiled. */
typedef struct {
    const RuleSpec *spec;
    const MoveSpec *move;
    size_t section;
    Side side;
    Gait *gait;
} Source;

static Position empty_board(const BoardSpec *board) {
    return (Position){.columns = board->columns, .rows = board->rows};
}

static int8_t offset_of(Direction step) {
    return (int8_t)(step.ahead * GRID_SIZE + step.across);
}

/* Returns where `steps` steps lead from `from`, which may be nowhere. */
static Bitboard reached(const BoardSpec *board, Square from, Direction step,
                        int steps) {
    const Position empty = empty_board(board);
    const Square target =
        position_square(&empty, column_of(from) + steps * step.across,
                        row_of(from) + steps * step.ahead);
    return target == NO_SQUARE ? 0 : square_bit(target);
}

static Bitboard origins_of(const BoardSpec *board, Direction step) {
    const Position empty = empty_board(board);
    Bitboard origins = 0;
    for (Bitboard rest = position_area(&empty); rest;) {
        const Square from = take_square(&rest);
        if (reached(board, from, step, 1))
            origins |= square_bit(from);
    }
    return origins;
}

static int steps_that_fit(const BoardSpec *board, Direction step, int wanted) {
    int steps = wanted;
    while (steps * abs(step.across) >= board->columns ||
           steps * abs(step.ahead) >= board->rows)
        steps--;
    return steps;
}

static int farthest_of(const Source *source) {
    if (source->move->distance == DISTANCE_DIE)
        return source->spec->turn.die;
    if (source->move->distance == DISTANCE_LINE)
        return MAX_DISTANCE;
    return source->move->farthest;
}

static Lane *add_lane(const Source *source, Direction step, int steps) {
    const uint8_t detail = move_detail(source->section, steps);
    Lane *lane = &source->gait->lanes[source->gait->lane_count++];
    *lane = (Lane){.offset = (int8_t)(offset_of(step) * steps),
                   .details = {detail, detail}};
    return lane;
}

static void add_slide(const Source *source, Direction step, bool reverses) {
    const BoardSpec *board = &source->spec->board;
    const MoveSpec *move = source->move;
    Gait *gait = source->gait;
    Slide slide = {
        .origins = origins_of(board, step),
        .offset = offset_of(step),
        .nearest = move->distance == DISTANCE_RANGE ? move->nearest : 1,
        .farthest = (uint8_t)steps_that_fit(board, step, farthest_of(source)),
        .over = (uint8_t)move->over,
        .onto = (uint8_t)move->onto,
        .distance = (uint8_t)move->distance,
        .push = move->push,
        .reverses = reverses,
        .first_lane = (uint16_t)gait->lane_count};
    if (slide.farthest < slide.nearest)
        return;
    if (move->distance == DISTANCE_LINE)
        for (Square from = 0; from < SQUARE_COUNT; from++)
            for (int steps = -MAX_DISTANCE; steps <= MAX_DISTANCE; steps++)
                slide.lines[from] |= reached(board, from, step, steps);
    for (int steps = slide.nearest; steps <= slide.farthest; steps++)
        add_lane(source, step, steps);
    gait->slides = reserve(gait->slides, &gait->slide_capacity,
                           gait->slide_count + 1, sizeof slide);
    gait->slides[gait->slide_count++] = slide;
}

/* Returns the index of the opposite of direction `index`, or `index`. */
static size_t opposite_of(const MoveSpec *move, size_t index) {
    const Direction step = move->directions[index];
    for (size_t i = 0; i < move->direction_count; i++)
        if (move->directions[i].across == -step.across &&
            move->directions[i].ahead == -step.ahead)
            return i;
    return index;
}

/* Opposite directions go side by side, so that their lines are counted once. */
static void add_slides(const Source *source) {
    const MoveSpec *move = source->move;
    for (size_t i = 0; i < move->direction_count; i++) {
        const size_t opposite = opposite_of(move, i);
        if (opposite >= i)
            add_slide(source, facing(move->directions[i], source->side), false);
        if (opposite > i)
            add_slide(source, facing(move->directions[opposite], source->side),
                      true);
    }
}

/* Returns the one earlier lane that `hop` can clash with, if it is a hop of the
 * same step and neither of them copies; otherwise NULL. */
static Lane *hop_to_share(const Source *source, const Lane *hop) {
    Gait *gait = source->gait;
    Lane *found = NULL;
    for (Lane *lane = gait->lanes; lane < hop; lane++) {
        if (lane->offset != hop->offset)
            continue;
        const size_t section = detail_section(lane->details[0]);
        if (found || source->move->copy || source->spec->moves[section].copy ||
            (lane->onto_empty | lane->onto_enemy) !=
                (hop->onto_empty | hop->onto_enemy))
            return NULL;
        found = lane;
    }
    return found;
}

static void add_hop(const Source *source, Direction step) {
    const Bitboard origins = origins_of(&source->spec->board, step);
    if (!origins || !(source->move->onto & (HOLDS_EMPTY | HOLDS_ENEMY)))
        return;
    Lane *hop = add_lane(source, step, 1);
    const Bitboard targets = shift_squares(origins, hop->offset);
    hop->onto_empty = source->move->onto & HOLDS_EMPTY ? targets : 0;
    hop->onto_enemy = source->move->onto & HOLDS_ENEMY ? targets : 0;
    Lane *shared = hop_to_share(source, hop);
    if (!shared)
        return;
    if (!shared->onto_empty && hop->onto_empty)
        shared->details[0] = hop->details[0];
    if (!shared->onto_enemy && hop->onto_enemy)
        shared->details[1] = hop->details[1];
    shared->onto_empty |= hop->onto_empty;
    shared->onto_enemy |= hop->onto_enemy;
    source->gait->lane_count--;
}

static bool only_hops(const MoveSpec *move) {
    return move->distance == DISTANCE_RANGE && move->farthest == 1 &&
           !move->push;
}

static void add_lanes(Gait *gait, const RuleSpec *spec, Side side, bool hops) {
    for (size_t section = 0; section < spec->move_count; section++) {
        const MoveSpec *move = &spec->moves[section];
        const Source source = {spec, move, section, side, gait};
        if (!move->sides[side] || only_hops(move) != hops)
            continue;
        if (!hops)
            add_slides(&source);
        for (size_t i = 0; hops && i < move->direction_count; i++)
            add_hop(&source, facing(move->directions[i], side));
    }
}

static uint8_t section_of(const Gait *gait, size_t lane) {
    return detail_section(gait->lanes[lane].details[0]);
}

static void find_clashes(Gait *gait) {
    for (uint16_t winner = 0; winner < gait->lane_count; winner++)
        for (uint16_t loser = 0; loser < gait->lane_count; loser++) {
            if (gait->lanes[winner].offset != gait->lanes[loser].offset ||
                section_of(gait, winner) >= section_of(gait, loser))
                continue;
            gait->clashes = reserve(gait->clashes, &gait->clash_capacity,
                                    gait->clash_count + 1, sizeof(Clash));
            gait->clashes[gait->clash_count++] = (Clash){winner, loser};
        }
}

/* The larger a lane's offset, the earlier its origin for a given target. */
static void list_copies(Gait *gait, size_t section) {
    const size_t first = gait->copy_count;
    for (int offset = SQUARE_COUNT; offset > -SQUARE_COUNT; offset--)
        for (uint16_t lane = 0; lane < gait->lane_count; lane++) {
            if (gait->lanes[lane].offset != offset ||
                section_of(gait, lane) != section)
                continue;
            gait->copies[gait->copy_count] =
                (CopyLane){lane, gait->copy_count == first};
            gait->copy_count++;
        }
}

static void compile_gait(Gait *gait, const RuleSpec *spec, Side side) {
    add_lanes(gait, spec, side, false);
    gait->first_hop = gait->lane_count;
    add_lanes(gait, spec, side, true);
    find_clashes(gait);
    for (size_t section = 0; section < spec->move_count; section++)
        if (spec->moves[section].copy)
            list_copies(gait, section);
}

static uint8_t last_turn_of(const TurnSpec *turn) {
    size_t last = turn->moves_by_die ? 0 : turn->length_count - 1;
    while (last && turn->lengths[last - 1] == turn->lengths[last])
        last--;
    return (uint8_t)last;
}

Program *program_compile(const RuleSpec *spec) {
    const Position empty = empty_board(&spec->board);
    const TurnSpec *turn = &spec->turn;
    Program *program = allocate(1, sizeof *program);
    program->spec = *spec;
    program->floor = position_area(&empty) & ~spec->board.walls;
    program->die = spec_uses_die(spec) ? turn->die : 0;
    program->last_turn = last_turn_of(turn);
    program->one_move_turns = !turn->moves_by_die && !program->last_turn &&
                              turn->lengths[0] == 1 && turn->chain == CHAIN_NO;
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        program->impacts[i] =
            (Impact){(uint16_t)move->captures, (uint8_t)move->around,
                     move->push, move->copy, move->converts};
    }
    for (Side side = BLUE; side <= RED; side++)
        compile_gait(&program->gaits[side], spec, side);
    return program;
}

void program_free(Program *program) {
    for (Side side = BLUE; program && side <= RED; side++) {
        free(program->gaits[side].slides);
        free(program->gaits[side].clashes);
    }
    free(program);
}
