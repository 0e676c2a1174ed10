#include "ai/grid/knowledge/features.h"

/* clang-format off */
static const int16_t WEIGHTS[FEATURE_COUNT][STYLE_COUNT] = {
    /*                        chase ambush block sprint battle push conv conn */
    [FEATURE_PIECES]        = {   92,   97,  100,   49,   80,   76,   53,   11},
    [FEATURE_SHARE]         = {    7,    5,    2,    8,    5,    4,    2,    1},
    [FEATURE_MOVES_LEFT]    = {   10,    3,    1,   25,    0,   10,  103,   36},
    [FEATURE_MOBILITY]      = {   -1,    3,    4,   -2,    1,    0,   -1,    5},
    [FEATURE_CRAMPED]       = {   -1,   -2,  -15,    6,   -3,   -5,   -2,   -2},
    [FEATURE_RIM]           = {  -11,    0,    1,   -4,    1,  -26,    0,  -28},
    [FEATURE_CORNER]        = {  -11,    5,  -13,  -13,    4,  -13,   -6,  -18},
    [FEATURE_CENTRE]        = {    6,    0,   -2,    3,    2,   20,   -3,   22},
    [FEATURE_ABREAST]       = {    5,   -1,   -5,    3,    3,    1,   -4,   12},
    [FEATURE_IN_FILE]       = {    1,    2,   -8,    0,    0,    4,   -6,   13},
    [FEATURE_ASLANT]        = {   -1,    1,   -3,    0,    1,    0,   -1,   11},
    [FEATURE_EXPOSED]       = {    6,    1,    2,    1,    2,    0,  -24,   19},
    [FEATURE_CONTROL]       = {    0,    0,    0,    3,   10,    0,    0,  -13},
    [FEATURE_DEFENDED]      = {   -6,    0,    0,    2,   17,    0,    0,   10},
    [FEATURE_MOVER_PREY]    = {    7,    0,    0,   81,    0,    0,    0,   15},
    [FEATURE_WAITER_PREY]   = {  -17,    0,    0,   18,  -10,    0,    0,  -13},
    [FEATURE_RING_1]        = {   40,   38,   -8,   73},
    [FEATURE_RING_2]        = {   86,   24,    9,   95},
    [FEATURE_RING_3]        = {   35,   21,    2,   43},
    [FEATURE_RING_4]        = {   12,   23,    5,    8},
    [FEATURE_RING_5]        = {    0,   15,    5,   -1},
    [FEATURE_RING_6]        = {   -5,   11,   24,  -14},
    [FEATURE_SAFE_1]        = {   60,    0,    0,   45},
    [FEATURE_SAFE_2]        = {   -3,    0,    0,   28},
    [FEATURE_SAFE_3]        = {    4,    0,    0,   19},
    [FEATURE_SAFE_4]        = {   -1,    0,    0,    2},
    [FEATURE_MOVER_LANE_1]  = {  900,  751,  900, 1367},
    [FEATURE_MOVER_LANE_2]  = {  902,   68,  192,  368},
    [FEATURE_MOVER_LANE_3]  = {  246,   37,   99,  110},
    [FEATURE_MOVER_LANE_4]  = {   50,   22,   40,   65},
    [FEATURE_WAITER_LANE_1] = { -300, -215, -200, -453},
    [FEATURE_WAITER_LANE_2] = { -373,  -77, -109,  -48},
    [FEATURE_WAITER_LANE_3] = {  -85,  -34,  -49, -177},
    [FEATURE_WAITER_LANE_4] = {  -20,  -19,    2,  -59},
    [FEATURE_LANE_SQUARES]  = {   -8,    2,   -4,   -2},
    [FEATURE_PRESSURE_1]    = {  223,    0,    0,   59},
    [FEATURE_PRESSURE_2]    = {    1,    0,    0,   26},
    [FEATURE_HOME]          = {   -6,   19,   62,   12},
    [FEATURE_COVER_1]       = {   23,    0,    0,   13},
    [FEATURE_COVER_2]       = {    3,    0,    0,    6},
    [FEATURE_DOUBLE_COVER]  = {   14,    0,    0,   -1},
    [FEATURE_RUNNER]        = {  166,  540,  600,  316},
    [FEATURE_LONE_KEEPER]   = {   60,  214,   80,   41},
    [FEATURE_WAY_TO_GO]     = {  -30,  -30,  -30,  -30,  -30,  -30,  -30,  -30},
    [FEATURE_SPREAD]        = {   -4,   -4,   -4,   -4,   -4,   -4,   -4,  -10},
    [FEATURE_GROUPS]        = {  -15,  -15,  -15,  -15,  -15,  -15,  -15,   -7},
    [FEATURE_STRAYS]        = {  -10,  -10,  -10,  -10,  -10,  -10,  -10,  -27},
    [FEATURE_LINE_SHORT_1]  = {   60,   60,   60,   60,   60,   60,   60,   60},
    [FEATURE_LINE_SHORT_2]  = {   15,   15,   15,   15,   15,   15,   15,   15},
    [FEATURE_LINE_SHORT_3]  = {    3,    3,    3,    3,    3,    3,    3,    3},
};
/* clang-format on */

Features style_weights(Style style) {
    Features weights;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        weights.of[feature] = WEIGHTS[feature][style];
    return weights;
}
