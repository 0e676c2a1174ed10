#include "ai/grid/knowledge/features.h"

/* Most come from self-play, by bench/weights/run. They make sense only
 * together: where two features overlap, one may well be negative. */
/* clang-format off */
static const int16_t WEIGHTS[FEATURE_COUNT][STYLE_COUNT] = {
    /*                        chase amb. blo. spr. bat. push conv conn last */
    [FEATURE_PIECES]        = {  76, 106, 100,  57,  77,  92,  50,  22, -77},
    [FEATURE_SHARE]         = {  14,   3,   2,   4,   5,   3,   1,   0,  -6},
    [FEATURE_MOVES_LEFT]    = {  13,   2,   5,  12,   0,  10,  92,  39, -12},
    [FEATURE_MOBILITY]      = {   2,   4,   1,  -3,   1,   0,   0,   7, -52},
    [FEATURE_CRAMPED]       = { -10,  -4,  -6,  -3,  -2,  -4,  -3,  -2,   0},
    [FEATURE_RIM]           = {  -1,   2,   0,  -5,   0, -24,   3, -28,   1},
    [FEATURE_CORNER]        = { -38,   4,   0, -15,   4, -19,  -3, -21,  -2},
    [FEATURE_CENTRE]        = {   1,   0,   2,   3,   2,  22,  -4,  19,   7},
    [FEATURE_ABREAST]       = {   4,  -2,   2,   1,   3,   2,  -3,  13,   3},
    [FEATURE_IN_FILE]       = {   8,   3,   0,  -2,   1,   4,  -5,  14,   5},
    [FEATURE_ASLANT]        = {  -3,   2,   0,   0,   0,   0,  -1,  12,  10},
    [FEATURE_EXPOSED]       = {   6,   2,   0,  10,   1,   0, -25,  12,   0},
    [FEATURE_CONTROL]       = {   1,   0,   0,   4,   9,   0,   0, -16,   6},
    [FEATURE_DEFENDED]      = {  -1,   0,   0,   0,  11,   0,   0,  16,  -1},
    [FEATURE_MOVER_PREY]    = {  40,   0,   0,  54,  14,   0,   0,  11,  56},
    [FEATURE_WAITER_PREY]   = {   3,   0,   0,  -8, -11,   0,   0,  -7, -52},

    [FEATURE_SURROUNDED]    = {[STYLE_LAST_MOVE] =   20},
    [FEATURE_MIXED]         = {[STYLE_LAST_MOVE] =  -48},
    [FEATURE_STRANDED]      = {[STYLE_LAST_MOVE] =   30},
    [FEATURE_RESERVES]      = {[STYLE_LAST_MOVE] =   18},
    [FEATURE_LONE]          = {[STYLE_LAST_MOVE] = -170},
    [FEATURE_LONE_TWINS]    = {[STYLE_LAST_MOVE] =  265},
    [FEATURE_LONE_DEFENDED] = {[STYLE_LAST_MOVE] =   68},
    [FEATURE_LONE_JOINED]   = {[STYLE_LAST_MOVE] =  104},

    /*                         chase  ambush  block  sprint */
    [FEATURE_ARRIVED]       = {   627,   350,   350,   275},
    [FEATURE_EARLY_LANE]    = {    47,    30,    30,    20},
    [FEATURE_RING_1]        = {    54,    30,    50,    40},
    [FEATURE_RING_2]        = {    82,    23,    40,    68},
    [FEATURE_RING_3]        = {    13,    23,    28,    39},
    [FEATURE_RING_4]        = {    16,    24,    18,    11},
    [FEATURE_RING_5]        = {     0,    18,    10,     2},
    [FEATURE_RING_6]        = {   -12,    13,     4,   -12},
    [FEATURE_SAFE_1]        = {    86,     0,     0,    39},
    [FEATURE_SAFE_2]        = {    -2,     0,     0,    57},
    [FEATURE_SAFE_3]        = {    21,     0,     0,    26},
    [FEATURE_SAFE_4]        = {    -1,     0,     0,     5},
    [FEATURE_MOVER_LANE_1]  = {  3500,   827,   900,  1200},
    [FEATURE_MOVER_LANE_2]  = {  3494,    78,   100,   401},
    [FEATURE_MOVER_LANE_3]  = {   773,    32,    40,   125},
    [FEATURE_MOVER_LANE_4]  = {   119,    17,    15,    74},
    [FEATURE_WAITER_LANE_1] = {  -300,  -292,  -200,  -631},
    [FEATURE_WAITER_LANE_2] = { -1581,   -74,   -50,  -102},
    [FEATURE_WAITER_LANE_3] = {  -196,   -28,   -20,  -168},
    [FEATURE_WAITER_LANE_4] = {   -72,   -12,   -10,   -42},
    [FEATURE_LANE_SQUARES]  = {    -8,     1,     2,    -3},
    [FEATURE_PRESSURE_1]    = {  1685,     0,     0,    48},
    [FEATURE_PRESSURE_2]    = {    -2,     0,     0,    19},
    [FEATURE_SIEGE]         = {    13,     0,     0,    18},
    [FEATURE_ESCORT_2]      = {    42,     9,     0,     2},
    [FEATURE_ESCORT_FAR]    = {     6,     2,     0,     8},
    [FEATURE_HOME]          = {    36,    19,    45,     9},
    [FEATURE_COVER_1]       = {    -8,     0,     0,    16},
    [FEATURE_COVER_2]       = {     3,     0,     0,     4},
    [FEATURE_DOUBLE_COVER]  = {   -14,     0,     0,    -4},
    [FEATURE_RUNNER]        = {   145,   492,   600,   359},
    [FEATURE_LONE_KEEPER]   = {   121,   159,    80,    30},
    [FEATURE_DASH_SURE]     = {     0,     0,     0,  2089},
    [FEATURE_DASH_LIKELY]   = {     0,     0,     0,   340},
    [FEATURE_DASH_POSSIBLE] = {     0,     0,     0,    94},
    [FEATURE_RAID]          = {     0,     0,     0,    38},
    [FEATURE_COUNTER_RAID]  = {     0,     0,     0,   -13},

    [FEATURE_WAY_TO_GO]     = { -22, -30, -30,  -7, -30, -30, -30, -30, -30},
    [FEATURE_SPREAD]        = {  -4,  -4,  -4,  -4,  -4,  -4,  -4, -13,  -4},
    [FEATURE_GROUPS]        = { -15, -15, -15, -15, -15, -15, -15, -12, -15},
    [FEATURE_STRAYS]        = { -10, -10, -10, -10, -10, -10, -10, -26, -10},
    [FEATURE_LINE_SHORT_1]  = {  60,  60,  60,  60,  60,  60,  60,  60,  60},
    [FEATURE_LINE_SHORT_2]  = {  15,  15,  15,  15,  15,  15,  15,  15,  15},
    [FEATURE_LINE_SHORT_3]  = {   3,   3,   3,   3,   3,   3,   3,   3,   3},
};
/* clang-format on */

FeatureVector style_weights(Style style) {
    FeatureVector weights;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        weights.of[feature] = WEIGHTS[feature][style];
    return weights;
}

void forget_defence(FeatureVector *weights) {
    for (Feature feature = FEATURE_MOVER_LANE_2; feature <= FEATURE_LONE_KEEPER;
         feature++)
        weights->of[feature] = 0;
}
