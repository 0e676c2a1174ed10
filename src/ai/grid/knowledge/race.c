/* The features of a race to the goal. */
#include "ai/grid/knowledge/survey.h"

enum {
    COUNTED_RINGS = 6,
    NEAR_RINGS = 4,
    KEEPER_RINGS = 3,
    /* A turn can take only so many pieces, however many are within reach. */
    MOST_RAIDED = 3
};

static void measure_advance(const Army *army, int sign,
                            FeatureVector *features) {
    const Bitboard *rings = army->knows->rings;
    for (unsigned i = 0; i < COUNTED_RINGS; i++)
        add_feature(features, FEATURE_RING_1 + i,
                    sign * count_squares(army->pieces & rings[i + 1]));
    add_feature(features, FEATURE_ARRIVED,
                sign * count_squares(army->pieces & rings[0]));
    add_feature(features, FEATURE_HOME,
                sign * count_squares(army->pieces & army->enemy->knows->goal));
}

static int excess(int count, int other) {
    return count > other ? count - other : 0;
}

static int siege_of(const Army *army) {
    const Reach held = army->enemy->attacks;
    int siege = 0;
    for (Bitboard rest = army->knows->rings[1]; rest;) {
        const Square square = take_square(&rest);
        siege += excess(
            count_squares(army->knows->comers[square] & army->pieces),
            has_square(held.once, square) + has_square(held.twice, square));
    }
    return siege;
}

static void measure_contest(const Army *army, int sign,
                            FeatureVector *features) {
    const Bitboard *rings = army->knows->rings;
    const Bitboard *enemy_rings = army->enemy->knows->rings;
    const Reach own = army->attacks, enemy = army->enemy->attacks;
    const Bitboard safe =
        army->pieces & (~enemy.once | own.twice | (own.once & ~enemy.twice));
    for (unsigned i = 0; i < NEAR_RINGS; i++)
        add_feature(features, FEATURE_SAFE_1 + i,
                    sign * count_squares(safe & rings[i + 1]));
    const Bitboard pressed =
        army->needs_one_more ? own.twice & ~enemy.twice : 0;
    for (unsigned i = 0; i < 2; i++) {
        add_feature(features, FEATURE_PRESSURE_1 + i,
                    sign * count_squares(pressed & rings[i + 1]));
        add_feature(features, FEATURE_COVER_1 + i,
                    sign * count_squares(own.once & enemy_rings[i + 1]));
    }
    add_feature(features, FEATURE_SIEGE, sign * siege_of(army));
    add_feature(features, FEATURE_DOUBLE_COVER,
                sign * count_squares(own.twice & enemy_rings[1]));
}

/* Spreads back from the goal over squares where a piece cannot be taken, and
 * returns the distance at which it meets one of `starters`, or 0. */
static int shortest_lane(const Survey *survey, const Army *army,
                         Bitboard starters, Bitboard *lanes) {
    const SideKnowledge *knows = army->knows;
    const Bitboard empty = survey->empty;
    const Bitboard free_squares = empty & ~army->enemy->attacks.once;
    Bitboard front = sketch_origins(&knows->walks, knows->goal & empty, empty) |
                     sketch_origins(&knows->strikes,
                                    knows->goal & army->enemy->pieces, empty);
    for (int length = 1;; length++) {
        if (front & starters & ~knows->goal)
            return length;
        front &= free_squares & ~*lanes & ~knows->goal;
        *lanes |= front;
        if (!front || length == NEAR_RINGS + survey->moves_left - 1)
            return 0;
        front = sketch_origins(&knows->walks, front, empty);
    }
}

static void tally_lane(const Army *army, int length, Feature shortest, int sign,
                       FeatureVector *features) {
    if (length == 0 || length > NEAR_RINGS)
        return;
    if (army->needs_one_more)
        add_feature(features, shortest + (unsigned)length - 1, 1);
    else
        add_feature(features, FEATURE_EARLY_LANE,
                    sign * (NEAR_RINGS + 1 - length));
}

