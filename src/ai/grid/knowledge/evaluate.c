#include "ai/grid/knowledge/evaluate.h"

#include "ai/grid/knowledge/survey.h"
#include "ai/grid/score.h"
#include "base/memory.h"

#define ROW_8 UINT64_C(0xff00000000000000)

enum {
    WHOLE_SHARE = 128,
    MOST_CRAMPED = 64,
    AMPLE_MOBILITY = 14,
    SPREAD_SCALE = 16,
    COUNTED_SHORTFALLS = 3
};

static Army survey_army(const Survey *survey, const Position *position,
                        Side side, const Army *enemy) {
    const SideKnowledge *knows = &survey->knowledge->sides[side];
    const Bitboard pieces = position->pieces[side];
    const Reach attacks = sketch_reach(&knows->strikes, pieces, survey->empty);
    Bitboard targets = 0;
    int mobility =
        count_squares(attacks.once & position->pieces[other_side(side)]);
    for (size_t i = 0; i < knows->walks.count; i++) {
        const Bitboard to =
            slide_forward(&knows->walks.shifts[i], pieces, survey->empty) &
            survey->empty;
        targets |= to;
        mobility += count_squares(to);
    }
    return (Army){knows,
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

static void measure_army(const Knowledge *knowledge, const Army *army, int sign,
                         FeatureVector *features) {
    const Bitboard pieces = army->pieces;
    const Bitboard below = pieces << GRID_SIZE;
    const int counts[] = {
        [FEATURE_PIECES] = count_squares(pieces),
        [FEATURE_MOBILITY] = army->mobility,
        [FEATURE_CRAMPED] = cramp_of(army->mobility),
        [FEATURE_RIM] = count_squares(pieces & knowledge->rim),
        [FEATURE_CORNER] = count_squares(pieces & knowledge->corners),
        [FEATURE_CENTRE] = count_squares(pieces & knowledge->centre),
        [FEATURE_ABREAST] = count_squares(pieces & shift_right(pieces)),
        [FEATURE_IN_FILE] = count_squares(pieces & below),
        [FEATURE_ASLANT] = count_squares(pieces & shift_left(below)) +
                           count_squares(pieces & shift_right(below)),
        [FEATURE_EXPOSED] =
            count_squares(pieces & with_neighbours(army->enemy->targets)),
        [FEATURE_CONTROL] = count_squares(army->attacks.once),
        [FEATURE_DEFENDED] = count_squares(army->attacks.once & pieces)};
    for (Feature feature = 0; feature < COUNT_OF(counts); feature++)
        add_feature(features, feature, sign * counts[feature]);
}

static int count_prey(const Army *army) {
    return count_squares(army->attacks.once & army->enemy->pieces &
                         ~army->enemy->attacks.once);
}

/* One piece matters more, the fewer there are before a side has too few. */
static int share_of_pieces(const Survey *survey) {
    const int least = survey->knowledge->spec->end.min_pieces;
    const int own = count_squares(survey->mover.pieces);
    const int enemy = count_squares(survey->waiter.pieces);
    const int spare = own + enemy - 2 * (least > 1 ? least - 1 : 0);
    return spare > 0 ? WHOLE_SHARE * (own - enemy) / spare : 0;
}

static void measure_last_move(const Army *army, int sign,
                              FeatureVector *features) {
    const Reach own = army->attacks, enemy = army->enemy->attacks;
    const Bitboard pieces = army->pieces, enemies = army->enemy->pieces;
    const Bitboard lone = pieces & enemy.once & ~enemy.twice & ~own.once;
    const Reach from_lone = sketch_reach(&army->knows->strikes, lone, 0);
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
        add_feature(features, counted[i].feature,
                    sign * count_squares(counted[i].squares));
}

static int way_to_go(const Army *army, int needed) {
    if (needed == ALL_PIECES)
        needed = count_squares(army->pieces);
    int moves = 0;
    for (int distance = 0; needed > 0 && distance < FAR_AWAY; distance++) {
        const int here =
            count_squares(army->pieces & army->knows->rings[distance]);
        moves += distance * (here < needed ? here : needed);
        needed -= here;
    }
    return needed > 0 ? moves + needed * FAR_AWAY : moves;
}

/* Returns how much farther from their middle the pieces stand, on average, than
 * they would if packed around it. */
static int spread(Bitboard pieces) {
    const int count = count_squares(pieces);
    if (count == 0)
        return 0;
    int columns = count / 2, rows = count / 2;
    for (Bitboard rest = pieces; rest;) {
        const Square square = take_square(&rest);
        columns += column_of(square);
        rows += row_of(square);
    }
    int excess = 0;
    Bitboard near = square_bit(square_at(columns / count, rows / count));
    for (int width = 1; pieces & ~near; width += 2) {
        const int unavoidable = count - width * width;
        excess +=
            count_squares(pieces & ~near) - (unavoidable > 0 ? unavoidable : 0);
        near = with_neighbours(near);
    }
    return SPREAD_SCALE * excess / count;
}

static void measure_groups(Bitboard pieces, int sign, FeatureVector *features) {
    int groups = 0, largest = 0;
    for (Bitboard rest = pieces; rest; groups++) {
        Bitboard group = rest & -rest;
        for (Bitboard before = 0; group != before;) {
            before = group;
            group = with_neighbours(group) & rest;
        }
        const int size = count_squares(group);
        largest = size > largest ? size : largest;
        rest &= ~group;
    }
    add_feature(features, FEATURE_SPREAD, sign * spread(pieces));
    add_feature(features, FEATURE_GROUPS, sign * groups);
    add_feature(features, FEATURE_STRAYS,
                sign * (count_squares(pieces) - largest));
}

/* Counts the lines in one direction, each at its first square. */
static void measure_lines_along(const Shift *step, Bitboard pieces,
                                Bitboard empty, int length, int sign,
                                FeatureVector *features) {
    /* The lines with exactly so many gaps, and nothing in the way. */
    Bitboard gaps[COUNTED_SHORTFALLS + 1] = {~(Bitboard)0};
    for (int i = 0; i < length; i++) {
        for (int j = COUNTED_SHORTFALLS; j > 0; j--)
            gaps[j] = (gaps[j] & pieces) | (gaps[j - 1] & empty);
        gaps[0] &= pieces;
        pieces = shift_back(step, pieces);
        empty = shift_back(step, empty);
    }
    for (int i = 1; i <= COUNTED_SHORTFALLS && i < length; i++)
        add_feature(features, FEATURE_LINE_SHORT_1 + (unsigned)i - 1,
                    sign * count_squares(gaps[i]));
}

static void measure_shapes(const Survey *survey, const Army *army, int sign,
                           FeatureVector *features) {
    static const Shift LINES[] = {{~COLUMN_H, 1, 1},
                                  {~COLUMN_A & ~ROW_8, GRID_SIZE - 1, 1},
                                  {~ROW_8, GRID_SIZE, 1},
                                  {~COLUMN_H & ~ROW_8, GRID_SIZE + 1, 1}};
    const EndSpec *end = &survey->knowledge->spec->end;
    if (army->knows->goal && end->goal_pieces != 1)
        add_feature(features, FEATURE_WAY_TO_GO,
                    sign * way_to_go(army, end->goal_pieces));
    if (end->connected)
        measure_groups(army->pieces, sign, features);
    for (size_t i = 0; end->line && i < COUNT_OF(LINES); i++)
        measure_lines_along(&LINES[i], army->pieces, survey->empty, end->line,
                            sign, features);
}

COUNTS_OFTEN static void measure(const Knowledge *knowledge,
                                 const Position *position,
                                 FeatureVector *features) {
    const Side mover = position_mover(position);
    Survey survey = {.knowledge = knowledge,
                     .empty = empty_squares(knowledge, position),
                     .moves_left = moves_left(knowledge, position),
                     .roll_is_due = roll_is_due(knowledge, position)};
    survey.mover = survey_army(&survey, position, mover, &survey.waiter);
    survey.waiter =
        survey_army(&survey, position, other_side(mover), &survey.mover);
    *features = (FeatureVector){0};
    measure_army(knowledge, &survey.mover, 1, features);
    measure_army(knowledge, &survey.waiter, -1, features);
    add_feature(features, FEATURE_SHARE, share_of_pieces(&survey));
    add_feature(features, FEATURE_MOVES_LEFT, survey.moves_left);
    add_feature(features, FEATURE_MOVER_PREY, count_prey(&survey.mover));
    add_feature(features, FEATURE_WAITER_PREY, count_prey(&survey.waiter));
    if (knowledge->is_race)
        measure_race(&survey, features);
    if (knowledge->style == STYLE_LAST_MOVE) {
        measure_last_move(&survey.mover, 1, features);
        measure_last_move(&survey.waiter, -1, features);
    }
    measure_shapes(&survey, &survey.mover, 1, features);
    measure_shapes(&survey, &survey.waiter, -1, features);
}

void measure_position(const Knowledge *knowledge, const Position *position,
                      FeatureVector *features) {
    measure(knowledge, position, features);
}

int evaluate(const Knowledge *knowledge, const Position *position) {
    if (knowledge->is_blind)
        return 0;
    FeatureVector features;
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
