#include "grid/engine/gait.h"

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

Position empty_board(const BoardSpec *board) {
    return (Position){.columns = board->columns, .rows = board->rows};
}

static int offset_of(Direction step) {
    return step.ahead * GRID_SIZE + step.across;
}

static Bitboard origins_of(const BoardSpec *board, Direction step) {
    const Position empty = empty_board(board);
    Bitboard origins = 0;
    for (Bitboard rest = position_area(&empty); rest;) {
        const Square from = take_square(&rest);
        if (square_beyond(&empty, from, step, 1) != NO_SQUARE)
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

Impact impact_of(const MoveSpec *move) {
    return (Impact){(uint16_t)move->captures, (uint8_t)move->around, move->push,
                    move->copy, move->converts};
}

static Lane lane_for(const Source *source, Direction step, int steps) {
    const uint8_t detail = move_detail(source->section, steps);
    return (Lane){.impact = impact_of(source->move),
                  .offset = (int8_t)(offset_of(step) * steps),
                  .details = {detail, detail}};
}

static void set_step(Steps *steps, size_t slot, Direction step) {
    const int offset = offset_of(step);
    steps->left[slot] = (Bitboard)(offset > 0 ? offset : 0);
    steps->right[slot] = (Bitboard)(offset < 0 ? -offset : 0);
}

static int nearest_of(const MoveSpec *move) {
    return move->distance == DISTANCE_RANGE ? move->nearest : 1;
}

static void open_slides(const Source *source, int farthest) {
    const MoveSpec *move = source->move;
    Gait *gait = source->gait;
    gait->slides = reserve(gait->slides, &gait->slide_capacity,
                           gait->slide_count + 1, sizeof(Slides));
    gait->slides[gait->slide_count++] =
        (Slides){.nearest = (uint8_t)nearest_of(move),
                 .farthest = (uint8_t)farthest,
                 .over = (uint8_t)move->over,
                 .onto = (uint8_t)move->onto,
                 .distance = (uint8_t)move->distance,
                 .push = move->push};
    gait->lane_count += (size_t)(farthest - nearest_of(move) + 1) * BLOCK;
}

/* Puts a slide in `slot` of the newest Slides, opening more for slot 0. */
static void add_slide(const Source *source, Direction step, int farthest,
                      size_t slot) {
    const BoardSpec *board = &source->spec->board;
    Gait *gait = source->gait;
    if (slot == 0)
        open_slides(source, farthest);
    Slides *slides = &gait->slides[gait->slide_count - 1];
    set_step(&slides->steps, slot, step);
    slides->origins[slot] = origins_of(board, step);

    for (int steps = slides->nearest; steps <= farthest; steps++) {
        const size_t blocks_back = (size_t)(slides->farthest - steps) + 1;
        gait->lanes[gait->lane_count - blocks_back * BLOCK + slot] =
            lane_for(source, step, steps);
    }
}

/* Slides of like length go together, longest first, to waste few lanes. */
static void add_slides(const Source *source) {
    const MoveSpec *move = source->move;
    size_t added = 0;
    for (int length = MAX_DISTANCE; length >= nearest_of(move); length--)
        for (size_t i = 0; i < move->direction_count; i++) {
            const Direction step = facing(move->directions[i], source->side);
            if (steps_that_fit(&source->spec->board, step,
                               farthest_of(source)) == length)
                add_slide(source, step, length, added++ % BLOCK);
        }
}

/* Tells whether two lanes can be one. Copies cannot: each section's are its
 * own actions. */
static bool can_share(const Lane *first, const Lane *second) {
    const Impact one = first->impact;
    const Impact other = second->impact;
    return !one.copy && !other.copy && one.captures == other.captures &&
           one.around == other.around && one.converts == other.converts;
}

/* Returns the only lane with the offset of `hop`, if that is a hop with the
 * same `targets` and they can share. Otherwise returns the first unused lane.
 */
static size_t place_for(const Gait *gait, const Lane *hop, Bitboard targets) {
    size_t found = gait->lane_count;
    for (size_t i = 0; i < gait->lane_count; i++) {
        if (gait->lanes[i].offset != hop->offset)
            continue;
        const Hops *block = &gait->hops[i / BLOCK];
        if (found != gait->lane_count || !can_share(&gait->lanes[i], hop) ||
            (block->onto_empty | block->onto_enemy)[i % BLOCK] != targets)
            return gait->lane_count;
        found = i;
    }
    return found;
}

static void add_hop(const Source *source, Direction step) {
    Gait *gait = source->gait;
    const Lane added = lane_for(source, step, 1);
    const Bitboard targets =
        shift_squares(origins_of(&source->spec->board, step), added.offset);
    if (!targets)
        return;
    const size_t index = place_for(gait, &added, targets);
    if (index == gait->lane_count)
        gait->lanes[gait->lane_count++] = added;
    Hops *block = &gait->hops[index / BLOCK];
    const size_t slot = index % BLOCK;
    set_step(&block->steps, slot, step);
    if (source->move->onto & HOLDS_EMPTY && !block->onto_empty[slot]) {
        block->onto_empty[slot] = targets;
        gait->lanes[index].details[0] = added.details[0];
    }
    if (source->move->onto & HOLDS_ENEMY && !block->onto_enemy[slot]) {
        block->onto_enemy[slot] = targets;
        gait->lanes[index].details[1] = added.details[1];
    }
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
    for (size_t winner = 0; winner < gait->lane_count; winner++)
        for (size_t loser = 0; loser < gait->lane_count; loser++) {
            if (!gait->lanes[winner].offset ||
                gait->lanes[winner].offset != gait->lanes[loser].offset ||
                section_of(gait, winner) >= section_of(gait, loser))
                continue;
            gait->clashes = reserve(gait->clashes, &gait->clash_capacity,
                                    gait->clash_count + 1, sizeof(Clash));
            gait->clashes[gait->clash_count++] =
                (Clash){(uint16_t)winner, (uint16_t)loser};
        }
}

/* The larger a lane's offset, the earlier its origin for a given target. */
static void list_copies(Gait *gait, size_t section) {
    const size_t first = gait->copy_count;
    for (int offset = SQUARE_COUNT; offset > -SQUARE_COUNT; offset--)
        for (size_t lane = 0; lane < gait->lane_count; lane++) {
            if (!offset || gait->lanes[lane].offset != offset ||
                section_of(gait, lane) != section)
                continue;
            gait->copies[gait->copy_count] =
                (CopyLane){(uint16_t)lane, gait->copy_count == first};
            gait->copy_count++;
        }
}

void gait_compile(Gait *gait, const RuleSpec *spec, Side side) {
    add_lanes(gait, spec, side, false);
    gait->first_hop = gait->lane_count;
    add_lanes(gait, spec, side, true);
    find_clashes(gait);
    for (size_t section = 0; section < spec->move_count; section++)
        if (spec->moves[section].copy)
            list_copies(gait, section);
    gait->lane_count = (gait->lane_count + BLOCK - 1) / BLOCK * BLOCK;
}

void gait_free(Gait *gait) {
    free(gait->slides);
    free(gait->clashes);
}
