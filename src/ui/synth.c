#include "ui/synth.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_PARTIALS = 5, MOST_STRIKES = 5 };

/* A tone is cut after this many times its decay, when it is 60 dB down. */
static const double DECAYS = 7;

/* What is struck. A partial's pitch is a multiple of the strike's, and it takes
 * `decay` seconds to fall to 37%. */
typedef struct {
    double attack; /* in seconds */
    double wander; /* how far its pitches vary, as a share */
    struct {
        double pitch, level, decay;
    } partials[MOST_PARTIALS];
} Body;

static const Body WOOD = {0.0015,
                          0.05,
                          {{0.47, 0.45, 0.022},
                           {1, 1, 0.016},
                           {1.83, 0.55, 0.011},
                           {3.1, 0.3, 0.007},
                           {5.2, 0.14, 0.004}}};

/* Cloth takes the ring out of a die, and leaves a thud. */
static const Body FELT = {0.003,
                          0.12,
                          {{0.62, 0.7, 0.018},
                           {1, 1, 0.013},
                           {1.7, 0.6, 0.009},
                           {2.9, 0.35, 0.006},
                           {6.3, 0.16, 0.003}}};

/* A marimba's bar, under a soft mallet. */
static const Body BAR = {
    0.008, 0, {{1, 1, 0.2}, {2, 0.12, 0.12}, {4, 0.1, 0.05}}};

typedef struct {
    double start, hertz, level;
} Strike;

typedef struct {
    const Body *body;
    double peak; /* as a share of the loudest that there can be */
    Strike strikes[MOST_STRIKES];
} Recipe;

/* The endings wait for the last knock. A win climbs a major chord, a loss sinks
 * through a minor one, and a draw stays where it is. */
static const Recipe RECIPES[SOUND_COUNT] = {
    [SOUND_PIECE] = {&WOOD, 0.2, {{0, 430, 1}}},
    [SOUND_CAPTURE] = {&WOOD, 0.26, {{0, 760, 0.8}, {0.075, 340, 1}}},
    [SOUND_DIE] = {&FELT, 0.2, {{0, 280, 1}, {0.06, 340, 0.35}}},
    [SOUND_DICE] =
        {&FELT,
         0.22,
         {{0, 280, 1}, {0.03, 360, 0.8}, {0.075, 310, 0.35}, {0.11, 400, 0.2}}},
    [SOUND_WIN] = {&BAR,
                   0.22,
                   {{0.2, 523.25, 0.7},
                    {0.31, 659.26, 0.75},
                    {0.42, 783.99, 0.8},
                    {0.56, 1046.5, 0.9},
                    {0.56, 523.25, 0.5}}},
    [SOUND_LOSS] = {&BAR,
                    0.15,
                    {{0.2, 392, 0.9}, {0.42, 311.13, 0.85}, {0.68, 261.63, 1}}},
    [SOUND_DRAW] = {&BAR, 0.15, {{0.2, 440, 1}, {0.46, 440, 0.8}}}};

static size_t samples_in(double seconds) {
    return (size_t)(seconds * SAMPLES_PER_SECOND);
}

static double vary(double value, double share, Random *random) {
    return value * (1 + share * (2 * random_fraction(random) - 1));
}

/* A damped sine follows from its last two samples, with no call to sin(). */
static void add_tone(double *wave, double hertz, double level, double attack,
                     double decay) {
    const double angle = 2 * M_PI * hertz / SAMPLES_PER_SECOND;
    const double damping = exp(-1 / (decay * SAMPLES_PER_SECOND));
    const double pull = 2 * damping * cos(angle);
    const size_t rise = samples_in(attack), count = samples_in(DECAYS * decay);
    double before = 0, now = level * damping * sin(angle);
    for (size_t i = 1; i < count; i++) {
        const double edge =
            fmin(1, fmin((double)i, (double)(count - i)) / (double)rise);
        wave[i] += now * edge * edge * (3 - 2 * edge);
        const double next = pull * now - damping * damping * before;
        before = now;
        now = next;
    }
}

static void add_strike(double *wave, const Body *body, Strike strike,
                       Random *random) {
    const size_t start = samples_in(vary(strike.start, body->wander, random));
    for (size_t i = 0; i < MOST_PARTIALS && body->partials[i].level > 0; i++) {
        const double hertz = strike.hertz * body->partials[i].pitch;
        const double decay = body->partials[i].decay;
        add_tone(wave + start, vary(hertz, body->wander, random),
                 strike.level * body->partials[i].level, body->attack, decay);
    }
}

static double longest_seconds(const Recipe *recipe) {
    double start = 0, decay = 0;
    for (size_t i = 0; i < MOST_STRIKES; i++)
        start = fmax(start, recipe->strikes[i].start);
    for (size_t i = 0; i < MOST_PARTIALS; i++)
        decay = fmax(decay, recipe->body->partials[i].decay);
    return start * (1 + recipe->body->wander) + DECAYS * decay;
}

float *synthesise(Sound sound, float force, Random *random, size_t *count) {
    const Recipe *recipe = &RECIPES[sound];
    *count = samples_in(longest_seconds(recipe)) + 2;
    double *wave = allocate(*count, sizeof *wave);
    for (size_t i = 0; i < MOST_STRIKES && recipe->strikes[i].level > 0; i++)
        add_strike(wave, recipe->body, recipe->strikes[i], random);
    double peak = 0;
    for (size_t i = 0; i < *count; i++)
        peak = fmax(peak, fabs(wave[i]));
    const double gain = recipe->peak * force / peak;
    float *samples = allocate(*count, sizeof *samples);
    for (size_t i = 0; i < *count; i++)
        samples[i] = (float)(wave[i] * gain);
    free(wave);
    return samples;
}
