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
    return (Impact){.captures = (uint16_t)move->captures,
                    .around = (uint8_t)move->around,
                    .push = move->push,
                    .converts = move->converts,
                    .copy =
                        move->copy || (move->from_hand && !move->puts_wall)};
}

static MoveScope scope_of(const Source *source) {
    const MoveSpec *move = source->move;
    return (MoveScope){move->kinds, move->from[source->side],
                       move->to[source->side]};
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
                 .push = move->push,
                 .has_needs = move->needs != 0,
                 .scope = scope_of(source)};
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

static void add_hops(const Source *source) {
    for (size_t i = 0; i < source->move->direction_count; i++)
        add_hop(source, facing(source->move->directions[i], source->side));
}

static void add_placing(const Source *source, unsigned kind, char letter) {
    MoveTable *table = source->table;
    Lane lane = lane_for(source, (Direction){0, 0}, (int)(kind % NO_KIND) + 1);
    lane.kind = placement(letter, 0).kind;
    table->lanes[table->lane_count++] = lane;
    table->placings[table->placing_count++] =
        (PlacingLane){source->move->to[source->side], (uint8_t)kind};
}

static void add_placings(const Source *source) {
    const RuleSpec *spec = source->spec;
    if (source->move->puts_wall)
        add_placing(source, NO_KIND, WALL_LETTER);
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (move_kinds(spec, source->move) >> kind & 1)
            add_placing(source, kind, spec->kinds[kind].letter);
}

MoveTable *move_table_of_slides(const RuleSpec *spec, const MoveSpec *move,
                                Side side) {
    MoveTable *table = allocate(1, sizeof *table);
    add_slides(
        &(Source){spec, move, move_distances(spec, move), 0, side, table});
    return table;
}

/* There is a lane for every offset that the move could add up to, were there
 * no zones or walls. */
static void add_repeat(const Source *source) {
    RuleSpec unwalled = *source->spec;
    unwalled.board.walls = 0;
    MoveSpec anywhere = *source->move;
    anywhere.kinds = ANY_KIND;
    anywhere.from[source->side] = anywhere.to[source->side] = ALL_SQUARES;
    MoveTable *table = source->table;
    Repeat repeat = {
        .scope = scope_of(source),
        .section = source->section,
        .once = move_table_of_slides(source->spec, &anywhere, source->side)};
    bool is_possible[2 * SQUARE_COUNT] = {false};
    for (Bitboard origins = open_squares(&unwalled.board); origins;) {
        const Square from = take_square(&origins);
        for (Bitboard rest =
                 move_reach(&unwalled, &anywhere, source->side, from);
             rest;)
            is_possible[SQUARE_COUNT + take_square(&rest) - from] = true;
    }
    for (int i = 0; i < 2 * SQUARE_COUNT; i++)
        if (is_possible[i]) {
            Lane lane = lane_for(source, (Direction){0, 0}, 1);
            lane.offset = (int8_t)(i - SQUARE_COUNT);
            repeat.lanes[i] = (uint16_t)table->lane_count;
            table->lanes[table->lane_count++] = lane;
        }
    table->repeats = reserve(table->repeats, &table->repeat_capacity,
                             table->repeat_count + 1, sizeof(Repeat));
    table->repeats[table->repeat_count++] = repeat;
}

typedef void LaneMaker(const Source *source);

/* Hops are the quickest, but are open to every piece and may share a lane. */
static LaneMaker *maker_for(const RuleSpec *spec, const MoveSpec *move,
                            Side side) {
    if (move->from_hand)
        return add_placings;
    if (move->repeat)
        return add_repeat;
    const bool is_open = move->kinds == ANY_KIND && !move->needs &&
                         is_everywhere(&spec->board, move->from[side]) &&
                         is_everywhere(&spec->board, move->to[side]);
    return is_open && !move_passes_squares(move) && !move->push &&
                   !move->puts_wall
               ? add_hops
               : add_slides;
}

/* Adds those of `sections` that `make` makes, for the side of `source`. */
static void add_lanes(Source source, unsigned sections, LaneMaker *make) {
    const RuleSpec *spec = source.spec;
    for (source.section = 0; source.section < spec->move_count;
         source.section++) {
        source.move = &spec->moves[source.section];
        source.distances = move_distances(spec, source.move);
        if (sections >> source.section & 1 && source.move->sides[source.side] &&
            maker_for(spec, source.move, source.side) == make)
            make(&source);
    }
}

static bool is_padding(const Lane *lane) {
    return lane->kind == GRID_MOVE && !lane->offset;
}

static size_t whole_blocks(size_t lane_count) {
    return (lane_count + BLOCK - 1) / BLOCK * BLOCK;
}

static uint8_t lane_section(const MoveTable *table, size_t lane) {
    return detail_section(table->lanes[lane].details[0]);
}

static void find_clashes(MoveTable *table) {
    for (size_t winner = 0; winner < table->lane_count; winner++)
        for (size_t loser = 0; loser < table->lane_count; loser++) {
            if (is_padding(&table->lanes[winner]) ||
                table->lanes[winner].kind != table->lanes[loser].kind ||
                table->lanes[winner].offset != table->lanes[loser].offset ||
                lane_section(table, winner) >= lane_section(table, loser))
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
                lane_section(table, lane) != section)
                continue;
            table->copies[table->copy_count] =
                (CopyLane){(uint16_t)lane, table->copy_count == first};
            table->copy_count++;
        }
}

static void list_special_lanes(MoveTable *table, const RuleSpec *spec) {
    for (size_t i = 0; i < table->lane_count; i++) {
        const Lane *lane = &table->lanes[i];
        const MoveSpec *onto_enemy =
            &spec->moves[detail_section(lane->details[1])];
        if (is_padding(lane))
            continue;
        if (spec->moves[lane_section(table, i)].needs)
            table->needy[table->needy_count++] = (uint16_t)i;
        if (lane->impact.captures || onto_enemy->onto & HOLDS_ENEMY)
            table->captors[table->captor_count++] = (uint16_t)i;
    }
}

void move_table_compile(MoveTable *table, const RuleSpec *spec, Side side,
                        unsigned sections) {
    const Source source = {.spec = spec, .side = side, .table = table};
    add_lanes(source, sections, add_slides);
    table->first_placing = table->lane_count;
    add_lanes(source, sections, add_placings);
    add_lanes(source, sections, add_repeat);
    table->first_hop = table->lane_count = whole_blocks(table->lane_count);
    add_lanes(source, sections, add_hops);
    find_clashes(table);
    for (size_t section = 0; section < spec->move_count; section++)
        if (spec->moves[section].copy || spec->moves[section].puts_wall)
            list_copies(table, section);
    list_special_lanes(table, spec);
    table->lane_count = whole_blocks(table->lane_count);
}

void move_table_free(MoveTable *table) {
    for (size_t i = 0; i < table->repeat_count; i++) {
        free(table->repeats[i].once->slides);
        free(table->repeats[i].once);
    }
    free(table->slides);
    free(table->repeats);
    free(table->clashes);
}
