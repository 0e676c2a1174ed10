#include "ai/grid/learn/patterns.h"

#include "ai/grid/learn/stencils.h"
#include "base/memory.h"
#include "grid/symmetry.h"
#include "grid/traits.h"

#include <stdlib.h>

enum {
    MOST_ENTRIES = 60000,
    /* A table for each place pays only if it is met often enough: if it is
     * small, or if every symmetry of the square lets places share it. */
    SMALL_TABLE = 2500,
    SHARED_TABLE = 20000
};

/* The digit that a cell reads from each state. */
typedef struct {
    uint8_t digits[MOST_STATES];
    uint32_t radix;
} Coding;

/* A stencil, with what its cells read. */
typedef struct {
    Stencil stencil;
    Coding first, rest;
} Reading;

typedef struct {
    Square squares[MOST_CELLS]; /* NO_SQUARE off the board */
    Bitboard all;
} Tuple;

typedef struct {
    Patterns *patterns;
    const RuleSpec *spec; /* NULL for rules in C */
    Position board;
    bool has_new_walls;
    unsigned symmetries[SYMMETRY_COUNT];
    Reading readings[MOST_SHAPES];
    Tuple tuples[MOST_TUPLES];
} Chooser;

static Coding full_coding(const Chooser *chooser) {
    Coding coding = {.radix = 1};
    for (size_t state = chooser->has_new_walls ? STATE_WALL : STATE_OWN;
         state < chooser->patterns->state_count; state++)
        coding.digits[state] = (uint8_t)coding.radix++;
    return coding;
}

/* Tells whose piece of `kinds` is there; among walls, only if anything is. */
static Coding coarse_coding(const Chooser *chooser, unsigned kinds) {
    const bool is_binary = chooser->has_new_walls && kinds == ANY_KIND;
    Coding coding = {.digits[STATE_WALL] = is_binary,
                     .radix = is_binary ? 2 : 3};
    for (unsigned state = STATE_OWN; state < MOST_STATES; state++)
        if (kinds == ANY_KIND || kinds >> (state - STATE_OWN) / 2 & 1)
            coding.digits[state] = (uint8_t)(is_binary ? 1 : 1 + state % 2);
    return coding;
}

static const Coding *coding_of(const Reading *reading, size_t cell) {
    return cell ? &reading->rest : &reading->first;
}

/* Returns what a digit of `cell` is worth. Past the last, that is the size of a
 * table. */
static uint64_t place_value(const Reading *reading, size_t cell) {
    uint64_t value = 1;
    for (size_t i = 0; i < cell; i++)
        value *= coding_of(reading, i)->radix;
    return value;
}

/* Each cell tells as much as there is room for. */
static Reading reading_of(const Chooser *chooser, const Stencil *stencil) {
    Reading reading = {*stencil, full_coding(chooser), full_coding(chooser)};
    if (stencil->kinds != ANY_KIND ||
        place_value(&reading, stencil->count) > MOST_ENTRIES / 2)
        reading.rest = coarse_coding(chooser, stencil->kinds);
    if (stencil->spread != EVERYWHERE ||
        place_value(&reading, stencil->count) > MOST_ENTRIES)
        reading.first = reading.rest;
    return reading;
}

/* Finds which cell each becomes, if `symmetry` turns the shape into itself. */
static bool turn_cells(const Stencil *stencil, unsigned symmetry,
                       size_t images[MOST_CELLS]) {
    const size_t choices = stencil->spread == EVERYWHERE ? 1 : stencil->count;
    for (size_t first = 0; first < choices; first++) {
        size_t found = 0;
        for (size_t i = 0; i < stencil->count; i++) {
            const Direction step = step_image(stencil->cells[i], symmetry);
            images[i] =
                cell_at(stencil, stencil->cells[first].across + step.across,
                        stencil->cells[first].ahead + step.ahead);
            found += images[i] < stencil->count;
        }
        if (found == stencil->count)
            return true;
    }
    return false;
}

static uint16_t *find_canonical(const Chooser *chooser, const Reading *reading,
                                uint32_t size) {
    const Stencil *stencil = &reading->stencil;
    uint16_t *canonical = allocate(size, sizeof *canonical);
    memset(canonical, UINT8_MAX, size * sizeof *canonical);
    size_t images[MOST_CELLS];
    uint32_t values[MOST_CELLS];
    for (size_t i = 0; i < chooser->patterns->symmetry_count; i++) {
        if (!turn_cells(stencil, chooser->symmetries[i], images))
            continue;
        for (size_t cell = 0; cell < stencil->count; cell++)
            values[cell] = (uint32_t)place_value(reading, images[cell]);
        for (uint32_t entry = 0; entry < size; entry++) {
            uint32_t rest = entry, turned = 0;
            for (size_t cell = 0; cell < stencil->count; cell++) {
                turned += rest % coding_of(reading, cell)->radix * values[cell];
                rest /= coding_of(reading, cell)->radix;
            }
            if (turned < canonical[entry])
                canonical[entry] = (uint16_t)turned;
        }
    }
    return canonical;
}

