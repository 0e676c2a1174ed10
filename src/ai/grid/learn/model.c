#include "ai/grid/learn/model.h"

#include "base/memory.h"
#include "grid/engine/bits.h"
#include "grid/traits.h"

#include <math.h>
#include <stdlib.h>

/* How far each sort of weight moves at first, for an error of a whole point. */
static const float TABLE_RATE = 0.0095F, TALLY_RATE = 0.03F, NET_RATE = 0.2F,
                   OUTPUT_RATE = 0.06F;

/* With several kinds and their attacks to go by, tables add mostly noise. */
static const float TABLE_RATE_WITH_KINDS = 0.0038F;

/* A table's rate has fallen by a third once its squared errors add up to this.
 */
static const float PATIENCE = 10;

/* Smaller errors are not worth the time. */
static const float LEAST_ERROR = 0.005F;

/* The first weights of the net, at most, and of a step toward a goal. */
static const float HIDDEN_SCATTER = 0.2F, OUTPUT_SCATTER = 0.02F, PULL = 0.1F;

/* Larger leads say little of what one piece is worth. */
static const float CLOSE_LEAD = 4;

typedef float Units __attribute__((vector_size(32), aligned(4), may_alias));

enum {
    UNITS_WIDE = sizeof(Units) / sizeof(float),
    GROUPS = HIDDEN_UNITS / UNITS_WIDE
};

/* Zeroed, it is new. */
typedef struct {
    float value;
    float settled; /* the share of the first rate that has been given up */
} Weight;

typedef struct {
    Units hidden[GROUPS];
    float squares; /* of its corrections so far */
    Weight linear;
} InputRow;

typedef struct {
    InputRow rows[MOST_INPUTS];
    Units outputs[GROUPS];
    Units output_rates[GROUPS]; /* as shares of OUTPUT_RATE */
    Weight material[MOST_STATES + 1];
    Weight *shared; /* by shape */
    Weight *local;  /* laid out as an evaluator's tables */
} ViewModel;

struct Model {
    const Patterns *patterns;
    void (*learn)(Model *model, const Example *example, size_t symmetry);
    ViewModel views[SIDE_COUNT];
};

/* All that goes into the value of one position. */
typedef struct {
    size_t input_count, shared_count, local_count;
    uint16_t inputs[MOST_ACTIVE_INPUTS];
    Weight *shared[MOST_TUPLES], *local[MOST_TUPLES];
    Tallies tallies;
    Units hidden[GROUPS];
} Terms;

HOT void list_inputs(const Patterns *patterns, const Position *position,
                     size_t symmetry, Terms *terms) {
    const Square *seen_at = patterns->seen_at[position->mover][symmetry];
    size_t count = 0;
    for (Bitboard rest =
             position->pieces[BLUE] | position->pieces[RED] | position->walls;
         rest;) {
        const Square square = take_square(&rest);
        terms->inputs[count++] =
            square_input(position, square, seen_at[square]);
    }
    terms->inputs[count++] = turn_input(patterns, position);
    terms->inputs[count] = actor_input(patterns, position, seen_at);
    terms->input_count = count + (terms->inputs[count] != NO_INPUT);
}

HOT void list_entries(const Patterns *patterns, ViewModel *view,
                      const Position *position, Terms *terms) {
    uint16_t entries[MOST_TUPLES + 1];
    for (size_t first = 0; first < patterns->tuple_count; first += STRIDE) {
        Lanes sums[VECTORS];
        for (size_t j = 0; j < VECTORS; j++)
            sums[j] = ((const Lanes *)&patterns->steps[NO_INPUT][first])[j];
        for (size_t i = 0; i < terms->input_count; i++)
            for (size_t j = 0; j < VECTORS; j++)
                sums[j] += ((const Lanes *)&patterns
                                ->steps[terms->inputs[i]][first])[j];
        for (size_t j = 0; j < VECTORS; j++)
            ((Lanes *)&entries[first])[j] = sums[j];
    }
    size_t local_count = 0, i = 0;
    for (; i < patterns->tuple_count; i++) {
        const PatternTable *table = &patterns->tables[patterns->table_of[i]];
        const Shape *shape = &patterns->shapes[table->shape];
        terms->shared[i] =
            &view->shared[shape->shared_at + shape->canonical[entries[i]]];
        terms->local[local_count] = &view->local[table->at + entries[i]];
        local_count += shape->is_local;
    }
    take_tallies(&patterns->tallies, position, &terms->tallies);
    terms->shared_count = i;
    terms->local_count = local_count;
}

HOT float sum_units(const Units *units) {
    float sum = 0;
    for (size_t i = 0; i < UNITS_WIDE; i++)
        sum += (*units)[i];
    return sum;
}

/* Two sums run side by side, since each addition waits for the last. */
HOT float sum_weights(Weight *const *weights, size_t count) {
    float even = count % 2 ? weights[count - 1]->value : 0, odd = 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        even += weights[i]->value;
        odd += weights[i + 1]->value;
    }
    return even + odd;
}

