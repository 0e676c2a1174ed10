#include "ai/grid/knowledge/survey.h"

/* A turn can take only so many pieces, however many are within its reach. */
enum { MOST_RAIDED = 3 };

/* Where a side's pieces can get to, unanswered, in one turn. */
typedef struct {
    Bitboard squares;
    int moves_to_goal; /* 0 if it is out of reach */
} Dash;

static Dash dash_of(const Survey *survey, const Camp *camp, int moves) {
    const SideKnowledge *knows = camp->knows;
    const Bitboard empty = survey->empty, enemies = camp->enemy->pieces;
    Dash dash = {camp->pieces & ~knows->goal, 0};
    for (int made = 1; made <= moves && !dash.moves_to_goal; made++) {
        dash.squares |=
            (strides_reach(&knows->walks, dash.squares, empty).once & empty) |
            (strides_reach(&knows->strikes, dash.squares, empty).once &
             enemies);
        if (dash.squares & knows->goal)
            dash.moves_to_goal = made;
    }
    return dash;
}

static int raid_of(const Survey *survey, const Camp *camp, int moves) {
    const int count = count_squares(dash_of(survey, camp, moves).squares &
                                    camp->enemy->pieces);
    return count < MOST_RAIDED ? count : MOST_RAIDED;
}

void measure_sprint(const Survey *survey, Features *features) {
    const TurnSpec *turn = &survey->knowledge->spec->turn;
    const bool is_open = survey->roll_is_due && turn->moves_by_die;
    const int most = is_open ? turn->die : survey->moves_left;
    const int needed = dash_of(survey, &survey->mover, most).moves_to_goal;
    if (needed && survey->mover.needs_one_more)
        tally(features,
              !is_open || needed == 1    ? FEATURE_DASH_SURE
              : 2 * (needed - 1) <= most ? FEATURE_DASH_LIKELY
                                         : FEATURE_DASH_POSSIBLE,
              1);
    tally(features, FEATURE_RAID,
          raid_of(survey, &survey->mover, survey->moves_left));
    tally(features, FEATURE_COUNTER_RAID, raid_of(survey, &survey->waiter, 2));
}