static bool fits_at(const Chooser *chooser, const Stencil *stencil,
                    Square anchor) {
    const Position *board = &chooser->board;
    if (stencil->spread == EVERYWHERE)
        return !has_square(board->walls, anchor);
    for (size_t i = 0; i < stencil->count; i++)
        if (square_beyond(board, anchor, stencil->cells[i], 1) == NO_SQUARE)
            return false;
    const Direction step = stencil->cells[1];
    return stencil->spread == ON_BOARD ||
           (square_beyond(board, anchor, step, -1) == NO_SQUARE &&
            square_beyond(board, anchor, step, (int)stencil->count) ==
                NO_SQUARE);
}

static Tuple tuple_at(const Chooser *chooser, const Stencil *stencil,
                      Square anchor, unsigned symmetry) {
    Tuple tuple = {.all = 0};
    for (size_t i = 0; i < stencil->count; i++) {
        Square square =
            square_beyond(&chooser->board, anchor, stencil->cells[i], 1);
        if (square != NO_SQUARE) {
            square = position_image(&chooser->board, square, symmetry);
            tuple.all |= square_bit(square);
        }
        tuple.squares[i] = square;
    }
    return tuple;
}

/* Tells whether an earlier tuple reads the same squares in the same way. */
static bool is_known(const Chooser *chooser, const Stencil *stencil,
                     const Tuple *tuple) {
    const Patterns *patterns = chooser->patterns;
    for (size_t i = 0; i < patterns->tuple_count; i++) {
        const Stencil *other =
            &chooser->readings[patterns->tables[patterns->table_of[i]].shape]
                 .stencil;
        if (chooser->tuples[i].all == tuple->all &&
            other->kinds == stencil->kinds &&
            (stencil->spread != EVERYWHERE ||
             chooser->tuples[i].squares[0] == tuple->squares[0]))
            return true;
    }
    return false;
}

static void add_table(Patterns *patterns) {
    patterns->tables[patterns->table_count++] =
        (PatternTable){patterns->tables_size, (uint8_t)patterns->shape_count};
    patterns->tables_size += patterns->shapes[patterns->shape_count].size;
}

/* Lays the newest shape at `anchor` and at its images, which share a table.
 * Returns false if there is no room. */
static bool add_tuples(Chooser *chooser, Square anchor) {
    Patterns *patterns = chooser->patterns;
    const size_t shape = patterns->shape_count;
    const Stencil *stencil = &chooser->readings[shape].stencil;
    bool needs_table =
        patterns->shapes[shape].is_local || !patterns->table_count ||
        patterns->tables[patterns->table_count - 1].shape != shape;
    for (size_t i = 0; i < patterns->symmetry_count; i++) {
        const Tuple tuple =
            tuple_at(chooser, stencil, anchor, chooser->symmetries[i]);
        if (is_known(chooser, stencil, &tuple))
            continue;
        if (patterns->tuple_count == MOST_TUPLES)
            return false;
        if (needs_table)
            add_table(patterns);
        needs_table = false;
        patterns->table_of[patterns->tuple_count] =
            (uint8_t)(patterns->table_count - 1);
        chooser->tuples[patterns->tuple_count++] = tuple;
    }
    return true;
}

static bool is_local(const Patterns *patterns, const Stencil *stencil,
                     uint32_t size) {
    return stencil->spread == EDGE_TO_EDGE ||
           size <= (patterns->symmetry_count == SYMMETRY_COUNT ? SHARED_TABLE
                                                               : SMALL_TABLE);
}

/* Lays a stencil wherever it fits, or if there is not room for that, nowhere.
 */
static void add_shape(Chooser *chooser, const Stencil *stencil) {
    Patterns *patterns = chooser->patterns;
    const Reading reading = reading_of(chooser, stencil);
    const uint32_t size = (uint32_t)place_value(&reading, stencil->count);
    const size_t tuples = patterns->tuple_count, tables = patterns->table_count;
    const uint32_t tables_size = patterns->tables_size;
    Shape *shape = &patterns->shapes[patterns->shape_count];
    *shape = (Shape){size, patterns->shared_size,
                     .is_local = is_local(patterns, stencil, size)};
    chooser->readings[patterns->shape_count] = reading;
    bool has_room = true;
    for (Bitboard rest = position_area(&chooser->board); rest && has_room;) {
        const Square anchor = take_square(&rest);
        has_room =
            !fits_at(chooser, stencil, anchor) || add_tuples(chooser, anchor);
    }
    if (!has_room || patterns->tuple_count == tuples) {
        patterns->tuple_count = tuples;
        patterns->table_count = tables;
        patterns->tables_size = tables_size;
        return;
    }
    shape->canonical = find_canonical(chooser, &reading, size);
    patterns->shared_size += size;
    patterns->shape_count++;
}

