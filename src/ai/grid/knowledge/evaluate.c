#include "ai/grid/knowledge/evaluate.h"

#include "ai/grid/knowledge/squares.h"
#include "ai/grid/knowledge/survey.h"
#include "ai/grid/score.h"
#include "base/memory.h"

enum { WHOLE_SHARE = 128, MOST_CRAMPED = 64, AMPLE_MOBILITY = 14 };

static Camp survey_camp(const Survey *survey, const Position *position,
                        Side side, const Camp *enemy) {
    const SideKnowledge *knows = &survey->knowledge->sides[side];
    const Bitboard pieces = position->pieces[side];
    const Reach attacks = strides_reach(&knows->strikes, pieces, survey->empty);
    Bitboard targets = 0;
    int mobility =
        count_squares(attacks.once & position->pieces[other_side(side)]);
    for (size_t i = 0; i < knows->walks.count; i++) {
        const Bitboard to =
            slide_forward(&knows->walks.items[i], pieces, survey->empty) &
            survey->empty;
        targets |= to;
        mobility += count_squares(to);
    }
    return (Camp){knows,
                  enemy,
                  pieces,
                  targets,
                  attacks,
                  mobility,
                  needs_one_more(survey->knowledge, position, side)};
}

/* Halves with every two moves that a side has. */
static int cramp_of(int mobility) {
    return mobility < AMPLE_MOBILITY ? MOST_CRAMPED >> mobility / 2 : 0;
}

static void measure_camp(const Knowledge *knowledge, const Camp *camp, int sign,
                         Features *features) {
    const Bitboard pieces = camp->pieces;
    const Bitboard below = pieces << GRID_SIZE;
    const int counts[] = {
        [FEATURE_PIECES] = count_squares(pieces),
        [FEATURE_MOBILITY] = camp->mobility,
        [FEATURE_CRAMPED] = cramp_of(camp->mobility),
        [FEATURE_RIM] = count_squares(pieces & knowledge->rim),
        [FEATURE_CORNER] = count_squares(pieces & knowledge->corners),
        [FEATURE_CENTRE] = count_squares(pieces & knowledge->centre),
        [FEATURE_ABREAST] = count_squares(pieces & shift_right(pieces)),
        [FEATURE_IN_FILE] = count_squares(pieces & below),
        [FEATURE_ASLANT] = count_squares(pieces & shift_left(below)) +
                           count_squares(pieces & shift_right(below)),
        [FEATURE_EXPOSED] =
            count_squares(pieces & with_neighbours(camp->enemy->targets)),
        [FEATURE_CONTROL] = count_squares(camp->attacks.once),
        [FEATURE_DEFENDED] = count_squares(camp->attacks.once & pieces)};
    for (Feature feature = 0; feature < COUNT_OF(counts); feature++)
        tally(features, feature, sign * counts[feature]);
}

static int count_prey(const Camp *camp) {
    return count_squares(camp->attacks.once & camp->enemy->pieces &
                         ~camp->enemy->attacks.once);
}

/* One piece matters more, the fewer there are before a side has too few. */
static int share_of_pieces(const Survey *survey) {
    const int least = survey->knowledge->spec->end.min_pieces;
    const int own = count_squares(survey->mover.pieces);
    const int enemy = count_squares(survey->waiter.pieces);
    const int spare = own + enemy - 2 * (least > 1 ? least - 1 : 0);
    return spare > 0 ? WHOLE_SHARE * (own - enemy) / spare : 0;
}

COUNTS_OFTEN static void measure(const Knowledge *knowledge,
                                 const Position *position, Features *features) {
    const Side mover = position_mover(position);
    Survey survey = {.knowledge = knowledge,
                     .empty = empty_squares(knowledge, position),
                     .moves_left = moves_left(knowledge, position),
                     .roll_is_due = roll_is_due(knowledge, position)};
    survey.mover = survey_camp(&survey, position, mover, &survey.waiter);
    survey.waiter =
        survey_camp(&survey, position, other_side(mover), &survey.mover);
    *features = (Features){0};
    measure_camp(knowledge, &survey.mover, 1, features);
    measure_camp(knowledge, &survey.waiter, -1, features);
    tally(features, FEATURE_SHARE, share_of_pieces(&survey));
    tally(features, FEATURE_MOVES_LEFT, survey.moves_left);
    tally(features, FEATURE_MOVER_PREY, count_prey(&survey.mover));
    tally(features, FEATURE_WAITER_PREY, count_prey(&survey.waiter));
    if (knowledge->is_race)
        measure_race(&survey, features);
    if (knowledge->style == STYLE_SPRINT)
        measure_sprint(&survey, features);
    if (knowledge->style == STYLE_LAST_MOVE)
        measure_last_move(&survey, features);
    const EndSpec *end = &knowledge->spec->end;
    if (end->goal_pieces != 1 || end->connected || end->line)
        measure_shapes(&survey, features);
}

void measure_position(const Knowledge *knowledge, const Position *position,
                      Features *features) {
    measure(knowledge, position, features);
}

int evaluate(const Knowledge *knowledge, const Position *position) {
    if (knowledge->is_blind)
        return 0;
    Features features;
    measure(knowledge, position, &features);
    int score = 0;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        score += features.of[feature] * knowledge->weights.of[feature];
    /* A lead fades as a draw by quiet turns nears, so its owner presses on. */
    const int64_t limit = knowledge->spec->end.quiet_turns;
    if (limit)
        score -= (int)((int64_t)score * position->quiet_turns / (2 * limit));
    return as_guess(score);
}
