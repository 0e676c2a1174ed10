#include "ai/grid/learn/evaluator.h"

#include "base/memory.h"
#include "grid/engine/bits.h"

#include <stdlib.h>

/* Hidden units are cut off where the output could overflow. Rows that start on
 * a cache line load twice as fast. */
enum { MOST_HIDDEN = 4095, CACHE_LINE = 64 };

/* The rows to add to a sum, and those to take from it. */
typedef struct {
    size_t count;
    const int16_t *added[MOST_ACTIVE_INPUTS], *removed[MOST_ACTIVE_INPUTS];
} RowChanges;

/* A rough fit to measured times. */
static unsigned cost_of(const Patterns *patterns) {
    const TallyPlan *plan = &patterns->tallies;
    const size_t slides = plan->attacks[BLUE].count + plan->attacks[RED].count;
    return (unsigned)(70 + patterns->tuple_count * 2 / 3 +
                      (plan->kind_count ? 40 + 5 * slides : 0));
}

Evaluator *evaluator_create(const Rules *rules) {
    Evaluator *evaluator = allocate(1, sizeof *evaluator);
    const Patterns *patterns = evaluator->patterns = patterns_choose(rules);
    const size_t width = evaluator->width =
        (FIRST_TUPLE_LANE + patterns->tuple_count + STRIDE - 1) / STRIDE *
        STRIDE;
    evaluator->cost = cost_of(patterns);
    const size_t rows = patterns->input_count * width;
    const size_t each = HIDDEN_UNITS + rows +
                        (patterns->tables_size + STRIDE - 1) / STRIDE * STRIDE;
    evaluator->weight_count = each * patterns->view_count;
    char *memory = evaluator->memory =
        allocate(evaluator->weight_count + CACHE_LINE, sizeof(int16_t));
    evaluator->weights = (int16_t *)(memory + -(uintptr_t)memory % CACHE_LINE);
    for (size_t i = 0; i < patterns->tuple_count; i++)
        evaluator->table_at[i] = patterns->tables[patterns->table_of[i]].at;
    for (Side side = BLUE; side <= RED; side++) {
        int16_t *block = evaluator->weights + each * view_of(patterns, side);
        ViewWeights *view = &evaluator->views[side];
        *view = (ViewWeights){block, block + HIDDEN_UNITS,
                              block + HIDDEN_UNITS + rows};
        for (size_t input = NO_INPUT + 1; input < patterns->input_count;
             input++)
            memcpy(view->rows + input * width + FIRST_TUPLE_LANE,
                   patterns->steps[input],
                   patterns->tuple_count * sizeof(uint16_t));
    }
    return evaluator;
}

void evaluator_free(Evaluator *evaluator) {
    if (!evaluator)
        return;
    patterns_free(evaluator->patterns);
    free(evaluator->memory);
    free(evaluator);
}

HOT void change_input(const Evaluator *evaluator, Side mover, uint16_t *slot,
                      uint16_t input, RowChanges *changes) {
    const int16_t *rows = evaluator->views[mover].rows;
    changes->added[changes->count] = rows + input * evaluator->width;
    changes->removed[changes->count] = rows + *slot * evaluator->width;
    changes->count += input != *slot;
    *slot = input;
}

HOT void find_changes(const Evaluator *evaluator, const Position *position,
                      RowSum *sum, RowChanges *changes) {
    const Patterns *patterns = evaluator->patterns;
    const Side mover = position_mover(position);
    const Square *seen_at = patterns->seen_at[mover][0];
    const Position *last = &sum->position;
    Bitboard changed = (position->pieces[BLUE] ^ last->pieces[BLUE]) |
                       (position->pieces[RED] ^ last->pieces[RED]) |
                       (position->walls ^ last->walls);
    for (size_t digit = 0; digit < KIND_BITS; digit++)
        changed |= position->kinds[digit] ^ last->kinds[digit];
    changes->count = 0;
    while (changed) {
        const Square square = take_square(&changed);
        change_input(evaluator, mover, &sum->inputs[square],
                     square_input(position, square, seen_at[square]), changes);
    }
    change_input(evaluator, mover, &sum->inputs[SQUARE_COUNT],
                 turn_input(patterns, position), changes);
    change_input(evaluator, mover, &sum->inputs[SQUARE_COUNT + 1],
                 actor_input(patterns, position, seen_at), changes);
    sum->position = *position;
}

HOT void apply_changes(const RowChanges *changes, size_t width,
                       uint16_t *sums) {
    for (size_t lane = 0; lane < width; lane += STRIDE) {
        Lanes *stored = (Lanes *)(sums + lane);
        Lanes totals[VECTORS];
        for (size_t j = 0; j < VECTORS; j++)
            totals[j] = stored[j];
        for (size_t i = 0; i < changes->count; i++)
            for (size_t j = 0; j < VECTORS; j++)
                totals[j] += ((const Lanes *)(changes->added[i] + lane))[j] -
                             ((const Lanes *)(changes->removed[i] + lane))[j];
        for (size_t j = 0; j < VECTORS; j++)
            stored[j] = totals[j];
    }
}

HOT int net_value(const int16_t *hidden, const int16_t *outputs) {
    int32_t total = 0;
    for (size_t i = 0; i < HIDDEN_UNITS; i++) {
        const int16_t positive = (int16_t)(hidden[i] > 0 ? hidden[i] : 0);
        total += (int16_t)(positive < MOST_HIDDEN ? positive : MOST_HIDDEN) *
                 outputs[i];
    }
    return total / (HIDDEN_UNIT * OUTPUT_UNIT / VALUE_UNIT);
}

HOT int find_value(Appraiser *appraiser, const Position *position) {
    const Evaluator *evaluator = appraiser->evaluator;
    const ViewWeights *view = &evaluator->views[position->mover];
    RowSum *sum = &appraiser->sums[position->mover];
    RowChanges changes;
    find_changes(evaluator, position, sum, &changes);
    apply_changes(&changes, evaluator->width, sum->sums);
    int value = net_value((const int16_t *)sum->sums, view->outputs) +
                (int16_t)sum->sums[LINEAR_LANE];
    const uint16_t *entries = sum->sums + FIRST_TUPLE_LANE;
    const size_t tuple_count = evaluator->patterns->tuple_count;
#pragma GCC unroll 4
    for (size_t i = 0; i < tuple_count; i++)
        value += view->tables[(size_t)evaluator->table_at[i] + entries[i]];
    Tallies tallies;
    take_tallies(&evaluator->patterns->tallies, position, &tallies);
    for (size_t i = 0; i < tallies.count; i++)
        value += view->tables[tallies.entries[i]];
    return value;
}

static int portable_value(Appraiser *appraiser, const Position *position) {
    return find_value(appraiser, position);
}

FOR_AVX2 static int quick_value(Appraiser *appraiser,
                                const Position *position) {
    return find_value(appraiser, position);
}

void appraiser_start(Appraiser *appraiser, const Evaluator *evaluator) {
    const Patterns *patterns = evaluator->patterns;
    *appraiser =
        (Appraiser){.evaluator = evaluator,
                    .value = this_processor() == PROCESSOR_ANY ? portable_value
                                                               : quick_value};
    for (Side side = BLUE; side <= RED; side++)
        memcpy(appraiser->sums[side].sums + FIRST_TUPLE_LANE,
               patterns->steps[NO_INPUT],
               patterns->tuple_count * sizeof(uint16_t));
}