static void fill_steps(const Chooser *chooser, size_t index) {
    Patterns *patterns = chooser->patterns;
    const Reading *reading =
        &chooser->readings[patterns->tables[patterns->table_of[index]].shape];
    for (size_t cell = 0; cell < reading->stencil.count; cell++) {
        const Square square = chooser->tuples[index].squares[cell];
        const uint8_t *digits = coding_of(reading, cell)->digits;
        const uint64_t value = place_value(reading, cell);
        if (square == NO_SQUARE)
            patterns->steps[NO_INPUT][index] +=
                (uint16_t)(digits[STATE_WALL] * value);
        for (size_t state = STATE_WALL;
             square != NO_SQUARE && state < patterns->state_count; state++)
            patterns->steps[state * SQUARE_COUNT + square][index] =
                (uint16_t)(digits[state] * value);
    }
}

static void find_views(Chooser *chooser) {
    Patterns *patterns = chooser->patterns;
    const unsigned kept = spec_symmetries(chooser->spec, false);
    const unsigned swaps = spec_symmetries(chooser->spec, true);
    const unsigned swap = swaps ? (unsigned)__builtin_ctz(swaps) : 0;
    patterns->view_count = swaps ? 1 : SIDE_COUNT;
    for (unsigned symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (!(kept >> symmetry & 1))
            continue;
        const size_t index = patterns->symmetry_count++;
        chooser->symmetries[index] = symmetry;
        for (Bitboard rest = position_area(&chooser->board); rest;) {
            const Square square = take_square(&rest);
            const Square image =
                position_image(&chooser->board, square, symmetry);
            patterns->seen_at[BLUE][index][square] = image;
            patterns->seen_at[RED][index][square] =
                position_image(&chooser->board, image, swap);
        }
    }
}

/* Tuples see well enough what one kind of piece does to its neighbours. */
static TallyPlan plan_tallies(const RuleSpec *spec) {
    TallyPlan plan = {0};
    for (Side side = BLUE; spec && side <= RED; side++) {
        const AttackTable *table = &plan.attacks[side];
        plan.attacks[side] = attack_table_compile(spec, side);
        plan.royal[side] = royal_kinds(spec, side);
        for (size_t i = 0; i < table->count; i++)
            if (spec->kind_count > 1 || table->slides[i].farthest > 2)
                plan.kind_count = spec->kind_count;
    }
    return plan;
}

Patterns *patterns_choose(const Rules *rules) {
    Patterns *patterns = allocate(1, sizeof *patterns);
    const RuleSpec *spec = rules_spec(rules);
    Chooser chooser = {.patterns = patterns,
                       .spec = spec,
                       .board = rules_start(rules),
                       .has_new_walls = spec && spec_makes_walls(spec)};
    patterns->turn = spec ? &spec->turn : NULL;
    patterns->state_count = STATE_OWN + 2 * (spec ? spec->kind_count : 1);
    patterns->input_count = (patterns->state_count + 1) * SQUARE_COUNT;
    patterns->tables_size = TALLY_ENTRIES;
    patterns->tallies = plan_tallies(spec);
    find_views(&chooser);
    const Stencils stencils =
        stencils_for(spec, patterns->tallies.kind_count > 0);
    for (size_t i = 0;
         i < stencils.count && patterns->shape_count < MOST_SHAPES; i++)
        add_shape(&chooser, &stencils.items[i]);
    for (size_t i = 0; i < patterns->tuple_count; i++)
        fill_steps(&chooser, i);
    return patterns;
}

void patterns_free(Patterns *patterns) {
    for (size_t i = 0; patterns && i < patterns->shape_count; i++)
        free(patterns->shapes[i].canonical);
    for (Side side = BLUE; patterns && side <= RED; side++)
        free(patterns->tallies.attacks[side].slides);
    free(patterns);
}

uint16_t turn_input(const Patterns *patterns, const Position *position) {
    enum { FACES = 7, MOST_LEFT = 3 };
    if (!patterns->turn)
        return 1;
    const unsigned length = turn_length(patterns->turn, position);
    const unsigned left = length ? length - position->moves_made : 0;
    const unsigned stage =
        patterns->turn->moves_by_die
            ? left
            : (left < MOST_LEFT ? left : MOST_LEFT) * FACES + position->die;
    return (uint16_t)(1 + 2 * stage + (position->follower != 0));
}
