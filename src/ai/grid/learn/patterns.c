#include "ai/grid/learn/patterns.h"

#include "base/memory.h"
#include "grid/symmetry.h"
#include "grid/traits.h"

#include <stdlib.h>

enum { MOST_CELLS = 9, MOST_ENTRIES = 60000 };

/* The digit that a cell reads from each state. */
typedef struct {
    uint8_t digits[MOST_STATES];
    uint32_t radix;
} Coding;

typedef enum {
    ON_BOARD,    /* wherever all of it is on the board */
    EVERYWHERE,  /* wherever its first cell is; the rest read walls beyond */
    EDGE_TO_EDGE /* a whole line */
} Placing;

/* A shape, before it is laid on the board. */
typedef struct {
    size_t count;
    Direction cells[MOST_CELLS];
    Placing placing;
    unsigned
        kinds; /* all that the cells after the first need tell, or ANY_KIND */
    Coding first, rest;
} Stencil;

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
    Stencil stencils[MOST_SHAPES];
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

static const Coding *coding_of(const Stencil *stencil, size_t cell) {
    return cell ? &stencil->rest : &stencil->first;
}

/* Returns what a digit of `cell` is worth, or for `count`, the table's size. */
static uint64_t place_value(const Stencil *stencil, size_t cell) {
    uint64_t value = 1;
    for (size_t i = 0; i < cell; i++)
        value *= coding_of(stencil, i)->radix;
    return value;
}

/* Each cell tells as much as there is room for. */
static void choose_codings(const Chooser *chooser, Stencil *stencil) {
    stencil->first = stencil->rest = full_coding(chooser);
    if (stencil->kinds != ANY_KIND ||
        place_value(stencil, stencil->count) > MOST_ENTRIES / 2)
        stencil->rest = coarse_coding(chooser, stencil->kinds);
    if (stencil->placing != EVERYWHERE ||
        place_value(stencil, stencil->count) > MOST_ENTRIES)
        stencil->first = stencil->rest;
}

static size_t cell_at(const Stencil *stencil, int across, int ahead) {
    size_t cell = 0;
    while (cell < stencil->count && (stencil->cells[cell].across != across ||
                                     stencil->cells[cell].ahead != ahead))
        cell++;
    return cell;
}

