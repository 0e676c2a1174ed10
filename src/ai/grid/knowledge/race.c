#include "ai/grid/knowledge/squares.h"
#include "ai/grid/knowledge/survey.h"

enum { COUNTED_RINGS = 6, NEAR_RINGS = 4, KEEPER_RINGS = 3 };

static void measure_advance(const Camp *camp, int sign, Features *features) {
    const Bitboard *rings = camp->knows->rings;
    for (unsigned i = 0; i < COUNTED_RINGS; i++)
        tally(features, FEATURE_RING_1 + i,
              sign * count_squares(camp->pieces & rings[i + 1]));
    tally(features, FEATURE_HOME,
          sign * count_squares(camp->pieces & camp->enemy->knows->goal));
}

static void measure_contest(const Camp *camp, int sign, Features *features) {
    const Bitboard *rings = camp->knows->rings;
    const Bitboard *enemy_rings = camp->enemy->knows->rings;
    const Reach own = camp->attacks, enemy = camp->enemy->attacks;
    const Bitboard safe =
        camp->pieces & (~enemy.once | own.twice | (own.once & ~enemy.twice));
    for (unsigned i = 0; i < NEAR_RINGS; i++)
        tally(features, FEATURE_SAFE_1 + i,
              sign * count_squares(safe & rings[i + 1]));
    const Bitboard pressed = own.twice & ~enemy.twice;
    for (unsigned i = 0; i < 2; i++) {
        tally(features, FEATURE_PRESSURE_1 + i,
              sign * count_squares(pressed & rings[i + 1]));
        tally(features, FEATURE_COVER_1 + i,
              sign * count_squares(own.once & enemy_rings[i + 1]));
    }
    tally(features, FEATURE_DOUBLE_COVER,
          sign * count_squares(own.twice & enemy_rings[1]));
}

/* Spreads back from the goal over squares where a piece cannot be taken, and
 * returns the distance at which it meets one of `starters`, or 0. */
static int shortest_lane(const Survey *survey, const Camp *camp,
                         Bitboard starters, Bitboard *lanes) {
    const SideKnowledge *knows = camp->knows;
    const Bitboard empty = survey->empty;
    const Bitboard free_squares = empty & ~camp->enemy->attacks.once;
    Bitboard front =
        strides_origins(&knows->walks, knows->goal & empty, empty) |
        strides_origins(&knows->strikes, knows->goal & camp->enemy->pieces,
                        empty);
    for (int length = 1;; length++) {
        if (front & starters)
            return length;
        front &= free_squares & ~*lanes & ~knows->goal;
        *lanes |= front;
        if (!front || length == NEAR_RINGS + survey->moves_left - 1)
            return 0;
        front = strides_origins(&knows->walks, front, empty);
    }
}

static void measure_lanes(const Survey *survey, Features *features) {
    const Camp *mover = &survey->mover, *waiter = &survey->waiter;
    Bitboard own_lanes = 0, enemy_lanes = 0;
    const int own = shortest_lane(survey, mover, mover->pieces, &own_lanes);
    const int enemy = shortest_lane(
        survey, waiter, waiter->pieces & ~mover->attacks.once, &enemy_lanes);
    /* What the mover can walk in this turn is as good as one step. */
    const int beyond = own > survey->moves_left ? own - survey->moves_left : 0;
    if (own)
        tally(features, FEATURE_MOVER_LANE_1 + (unsigned)beyond, 1);
    if (enemy && enemy <= NEAR_RINGS)
        tally(features, FEATURE_WAITER_LANE_1 + (unsigned)enemy - 1, 1);
    tally(features, FEATURE_LANE_SQUARES,
          count_squares(own_lanes) - count_squares(enemy_lanes));
}

/* Returns the distance of the nearest piece that nothing can catch. */
static int measure_runners(const Camp *camp, int sign, Features *features) {
    const SideKnowledge *knows = camp->knows;
    for (int distance = 1; distance <= NEAR_RINGS; distance++)
        for (Bitboard rest = camp->pieces & knows->rings[distance]; rest;) {
            const int keepers = count_squares(
                knows->keepers[take_square(&rest)] & camp->enemy->pieces);
            if (keepers == 0)
                return distance;
            tally(features, FEATURE_LONE_KEEPER,
                  sign * (keepers == 1 && distance <= KEEPER_RINGS));
        }
    return FAR_AWAY;
}

COUNTS_OFTEN static void measure(const Survey *survey, Features *features) {
    measure_advance(&survey->mover, 1, features);
    measure_advance(&survey->waiter, -1, features);
    if (survey->mover.attacks.once | survey->waiter.attacks.once) {
        measure_contest(&survey->mover, 1, features);
        measure_contest(&survey->waiter, -1, features);
    }
    measure_lanes(survey, features);
    const int own = measure_runners(&survey->mover, 1, features);
    const int enemy = measure_runners(&survey->waiter, -1, features);
    if (own < FAR_AWAY || enemy < FAR_AWAY)
        tally(features, FEATURE_RUNNER,
              own - survey->moves_left < enemy ? 1 : -1);
}

void measure_race(const Survey *survey, Features *features) {
    measure(survey, features);
}
