#include "ai/grid/knowledge/squares.h"
#include "ai/grid/knowledge/survey.h"
#include "base/memory.h"

static void measure_camp(const Camp *camp, int sign, Features *features) {
    const Reach own = camp->attacks, enemy = camp->enemy->attacks;
    const Bitboard pieces = camp->pieces, enemies = camp->enemy->pieces;
    const Bitboard lone = pieces & enemy.once & ~enemy.twice & ~own.once;
    const Reach from_lone = strides_reach(&camp->knows->strikes, lone, 0);
    const struct {
        Feature feature;
        Bitboard squares;
    } counted[] = {
        {FEATURE_SURROUNDED, pieces & enemy.twice},
        {FEATURE_MIXED, pieces & enemy.twice & own.once},
        {FEATURE_STRANDED, pieces & ~enemy.once & ~own.once},
        {FEATURE_RESERVES, pieces & ~enemy.once & own.twice},
        {FEATURE_LONE, lone},
        {FEATURE_LONE_TWINS, enemies & from_lone.twice},
        {FEATURE_LONE_DEFENDED, enemies & from_lone.once & enemy.once},
        {FEATURE_LONE_JOINED, enemies & from_lone.once & own.twice}};
    for (size_t i = 0; i < COUNT_OF(counted); i++)
        tally(features, counted[i].feature,
              sign * count_squares(counted[i].squares));
}

COUNTS_OFTEN static void measure(const Survey *survey, Features *features) {
    measure_camp(&survey->mover, 1, features);
    measure_camp(&survey->waiter, -1, features);
}

void measure_last_move(const Survey *survey, Features *features) {
    measure(survey, features);
}
