#include "ai/grid/knowledge/squares.h"
#include "ai/grid/knowledge/survey.h"

enum { COUNTED_RINGS = 6, NEAR_RINGS = 4, KEEPER_RINGS = 3 };

static void measure_advance(const Camp *camp, int sign, Features *features) {
    const Bitboard *rings = camp->knows->rings;
    for (unsigned i = 0; i < COUNTED_RINGS; i++)
        tally(features, FEATURE_RING_1 + i,
              sign * count_squares(camp->pieces & rings[i + 1]));
    tally(features, FEATURE_ARRIVED,
          sign * count_squares(camp->pieces & rings[0]));
    tally(features, FEATURE_HOME,
          sign * count_squares(camp->pieces & camp->enemy->knows->goal));
}

static int excess(int count, int other) {
    return count > other ? count - other : 0;
}

static int siege_of(const Camp *camp) {
    const Reach held = camp->enemy->attacks;
    int siege = 0;
    for (Bitboard rest = camp->knows->rings[1]; rest;) {
        const Square square = take_square(&rest);
        siege += excess(
            count_squares(camp->knows->comers[square] & camp->pieces),
            has_square(held.once, square) + has_square(held.twice, square));
    }
    return siege;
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
    const Bitboard pressed =
        camp->needs_one_more ? own.twice & ~enemy.twice : 0;
    for (unsigned i = 0; i < 2; i++) {
        tally(features, FEATURE_PRESSURE_1 + i,
              sign * count_squares(pressed & rings[i + 1]));
        tally(features, FEATURE_COVER_1 + i,
              sign * count_squares(own.once & enemy_rings[i + 1]));
    }
    tally(features, FEATURE_SIEGE, sign * siege_of(camp));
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
        if (front & starters & ~knows->goal)
            return length;
        front &= free_squares & ~*lanes & ~knows->goal;
        *lanes |= front;
        if (!front || length == NEAR_RINGS + survey->moves_left - 1)
            return 0;
        front = strides_origins(&knows->walks, front, empty);
    }
}

static void tally_lane(const Camp *camp, int length, Feature shortest, int sign,
                       Features *features) {
    if (length == 0 || length > NEAR_RINGS)
        return;
    if (camp->needs_one_more)
        tally(features, shortest + (unsigned)length - 1, 1);
    else
        tally(features, FEATURE_EARLY_LANE, sign * (NEAR_RINGS + 1 - length));
}

static void measure_lanes(const Survey *survey, Features *features) {
    const Camp *mover = &survey->mover, *waiter = &survey->waiter;
    Bitboard own_lanes = 0, enemy_lanes = 0;
    const int own = shortest_lane(survey, mover, mover->pieces, &own_lanes);
    const int enemy = shortest_lane(
        survey, waiter, waiter->pieces & ~mover->attacks.once, &enemy_lanes);
    /* What the mover can walk in this turn is as good as one step. */
    tally_lane(mover, own ? 1 + excess(own, survey->moves_left) : 0,
               FEATURE_MOVER_LANE_1, 1, features);
    tally_lane(waiter, enemy, FEATURE_WAITER_LANE_1, -1, features);
    tally(features, FEATURE_LANE_SQUARES,
          count_squares(own_lanes) - count_squares(enemy_lanes));
}

/* Returns the distance of the nearest piece that nothing can catch. */
static int measure_runners(const Camp *camp, int sign, Features *features) {
    const SideKnowledge *knows = camp->knows;
    int nearest = FAR_AWAY;
    for (Bitboard rest = camp->pieces & (knows->rings[1] | knows->rings[2] |
                                         knows->rings[3] | knows->rings[4]);
         rest;) {
        const Square square = take_square(&rest);
        const int distance = knows->distances[square];
        const int keepers =
            count_squares(knows->keepers[square] & camp->enemy->pieces);
        const int company =
            count_squares(with_neighbours(with_neighbours(square_bit(square))) &
                          camp->pieces);
        if (keepers == 0 && distance < nearest && camp->needs_one_more)
            nearest = distance;
        tally(features, FEATURE_LONE_KEEPER,
              sign * (keepers == 1 && distance <= KEEPER_RINGS));
        if (distance <= 2)
            tally(features, FEATURE_ESCORT_2,
                  sign * excess(company + 1, keepers));
        else
            tally(features, FEATURE_ESCORT_FAR,
                  sign * excess(company + 3, keepers));
    }
    return nearest;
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