static void measure_lanes(const Survey *survey, FeatureVector *features) {
    const Army *mover = &survey->mover, *waiter = &survey->waiter;
    Bitboard own_lanes = 0, enemy_lanes = 0;
    const int own = shortest_lane(survey, mover, mover->pieces, &own_lanes);
    const int enemy = shortest_lane(
        survey, waiter, waiter->pieces & ~mover->attacks.once, &enemy_lanes);
    /* What the mover can walk in this turn is as good as one step. */
    tally_lane(mover, own ? 1 + excess(own, survey->moves_left) : 0,
               FEATURE_MOVER_LANE_1, 1, features);
    tally_lane(waiter, enemy, FEATURE_WAITER_LANE_1, -1, features);
    add_feature(features, FEATURE_LANE_SQUARES,
                count_squares(own_lanes) - count_squares(enemy_lanes));
}

/* Returns the distance of the nearest piece that nothing can catch. */
static int measure_runners(const Army *army, int sign,
                           FeatureVector *features) {
    const SideKnowledge *knows = army->knows;
    int nearest = FAR_AWAY;
    for (Bitboard rest = army->pieces & (knows->rings[1] | knows->rings[2] |
                                         knows->rings[3] | knows->rings[4]);
         rest;) {
        const Square square = take_square(&rest);
        const int distance = knows->distances[square];
        const int keepers =
            count_squares(knows->keepers[square] & army->enemy->pieces);
        const int company =
            count_squares(with_neighbours(with_neighbours(square_bit(square))) &
                          army->pieces);
        if (keepers == 0 && distance < nearest && army->needs_one_more)
            nearest = distance;
        add_feature(features, FEATURE_LONE_KEEPER,
                    sign * (keepers == 1 && distance <= KEEPER_RINGS));
        if (distance <= 2)
            add_feature(features, FEATURE_ESCORT_2,
                        sign * excess(company + 1, keepers));
        else
            add_feature(features, FEATURE_ESCORT_FAR,
                        sign * excess(company + 3, keepers));
    }
    return nearest;
}

/* Where a side's pieces can get to, unanswered, in one turn. */
typedef struct {
    Bitboard squares;
    int moves_to_goal; /* 0 if it is out of reach */
} Dash;

static Dash dash_of(const Survey *survey, const Army *army, int moves) {
    const SideKnowledge *knows = army->knows;
    const Bitboard empty = survey->empty, enemies = army->enemy->pieces;
    Dash dash = {army->pieces & ~knows->goal, 0};
    for (int made = 1; made <= moves && !dash.moves_to_goal; made++) {
        dash.squares |=
            (sketch_reach(&knows->walks, dash.squares, empty).once & empty) |
            (sketch_reach(&knows->strikes, dash.squares, empty).once & enemies);
        if (dash.squares & knows->goal)
            dash.moves_to_goal = made;
    }
    return dash;
}

static int raid_of(const Survey *survey, const Army *army, int moves) {
    const int count = count_squares(dash_of(survey, army, moves).squares &
                                    army->enemy->pieces);
    return count < MOST_RAIDED ? count : MOST_RAIDED;
}

static void measure_long_turn(const Survey *survey, FeatureVector *features) {
    const TurnSpec *turn = &survey->knowledge->spec->turn;
    const bool is_open = survey->roll_is_due && turn->moves_by_die;
    const int most = is_open ? turn->die : survey->moves_left;
    const int needed = dash_of(survey, &survey->mover, most).moves_to_goal;
    if (needed && survey->mover.needs_one_more)
        add_feature(features,
                    !is_open || needed == 1    ? FEATURE_DASH_SURE
                    : 2 * (needed - 1) <= most ? FEATURE_DASH_LIKELY
                                               : FEATURE_DASH_POSSIBLE,
                    1);
    add_feature(features, FEATURE_RAID,
                raid_of(survey, &survey->mover, survey->moves_left));
    add_feature(features, FEATURE_COUNTER_RAID,
                raid_of(survey, &survey->waiter, 2));
}

COUNTS_OFTEN static void measure(const Survey *survey,
                                 FeatureVector *features) {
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
        add_feature(features, FEATURE_RUNNER,
                    own - survey->moves_left < enemy ? 1 : -1);
    if (survey->knowledge->style == STYLE_SPRINT)
        measure_long_turn(survey, features);
}

void measure_race(const Survey *survey, FeatureVector *features) {
    measure(survey, features);
}