/* Finds which cell each becomes, if `symmetry` turns the shape into itself. */
static bool turn_cells(const Stencil *stencil, unsigned symmetry,
                       size_t images[MOST_CELLS]) {
    const size_t choices = stencil->placing == EVERYWHERE ? 1 : stencil->count;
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

static uint16_t *find_canonical(const Chooser *chooser, const Stencil *stencil,
                                uint32_t size) {
    uint16_t *canonical = allocate(size, sizeof *canonical);
    memset(canonical, UINT8_MAX, size * sizeof *canonical);
    size_t images[MOST_CELLS];
    uint32_t values[MOST_CELLS];
    for (size_t i = 0; i < chooser->patterns->symmetry_count; i++) {
        if (!turn_cells(stencil, chooser->symmetries[i], images))
            continue;
        for (size_t cell = 0; cell < stencil->count; cell++)
            values[cell] = (uint32_t)place_value(stencil, images[cell]);
        for (uint32_t entry = 0; entry < size; entry++) {
            uint32_t rest = entry, turned = 0;
            for (size_t cell = 0; cell < stencil->count; cell++) {
                turned += rest % coding_of(stencil, cell)->radix * values[cell];
                rest /= coding_of(stencil, cell)->radix;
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
    if (stencil->placing == EVERYWHERE)
        return !has_square(board->walls, anchor);
    for (size_t i = 0; i < stencil->count; i++)
        if (square_beyond(board, anchor, stencil->cells[i], 1) == NO_SQUARE)
            return false;
    const Direction step = stencil->cells[1];
    return stencil->placing == ON_BOARD ||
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
            &chooser->stencils[patterns->tables[patterns->table_of[i]].shape];
        if (chooser->tuples[i].all == tuple->all &&
            other->kinds == stencil->kinds &&
            (stencil->placing != EVERYWHERE ||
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
    const Stencil *stencil = &chooser->stencils[shape];
    bool needs_table =
        patterns->shapes[shape].is_local || !patterns->table_count ||
        patterns->tables[patterns->table_count - 1].shape != shape;
    for (size_t i = 0; i < patterns->symmetry_count; i++) {
        const Tuple tuple =
            tuple_at(chooser, stencil, anchor, chooser->symmetries[i]);
        if (is_known(chooser, stencil, &tuple))
            continue;
        if (patterns->tuple_count >= MOST_TUPLES)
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

/* Lays a shape wherever it fits, or if there is not room for that, nowhere. */
static void add_shape(Chooser *chooser, Stencil stencil) {
    Patterns *patterns = chooser->patterns;
    if (patterns->shape_count == MOST_SHAPES)
        return;
    choose_codings(chooser, &stencil);
    const uint32_t size = (uint32_t)place_value(&stencil, stencil.count);
    const size_t tuples = patterns->tuple_count, tables = patterns->table_count;
    const uint32_t tables_size = patterns->tables_size;
    Shape *shape = &patterns->shapes[patterns->shape_count];
    *shape =
        (Shape){size, patterns->shared_size,
                .is_local = size <= 2500 || stencil.placing == EDGE_TO_EDGE};
    chooser->stencils[patterns->shape_count] = stencil;
    bool has_room = true;
    for (Bitboard rest = position_area(&chooser->board); rest && has_room;) {
        const Square anchor = take_square(&rest);
        has_room =
            !fits_at(chooser, &stencil, anchor) || add_tuples(chooser, anchor);
    }
    if (!has_room || patterns->tuple_count == tuples) {
        patterns->tuple_count = tuples;
        patterns->table_count = tables;
        patterns->tables_size = tables_size;
        return;
    }
    shape->canonical = find_canonical(chooser, &stencil, size);
    patterns->shared_size += size;
    patterns->shape_count++;
}

static void add_block(Chooser *chooser, int columns, int rows) {
    Stencil stencil = {.placing = ON_BOARD};
    for (int8_t ahead = 0; ahead < rows; ahead++)
        for (int8_t across = 0; across < columns; across++)
            stencil.cells[stencil.count++] = (Direction){across, ahead};
    add_shape(chooser, stencil);
}

/* A square and its eight neighbours. */
static Stencil star(void) {
    Stencil stencil = {.count = 1, .placing = EVERYWHERE};
    for (int8_t ahead = -1; ahead <= 1; ahead++)
        for (int8_t across = -1; across <= 1; across++)
            if (across || ahead)
                stencil.cells[stencil.count++] = (Direction){across, ahead};
    return stencil;
}

static void add_blocks(Chooser *chooser) {
    const uint32_t radix = full_coding(chooser).radix;
    if (radix == 3 && chooser->board.columns > 2 && chooser->board.rows > 2) {
        add_block(chooser, 3, 3);
        return;
    }
    add_shape(chooser, star());
    add_block(chooser, 2, 2);
}

static void add_lines(Chooser *chooser, int length, Placing placing,
                      unsigned around) {
    static const Direction AXES[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (size_t i = 0; i < COUNT_OF(AXES); i++) {
        Stencil stencil = {.count = (size_t)length, .placing = placing};
        for (int cell = 0; cell < length; cell++)
            stencil.cells[cell] = (Direction){(int8_t)(cell * AXES[i].across),
                                              (int8_t)(cell * AXES[i].ahead)};
        if (around & (i < 2 ? AROUND_ORTHOGONAL : AROUND_DIAGONAL))
            add_shape(chooser, stencil);
    }
}

/* Adds the squares `steps` steps away by `move`, both ways, if they all fit. */
static bool add_ring(Stencil *stencil, const MoveSpec *move, int steps) {
    Stencil wider = *stencil;
    for (size_t i = 0; i < 2 * move->direction_count; i++) {
        const Direction step = facing(move->directions[i / 2], (Side)(i % 2));
        const int across = step.across * steps, ahead = step.ahead * steps;
        if (cell_at(&wider, across, ahead) < wider.count)
            continue;
        if (wider.count == MOST_CELLS)
            return false;
        wider.cells[wider.count++] = (Direction){(int8_t)across, (int8_t)ahead};
    }
    *stencil = wider;
    return true;
}

/* A square, with the nearest from which a section's moves reach it. */
static void add_reach(Chooser *chooser, const MoveSpec *move) {
    Stencil stencil = {.count = 1, .placing = EVERYWHERE, .kinds = move->kinds};
    const int farthest = move_distances(chooser->spec, move).farthest;
    for (int steps = 1; steps <= farthest && add_ring(&stencil, move, steps);)
        steps++;
    const Stencil block = star();
    size_t in_block = 0;
    for (size_t i = 0; i < stencil.count; i++)
        in_block += cell_at(&block, stencil.cells[i].across,
                            stencil.cells[i].ahead) < block.count;
    if (stencil.count > 1 &&
        (in_block < block.count || move->kinds != ANY_KIND))
        add_shape(chooser, stencil);
}

static bool is_capture(const MoveSpec *move) {
    return move->onto & HOLDS_ENEMY || move->captures & CAPTURES_IN_LINE;
}

static size_t add_reaches(Chooser *chooser, bool capturing) {
    const RuleSpec *spec = chooser->spec;
    const size_t before = chooser->patterns->shape_count;
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (move_is_used(move) && !move->from_hand &&
            is_capture(move) == capturing)
            add_reach(chooser, move);
    }
    return chooser->patterns->shape_count - before;
}

/* Returns the axes along which something acts from afar, as AROUND_ flags. */
static unsigned long_axes(const RuleSpec *spec) {
    unsigned axes = 0;
    for (size_t i = 0; i < spec->move_count; i++) {
        const MoveSpec *move = &spec->moves[i];
        if (!move_is_used(move))
            continue;
        if (move->captures & 1U << CAPTURE_FLANKED_LINE)
            axes |= move->around;
        const bool is_long =
            !move->from_hand && move_distances(spec, move).farthest > 2;
        for (size_t j = 0; is_long && j < move->direction_count; j++)
            axes |= move->directions[j].across && move->directions[j].ahead
                        ? AROUND_DIAGONAL
                        : AROUND_ORTHOGONAL;
    }
    return axes;
}

/* The likeliest to matter come first, since there may not be room for all. */
static void add_shapes(Chooser *chooser) {
    const RuleSpec *spec = chooser->spec;
    const unsigned every_axis = AROUND_ORTHOGONAL | AROUND_DIAGONAL;
    if (1)
        add_blocks(chooser);
    const int line = !spec ? 0
                     : spec->end.line > spec->end.line_loses
                         ? spec->end.line
                         : spec->end.line_loses;
    if (line)
        add_lines(chooser, line, ON_BOARD, every_axis);
    if (spec && 1 && !add_reaches(chooser, true))
        add_reaches(chooser, false);
    const unsigned axes = spec ? long_axes(spec) : AROUND_ORTHOGONAL;
    for (int length = GRID_SIZE; length > 3; length--)
        add_lines(chooser, length, EDGE_TO_EDGE, axes);
}

static void fill_steps(const Chooser *chooser, size_t index) {
    Patterns *patterns = chooser->patterns;
    const Stencil *stencil =
        &chooser->stencils[patterns->tables[patterns->table_of[index]].shape];
    for (size_t cell = 0; cell < stencil->count; cell++) {
        const Square square = chooser->tuples[index].squares[cell];
        const uint8_t *digits = coding_of(stencil, cell)->digits;
        const uint64_t value = place_value(stencil, cell);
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
    patterns->tables_size = COUNT_ENTRIES;
    find_views(&chooser);
    add_shapes(&chooser);
    for (size_t i = 0; i < patterns->tuple_count; i++)
        fill_steps(&chooser, i);
    return patterns;
}

void patterns_free(Patterns *patterns) {
    for (size_t i = 0; patterns && i < patterns->shape_count; i++)
        free(patterns->shapes[i].canonical);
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