typedef int32_t UnitMask __attribute__((vector_size(sizeof(Units))));

#define WHERE_POSITIVE(units, test) ((Units)((UnitMask)(units) & ((test) > 0)))

HOT float predict(const ViewModel *view, Terms *terms) {
    float value = sum_weights(terms->shared, terms->shared_count) +
                  sum_weights(terms->local, terms->local_count);
    for (size_t i = 0; i < terms->tallies.count; i++)
        value += view->local[terms->tallies.entries[i]].value;
    Units hidden[GROUPS] = {{0}}, output = {0};
    for (size_t i = 0; i < terms->input_count; i++) {
        const InputRow *row = &view->rows[terms->inputs[i]];
        value += row->linear.value +
                 view->material[terms->inputs[i] / SQUARE_COUNT].value;
        for (size_t j = 0; j < GROUPS; j++)
            hidden[j] += row->hidden[j];
    }
    for (size_t j = 0; j < GROUPS; j++) {
        terms->hidden[j] = WHERE_POSITIVE(hidden[j], hidden[j]);
        output += terms->hidden[j] * view->outputs[j];
    }
    return value + sum_units(&output);
}

/* Adagrad to first order, which needs no square root. */
HOT void correct(Weight *weight, float step, float settling) {
    const float rate = 1 - weight->settled;
    weight->value += step * rate;
    weight->settled += settling * rate * rate * rate;
}

HOT void correct_tables(ViewModel *view, const Terms *terms, float rate,
                        float error) {
    const float step = rate * error, settling = error * error / (2 * PATIENCE);
    for (size_t i = 0; i < terms->shared_count; i++)
        correct(terms->shared[i], step, settling);
    for (size_t i = 0; i < terms->local_count; i++)
        correct(terms->local[i], step, settling);
    for (size_t i = 0; i < terms->tallies.count; i++)
        correct(&view->local[terms->tallies.entries[i]], TALLY_RATE * error,
                settling);
    float counts[MOST_STATES + 1] = {0};
    for (size_t i = 0; i < terms->input_count; i++) {
        correct(&view->rows[terms->inputs[i]].linear, step, settling);
        counts[terms->inputs[i] / SQUARE_COUNT]++;
    }
    /* A piece is worth to one side what it costs the other. */
    for (size_t own = STATE_OWN; own + 1 < MOST_STATES; own += 2) {
        const float lead = counts[own] - counts[own + 1];
        if (lead == 0 || fabsf(lead) > CLOSE_LEAD)
            continue;
        correct(&view->material[own], TALLY_RATE * error * lead,
                settling * lead * lead);
        view->material[own + 1].value = -view->material[own].value;
    }
}

HOT void correct_net(ViewModel *view, const Terms *terms, float error) {
    Units blame[GROUPS], squares = {0};
    for (size_t j = 0; j < GROUPS; j++) {
        blame[j] = WHERE_POSITIVE(view->outputs[j] * error, terms->hidden[j]);
        squares += blame[j] * blame[j];
    }
    const float square = sum_units(&squares);
    for (size_t i = 0; i < terms->input_count; i++) {
        InputRow *row = &view->rows[terms->inputs[i]];
        row->squares += square;
        const float rate = NET_RATE / sqrtf(1 + row->squares);
        for (size_t j = 0; j < GROUPS; j++)
            row->hidden[j] += blame[j] * rate;
    }
    for (size_t j = 0; j < GROUPS; j++) {
        const Units step = terms->hidden[j] * view->output_rates[j] * error;
        view->outputs[j] += step * OUTPUT_RATE;
        view->output_rates[j] /= 1 + step * step / (2 * PATIENCE);
    }
}

HOT void learn_example(Model *model, const Example *example, size_t symmetry) {
    const Patterns *patterns = model->patterns;
    const Position *position = &example->position;
    ViewModel *view =
        &model->views[view_of(patterns, position_mover(position))];
    Terms terms;
    list_inputs(patterns, position, symmetry, &terms);
    list_entries(patterns, view, position, &terms);
    const float error = example->points - odds_chance(predict(view, &terms));
    if (fabsf(error) < LEAST_ERROR)
        return;
    correct_tables(view, &terms,
                   patterns->tallies.kind_count > 1 ? TABLE_RATE_WITH_KINDS
                                                    : TABLE_RATE,
                   error);
    correct_net(view, &terms, error);
}

static void learn_portably(Model *model, const Example *example,
                           size_t symmetry) {
    learn_example(model, example, symmetry);
}

FOR_AVX2 static void learn_quickly(Model *model, const Example *example,
                                   size_t symmetry) {
    learn_example(model, example, symmetry);
}

void model_learn(Model *model, const Example *example, size_t symmetry) {
    model->learn(model, example, symmetry);
}

static void scatter(Units *units, float most, Random *random) {
    float *values = (float *)units;
    for (size_t i = 0; i < HIDDEN_UNITS; i++)
        values[i] = most * (float)(2 * random_fraction(random) - 1);
}

