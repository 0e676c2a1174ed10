#include "grid/engine/move_table.h"

#include "base/memory.h"
#include "grid/engine/bits.h"
#include "grid/traits.h"

#include <stdlib.h>

/* One section of one side, while it is being compiled. */
typedef struct {
    const RuleSpec *spec;
    const MoveSpec *move;
    Distances distances;
    size_t section;
    Side side;
    MoveTable *table;
} Source;

static int offset_of(Direction step) {
    return step.ahead * GRID_SIZE + step.across;
}

static int steps_that_fit(const BoardSpec *board, Direction step, int wanted) {
    int steps = wanted;
    while (steps * abs(step.across) >= board->columns ||
           steps * abs(step.ahead) >= board->rows)
        steps--;
    return steps;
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

static void open_slides(const Source *source, int farthest) {
    const MoveSpec *move = source->move;
    MoveTable *table = source->table;
    table->slides = reserve(table->slides, &table->slide_capacity,
                            table->slide_count + 1, sizeof(Slides));
    table->slides[table->slide_count++] =
        (Slides){.nearest = (uint8_t)source->distances.nearest,
                 .farthest = (uint8_t)farthest,
                 .over = (uint8_t)move->over,
                 .onto = (uint8_t)move->onto,
                 .distance = (uint8_t)move->distance,
                 .push = move->push};
    table->lane_count +=
        (size_t)(farthest - source->distances.nearest + 1) * BLOCK;
}

/* Puts a slide in `slot` of the newest Slides, opening more for slot 0. */
static void add_slide(const Source *source, Direction step, int farthest,
                      size_t slot) {
    const BoardSpec *board = &source->spec->board;
    MoveTable *table = source->table;
    if (slot == 0)
        open_slides(source, farthest);
    Slides *slides = &table->slides[table->slide_count - 1];
    set_step(&slides->steps, slot, step);
    slides->origins[slot] = step_origins(board, step);

    for (int steps = slides->nearest; steps <= farthest; steps++) {
        const size_t blocks_back = (size_t)(slides->farthest - steps) + 1;
        table->lanes[table->lane_count - blocks_back * BLOCK + slot] =
            lane_for(source, step, steps);
    }
}

/* Slides of like length go together, longest first, to waste few lanes. */
static void add_slides(const Source *source) {
    const MoveSpec *move = source->move;
    size_t added = 0;
    for (int length = MAX_DISTANCE; length >= source->distances.nearest;
         length--)
        for (size_t i = 0; i < move->direction_count; i++) {
            const Direction step = facing(move->directions[i], source->side);
            if (steps_that_fit(&source->spec->board, step,
                               source->distances.farthest) == length)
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
static size_t place_for(const MoveTable *table, const Lane *hop,
                        Bitboard targets) {
    size_t found = table->lane_count;
    for (size_t i = 0; i < table->lane_count; i++) {
        if (table->lanes[i].offset != hop->offset)
            continue;
        const Hops *block = &table->hops[i / BLOCK];
        if (found != table->lane_count || !can_share(&table->lanes[i], hop) ||
            (block->onto_empty | block->onto_enemy)[i % BLOCK] != targets)
            return table->lane_count;
        found = i;
    }
    return found;
}

static void add_hop(const Source *source, Direction step) {
    MoveTable *table = source->table;
    const Lane added = lane_for(source, step, 1);
    const Bitboard targets =
        shift_squares(step_origins(&source->spec->board, step), added.offset);
    if (!targets)
        return;
    const size_t index = place_for(table, &added, targets);
    if (index == table->lane_count)
        table->lanes[table->lane_count++] = added;
    Hops *block = &table->hops[index / BLOCK];
    const size_t slot = index % BLOCK;
    set_step(&block->steps, slot, step);
    if (source->move->onto & HOLDS_EMPTY && !block->onto_empty[slot]) {
        block->onto_empty[slot] = targets;
        table->lanes[index].details[0] = added.details[0];
    }
    if (source->move->onto & HOLDS_ENEMY && !block->onto_enemy[slot]) {
        block->onto_enemy[slot] = targets;
        table->lanes[index].details[1] = added.details[1];
    }
}

static bool only_hops(const MoveSpec *move) {
    return !move_passes_squares(move) && !move->push;
}

static void add_lanes(MoveTable *table, const RuleSpec *spec, Side side,
                      bool hops) {
    for (size_t section = 0; section < spec->move_count; section++) {
        const MoveSpec *move = &spec->moves[section];
        const Source source = {spec,    move, move_distances(spec, move),
                               section, side, table};
        if (!move->sides[side] || only_hops(move) != hops)
            continue;
        if (!hops)
            add_slides(&source);
        for (size_t i = 0; hops && i < move->direction_count; i++)
            add_hop(&source, facing(move->directions[i], side));
    }
}

static uint8_t section_of(const MoveTable *table, size_t lane) {
    return detail_section(table->lanes[lane].details[0]);
}

static void find_clashes(MoveTable *table) {
    for (size_t winner = 0; winner < table->lane_count; winner++)
        for (size_t loser = 0; loser < table->lane_count; loser++) {
            if (!table->lanes[winner].offset ||
                table->lanes[winner].offset != table->lanes[loser].offset ||
                section_of(table, winner) >= section_of(table, loser))
                continue;
            table->clashes = reserve(table->clashes, &table->clash_capacity,
                                     table->clash_count + 1, sizeof(Clash));
            table->clashes[table->clash_count++] =
                (Clash){(uint16_t)winner, (uint16_t)loser};
        }
}

/* The larger a lane's offset, the earlier its origin for a given target. */
static void list_copies(MoveTable *table, size_t section) {
    const size_t first = table->copy_count;
    for (int offset = SQUARE_COUNT; offset > -SQUARE_COUNT; offset--)
        for (size_t lane = 0; lane < table->lane_count; lane++) {
            if (!offset || table->lanes[lane].offset != offset ||
                section_of(table, lane) != section)
                continue;
            table->copies[table->copy_count] =
                (CopyLane){(uint16_t)lane, table->copy_count == first};
            table->copy_count++;
        }
}

void move_table_compile(MoveTable *table, const RuleSpec *spec, Side side) {
    add_lanes(table, spec, side, false);
    table->first_hop = table->lane_count;
    add_lanes(table, spec, side, true);
    find_clashes(table);
    for (size_t section = 0; section < spec->move_count; section++)
        if (spec->moves[section].copy)
            list_copies(table, section);
    table->lane_count = (table->lane_count + BLOCK - 1) / BLOCK * BLOCK;
}

void move_table_free(MoveTable *table) {
    free(table->slides);
    free(table->clashes);
}
