#include "ai/grid/knowledge/squares.h"
#include "ai/grid/knowledge/survey.h"
#include "base/memory.h"

#define ROW_8 UINT64_C(0xff00000000000000)

enum { SPREAD_SCALE = 16, COUNTED_SHORTFALLS = 3 };

static int way_to_go(const Camp *camp, int needed) {
    if (needed == ALL_PIECES)
        needed = count_squares(camp->pieces);
    int moves = 0;
    for (int distance = 0; needed > 0 && distance < FAR_AWAY; distance++) {
        const int here =
            count_squares(camp->pieces & camp->knows->rings[distance]);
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

static void measure_groups(Bitboard pieces, int sign, Features *features) {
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
    tally(features, FEATURE_SPREAD, sign * spread(pieces));
    tally(features, FEATURE_GROUPS, sign * groups);
    tally(features, FEATURE_STRAYS, sign * (count_squares(pieces) - largest));
}

/* Counts the lines in one direction, each at its first square. */
static void measure_lines_along(const Stride *step, Bitboard pieces,
                                Bitboard empty, int length, int sign,
                                Features *features) {
    /* The lines with exactly so many gaps, and nothing in the way. */
    Bitboard gaps[COUNTED_SHORTFALLS + 1] = {~(Bitboard)0};
    for (int i = 0; i < length; i++) {
        for (int j = COUNTED_SHORTFALLS; j > 0; j--)
            gaps[j] = (gaps[j] & pieces) | (gaps[j - 1] & empty);
        gaps[0] &= pieces;
        pieces = stride_back(step, pieces);
        empty = stride_back(step, empty);
    }
    for (int i = 1; i <= COUNTED_SHORTFALLS && i < length; i++)
        tally(features, FEATURE_LINE_SHORT_1 + (unsigned)i - 1,
              sign * count_squares(gaps[i]));
}

static void measure_camp(const Survey *survey, const Camp *camp, int sign,
                         Features *features) {
    static const Stride LINES[] = {{~COLUMN_H, 1, 1},
                                   {~COLUMN_A & ~ROW_8, GRID_SIZE - 1, 1},
                                   {~ROW_8, GRID_SIZE, 1},
                                   {~COLUMN_H & ~ROW_8, GRID_SIZE + 1, 1}};
    const EndSpec *end = &survey->knowledge->spec->end;
    if (camp->knows->goal && end->goal_pieces != 1)
        tally(features, FEATURE_WAY_TO_GO,
              sign * way_to_go(camp, end->goal_pieces));
    if (end->connected)
        measure_groups(camp->pieces, sign, features);
    for (size_t i = 0; end->line && i < COUNT_OF(LINES); i++)
        measure_lines_along(&LINES[i], camp->pieces, survey->empty, end->line,
                            sign, features);
}

COUNTS_OFTEN static void measure(const Survey *survey, Features *features) {
    measure_camp(survey, &survey->mover, 1, features);
    measure_camp(survey, &survey->waiter, -1, features);
}

void measure_shapes(const Survey *survey, Features *features) {
    measure(survey, features);
}