/* Returns the mean distance from `square` to the squares of `goal`. */
static float distance_to(Bitboard goal, Square square) {
    float sum = 0;
    for (Bitboard rest = goal; rest;) {
        const Square other = take_square(&rest);
        sum += (float)(abs(column_of(other) - column_of(square)) +
                       abs(row_of(other) - row_of(square)));
    }
    return sum / (float)count_squares(goal);
}

/* Aimless play hardly ever brings several pieces to a goal, so it would teach
 * nothing. They start with a pull toward it. */
static void guess_at_goals(ViewModel *view, const Patterns *patterns,
                           const RuleSpec *spec, Side mover) {
    const Position start = spec_start(spec);
    for (Side side = BLUE; side <= RED; side++) {
        const Bitboard goal = spec->end.goals[side];
        if (!goal || !start.pieces[side])
            continue;
        float usual = 0;
        for (Bitboard rest = start.pieces[side]; rest;)
            usual += distance_to(goal, take_square(&rest));
        usual /= (float)count_squares(start.pieces[side]);
        const float pull = side == mover ? PULL : -PULL;
        for (Bitboard rest = position_area(&start); rest;) {
            const Square square = take_square(&rest);
            for (size_t state = STATE_OWN + (side != mover);
                 state < patterns->state_count; state += 2)
                view->rows[state * SQUARE_COUNT +
                           patterns->seen_at[mover][0][square]]
                    .linear.value = pull * (usual - distance_to(goal, square));
        }
    }
}

Model *model_create(const Rules *rules, const Patterns *patterns,
                    Random *random) {
    Model *model = allocate(1, sizeof *model);
    const RuleSpec *spec = rules_spec(rules);
    model->patterns = patterns;
    model->learn =
        this_processor() == PROCESSOR_ANY ? learn_portably : learn_quickly;
    for (size_t i = 0; i < patterns->view_count; i++) {
        ViewModel *view = &model->views[i];
        view->shared = allocate(patterns->shared_size + 1, sizeof(Weight));
        view->local = allocate(patterns->tables_size, sizeof(Weight));
        for (size_t input = NO_INPUT + 1; input < patterns->input_count;
             input++)
            scatter(view->rows[input].hidden, HIDDEN_SCATTER, random);
        scatter(view->outputs, OUTPUT_SCATTER, random);
        for (size_t j = 0; j < GROUPS; j++)
            view->output_rates[j] += 1;
        if (spec && spec->end.goal_pieces != 1)
            guess_at_goals(view, patterns, spec, (Side)i);
    }
    return model;
}

void model_free(Model *model) {
    for (size_t i = 0; model && i < SIDE_COUNT; i++) {
        free(model->views[i].shared);
        free(model->views[i].local);
    }
    free(model);
}

static int16_t rounded(float value, float unit, float most) {
    const float scaled = value * unit;
    const float within = scaled > most ? most : scaled > -most ? scaled : -most;
    return (int16_t)((int32_t)(within + (most + 0.5F)) - (int32_t)most);
}

static void export_tables(const Patterns *patterns, const ViewModel *view,
                          int16_t *tables) {
    for (size_t i = 0; i < TALLY_ENTRIES; i++)
        tables[i] = rounded(view->local[i].value, VALUE_UNIT, INT16_MAX);
    for (size_t i = 0; i < patterns->table_count; i++) {
        const PatternTable *table = &patterns->tables[i];
        const Shape *shape = &patterns->shapes[table->shape];
        const Weight *shared = view->shared + shape->shared_at;
        for (size_t j = 0; j < shape->size; j++)
            tables[table->at + j] =
                rounded(shared[shape->canonical[j]].value +
                            view->local[table->at + j].value,
                        VALUE_UNIT, INT16_MAX);
    }
}

void model_export(const Model *model, Evaluator *evaluator) {
    const Patterns *patterns = model->patterns;
    for (size_t i = 0; i < patterns->view_count; i++) {
        const ViewModel *view = &model->views[i];
        const ViewWeights *weights = &evaluator->views[i];
        for (size_t j = 0; j < HIDDEN_UNITS; j++)
            weights->outputs[j] = rounded(((const float *)view->outputs)[j],
                                          OUTPUT_UNIT, MOST_OUTPUT);
        for (size_t input = NO_INPUT + 1; input < patterns->input_count;
             input++) {
            const InputRow *row = &view->rows[input];
            int16_t *lanes = weights->rows + input * evaluator->width;
            for (size_t j = 0; j < HIDDEN_UNITS; j++)
                lanes[j] = rounded(((const float *)row->hidden)[j], HIDDEN_UNIT,
                                   INT16_MAX);
            lanes[LINEAR_LANE] = rounded(
                row->linear.value + view->material[input / SQUARE_COUNT].value,
                VALUE_UNIT, INT16_MAX);
        }
        export_tables(patterns, view, weights->tables);
    }
}
