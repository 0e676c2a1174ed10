#include "ai/grid/knowledge/features.h"

/* clang-format off */
static const int16_t WEIGHTS[FEATURE_COUNT][STYLE_COUNT] = {
    /*                        chase ambush block sprint battle push conv conn */
    [FEATURE_PIECES]        = { 100,  100,  100,  100,  100,  100,   40,   20},
    [FEATURE_SHARE]         = {   2,    2,    2,    2,    4,    4,    4,    0},
    [FEATURE_MOVES_LEFT]    = {  10,   10,    5,   20,    5,   20,   60,   15},
    [FEATURE_MOBILITY]      = {   2,    2,    1,    2,    2,    2,    0,    1},
    [FEATURE_CRAMPED]       = {  -4,   -4,   -6,   -4,   -4,   -4,   -2,   -2},
    [FEATURE_RIM]           = {  -5,    0,    0,   -5,   -5,  -40,    3,  -20},
    [FEATURE_CORNER]        = { -10,    0,    0,  -10,    0,  -20,    5,  -10},
    [FEATURE_CENTRE]        = {   3,    3,    2,    3,    5,   20,    0,   10},
    [FEATURE_ABREAST]       = {   5,    3,    2,    5,    3,    5,    2,    5},
    [FEATURE_IN_FILE]       = {   3,    3,    0,    3,    3,    5,    2,    5},
    [FEATURE_ASLANT]        = {   0,    3,    0,    0,    0,    3,    2,    5},
    [FEATURE_EXPOSED]       = {   0,   -2,    0,    0,   -2,    0,  -10,    0},
    [FEATURE_CONTROL]       = {   2,    0,    0,    2,    2,    0,    0,    0},
    [FEATURE_DEFENDED]      = {   3,    0,    0,    3,    3,    0,    0,    0},
    [FEATURE_MOVER_PREY]    = {  20,    0,    0,   40,   20,    0,    0,    0},
    [FEATURE_WAITER_PREY]   = { -10,    0,    0,  -15,  -10,    0,    0,    0},
    [FEATURE_RING_1]        = {  40,   90,   50,   40},
    [FEATURE_RING_2]        = {  30,   60,   40,   30},
    [FEATURE_RING_3]        = {  20,   35,   28,   20},
    [FEATURE_RING_4]        = {  10,   20,   18,   10},
    [FEATURE_RING_5]        = {   5,   10,   10,    5},
    [FEATURE_RING_6]        = {   0,    4,    4,    0},
    [FEATURE_SAFE_1]        = {  60,    0,    0,   40},
    [FEATURE_SAFE_2]        = {  50,    0,    0,   20},
    [FEATURE_SAFE_3]        = {  20,    0,    0,   10},
    [FEATURE_SAFE_4]        = {   5,    0,    0,    5},
    [FEATURE_MOVER_LANE_1]  = { 900,  900,  900, 1200},
    [FEATURE_MOVER_LANE_2]  = { 400,  150,  100,  300},
    [FEATURE_MOVER_LANE_3]  = { 120,   60,   40,  120},
    [FEATURE_MOVER_LANE_4]  = {  50,   20,   15,   50},
    [FEATURE_WAITER_LANE_1] = {-300, -300, -200, -300},
    [FEATURE_WAITER_LANE_2] = {-120,  -70,  -50, -200},
    [FEATURE_WAITER_LANE_3] = { -50,  -30,  -20,  -80},
    [FEATURE_WAITER_LANE_4] = { -20,  -10,  -10,  -30},
    [FEATURE_LANE_SQUARES]  = {   3,    2,    2,    3},
    [FEATURE_PRESSURE_1]    = {  80,    0,    0,   40},
    [FEATURE_PRESSURE_2]    = {  20,    0,    0,   10},
    [FEATURE_HOME]          = {  20,   30,   30,   20},
    [FEATURE_COVER_1]       = {  10,    0,    0,   10},
    [FEATURE_COVER_2]       = {   5,    0,    0,    5},
    [FEATURE_DOUBLE_COVER]  = {   5,    0,    0,    5},
    [FEATURE_RUNNER]        = { 600,  600,  600,  400},
    [FEATURE_LONE_KEEPER]   = {  40,   80,   80,   40},
    [FEATURE_WAY_TO_GO]     = { -30,  -30,  -30,  -30,  -30,  -30,  -30,  -30},
    [FEATURE_SPREAD]        = {  -4,   -4,   -4,   -4,   -4,   -4,   -4,   -8},
    [FEATURE_GROUPS]        = { -15,  -15,  -15,  -15,  -15,  -15,  -15,  -20},
    [FEATURE_STRAYS]        = { -10,  -10,  -10,  -10,  -10,  -10,  -10,  -15},
    [FEATURE_LINE_SHORT_1]  = {  60,   60,   60,   60,   60,   60,   60,   60},
    [FEATURE_LINE_SHORT_2]  = {  15,   15,   15,   15,   15,   15,   15,   15},
    [FEATURE_LINE_SHORT_3]  = {   3,    3,    3,    3,    3,    3,    3,    3},
};
/* clang-format on */

Features style_weights(Style style) {
    Features weights;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        weights.of[feature] = WEIGHTS[feature][style];
    return weights;
}
