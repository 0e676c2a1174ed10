/* Fits one column of the weights in src/ai/grid/knowledge/features.c.
 *
 * usage: fit SECONDS GAME...
 *
 * The computer plays itself at each game for SECONDS, and the weights are then
 * moved so that they best foretell how the games went on. The games must be of
 * one style; name one twice to count it double. bench/weights/run builds this.
 */
#include "ai/grid/knowledge/evaluate.h"
#include "ai/grid/score.h"
#include "ai/grid/thinker.h"
#include "base/memory.h"
#include "grid/file/load.h"

#include <stdio.h>
#include <time.h>

enum { NODES = 3000, LONGEST_GAME = 200, RANDOM_OPENING = 4, ROUNDS = 6 };

/* Slips bring the unbalanced positions that search meets and play avoids. */
static const double SLIP_CHANCE = 0.05;
/* How much of a position's label comes from later in the game. */
static const double HINDSIGHT = 0.92;
/* How firmly a weight is held near its present value. A looser hold fits these
 * games better, and plays other games worse. */
static const double INERTIA = 1e-4;

typedef struct {
    FeatureVector features;
    double chance; /* the mover's */
} Sample;

typedef struct {
    Sample *shifts;
    size_t count, capacity;
} Samples;

/* The last column holds the right-hand sides. */
typedef double Equations[FEATURE_COUNT][FEATURE_COUNT + 1];

static double for_mover(const Position *position, double chance) {
    return position->mover == BLUE ? chance : 1 - chance;
}

/* Search never evaluates a position with a capture or a goal in the offing. */
static bool is_calm(const Knowledge *knowledge, const Position *position,
                    const Position *next) {
    const Side enemy = other_side(position_mover(position));
    return !can_score(knowledge, position, BLUE) &&
           !can_score(knowledge, position, RED) &&
           (!knowledge->has_lulls || count_squares(position->pieces[enemy]) ==
                                         count_squares(next->pieces[enemy]));
}

/* Plays the game out, sampling as it unwinds, and returns Blue's chance. */
static double play_on(Thinker *thinker, const Knowledge *knowledge,
                      GridGame *game, Random *random, Samples *samples) {
    if (is_over(game->outcome))
        return game->outcome.result == RESULT_DRAW
                   ? 0.5
                   : game->outcome.result == RESULT_BLUE;
    const Position position = *grid_game_position(game);
    const Choice choice = thinker_choose(
        thinker, game, (Player){PLAYER_NODES, NODES}, random, NULL);
    double blue = for_mover(&position, choice.chance);
    if (game->length == LONGEST_GAME)
        return blue;
    Position next = position;
    rules_apply(game->rules, &next, choice.action);
    const bool slips =
        game->length < RANDOM_OPENING || random_fraction(random) < SLIP_CHANCE;
    const Player slipper = {.kind = PLAYER_RANDOM};
    grid_game_play(
        game, slips
                  ? thinker_choose(thinker, game, slipper, random, NULL).action
                  : choice.action);
    const double later = play_on(thinker, knowledge, game, random, samples);
    blue += slips ? 0 : HINDSIGHT * (later - blue);
    if (is_calm(knowledge, &position, &next)) {
        samples->shifts = reserve(samples->shifts, &samples->capacity,
                                  samples->count + 1, sizeof(Sample));
        Sample *sample = &samples->shifts[samples->count++];
        measure_position(knowledge, &position, &sample->features);
        sample->chance = for_mover(&position, blue);
    }
    return blue;
}

static Style sample_game(const RuleSpec *spec, double seconds, Random *random,
                         Samples *samples) {
    Knowledge knowledge;
    knowledge_derive(&knowledge, spec);
    Rules *rules = rules_from_spec(spec);
    Thinker *thinker = thinker_create(rules);
    const Position start = rules_start(rules);
    GridGame game = {0};
    for (const clock_t began = clock();
         (double)(clock() - began) < seconds * CLOCKS_PER_SEC;) {
        grid_game_start(&game, rules, &start);
        play_on(thinker, &knowledge, &game, random, samples);
    }
    grid_game_free(&game);
    thinker_free(thinker);
    rules_release(rules);
    return knowledge.style;
}

static void add_sample(Equations equations, const double *weights,
                       const Sample *sample, double share) {
    const int16_t *counts = sample->features.of;
    double score = 0;
    for (int i = 0; i < FEATURE_COUNT; i++)
        score += weights[i] * counts[i];
    const int guess = as_guess((int)score);
    const double miss = sample->chance - score_chance(guess);
    const double slope =
        score_chance(guess) - score_chance(as_guess(guess - 1));
    for (int i = 0; i < FEATURE_COUNT; i++) {
        const double pull = share * slope * counts[i];
        for (int j = 0; counts[i] && j < FEATURE_COUNT; j++)
            equations[i][j] += pull * slope * counts[j];
        equations[i][FEATURE_COUNT] += pull * miss;
    }
}

/* One Gauss-Newton step toward the least squared error. */
static void improve(double *weights, const FeatureVector *present,
                    const Samples *samples) {
    Equations equations = {{0}};
    for (size_t i = 0; i < samples->count; i++)
        add_sample(equations, weights, &samples->shifts[i],
                   1.0 / (double)samples->count);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        const double leeway = 30 + abs(present->of[i]);
        const double hold = INERTIA / (leeway * leeway);
        equations[i][i] += hold;
        equations[i][FEATURE_COUNT] += hold * (present->of[i] - weights[i]);
    }
    for (int pivot = 0; pivot < FEATURE_COUNT; pivot++)
        for (int i = 0; i < FEATURE_COUNT; i++) {
            const double times = equations[i][pivot] / equations[pivot][pivot];
            for (int j = 0; i != pivot && j <= FEATURE_COUNT; j++)
                equations[i][j] -= times * equations[pivot][j];
        }
    for (int i = 0; i < FEATURE_COUNT; i++)
        weights[i] += equations[i][FEATURE_COUNT] / equations[i][i];
}

int main(int count, char **arguments) {
    if (count < 3) {
        fputs("usage: bench/weights/run SECONDS GAME...\n", stderr);
        return 2;
    }
    Samples samples = {0};
    Random random = {random_fresh_seed()};
    Style style = 0;
    for (int i = 2; i < count; i++) {
        RuleSpec spec;
        Text error = {0};
        if (!spec_load(arguments[i], (Overrides){0}, &spec, NULL, &error)) {
            fprintf(stderr, "%s\n", text_string(&error));
            exit(1);
        }
        style =
            sample_game(&spec, strtod(arguments[1], NULL), &random, &samples);
    }
    const FeatureVector present = style_weights(style);
    double weights[FEATURE_COUNT];
    for (int i = 0; i < FEATURE_COUNT; i++)
        weights[i] = present.of[i];
    for (int i = 0; i < ROUNDS; i++)
        improve(weights, &present, &samples);
    printf("column %d, from %zu positions\n", (int)style + 1, samples.count);
    for (int i = 0; i < FEATURE_COUNT; i++)
        printf("%5d -> %5.0f\n", present.of[i], weights[i]);
    free(samples.shifts);
    return 0;
}
