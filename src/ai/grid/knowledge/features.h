/* What can be counted in a position, and what each count is worth. Each is the
 * mover's count less the other side's, unless it names one side. */
#ifndef AI_GRID_KNOWLEDGE_FEATURES_H
#define AI_GRID_KNOWLEDGE_FEATURES_H

#include <stdint.h>

typedef enum {
    /* In every game. */
    FEATURE_PIECES,
    FEATURE_SHARE,      /* of the pieces that the sides can spare */
    FEATURE_MOVES_LEFT, /* the mover's, in this turn */
    FEATURE_MOBILITY,
    FEATURE_CRAMPED, /* grows quickly as a side runs out of moves */
    FEATURE_RIM,
    FEATURE_CORNER,
    FEATURE_CENTRE,
    FEATURE_ABREAST, /* pairs of neighbours */
    FEATURE_IN_FILE,
    FEATURE_ASLANT,
    FEATURE_EXPOSED, /* pieces beside a square that the enemy can move to */

    /* Where pieces capture by landing on each other. */
    FEATURE_CONTROL, /* squares attacked */
    FEATURE_DEFENDED,
    FEATURE_MOVER_PREY, /* enemies attacked and not defended */
    FEATURE_WAITER_PREY,

    /* Where every move lands on an enemy, and the last to move wins. A lone
     * piece has one enemy within reach, and no friend. */
    FEATURE_SURROUNDED, /* pieces with several enemies within reach */
    FEATURE_MIXED,      /* those of them that have a friend within reach too */
    FEATURE_STRANDED,   /* pieces with nothing within reach */
    FEATURE_RESERVES,   /* pieces with only friends within reach, and several */
    FEATURE_LONE,
    FEATURE_LONE_TWINS,    /* enemies within reach of two lone pieces */
    FEATURE_LONE_DEFENDED, /* defended enemies within reach of one */
    FEATURE_LONE_JOINED,   /* enemies within reach of one, and of a friend */

    /* In a race. Ring N is the squares N moves from the goal. */
    FEATURE_ARRIVED,    /* pieces on the goal, where it takes several */
    FEATURE_EARLY_LANE, /* the shortness of a lane that would not yet win */
    FEATURE_RING_1,
    FEATURE_RING_2,
    FEATURE_RING_3,
    FEATURE_RING_4,
    FEATURE_RING_5,
    FEATURE_RING_6,
    FEATURE_SAFE_1, /* pieces in the ring that cannot be taken for nothing */
    FEATURE_SAFE_2,
    FEATURE_SAFE_3,
    FEATURE_SAFE_4,
    FEATURE_MOVER_LANE_1, /* the shortest free path to the goal is this long */
    FEATURE_MOVER_LANE_2,
    FEATURE_MOVER_LANE_3,
    FEATURE_MOVER_LANE_4,
    FEATURE_WAITER_LANE_1,
    FEATURE_WAITER_LANE_2,
    FEATURE_WAITER_LANE_3,
    FEATURE_WAITER_LANE_4,
    FEATURE_LANE_SQUARES,
    FEATURE_PRESSURE_1, /* squares of the ring attacked twice, and held less */
    FEATURE_PRESSURE_2,
    FEATURE_SIEGE, /* attackers two moves from ring 1, beyond its defenders */
    FEATURE_ESCORT_2, /* how far a runner's company outnumbers its keepers */
    FEATURE_ESCORT_FAR,
    FEATURE_HOME,    /* pieces on the enemy's goal */
    FEATURE_COVER_1, /* squares of the enemy's ring that are attacked */
    FEATURE_COVER_2,
    FEATURE_DOUBLE_COVER,
    FEATURE_RUNNER,      /* a piece that nothing can catch, and is home first */
    FEATURE_LONE_KEEPER, /* near runners that only one enemy can catch */

    /* In a race with several moves a turn: what the mover can do in this one.
     */
    FEATURE_DASH_SURE,
    FEATURE_DASH_LIKELY, /* it reaches the goal on half the faces or more */
    FEATURE_DASH_POSSIBLE,
    FEATURE_RAID, /* enemies that it can get at */
    FEATURE_COUNTER_RAID,

    /* For the other ways to win. */
    FEATURE_WAY_TO_GO, /* moves until enough pieces stand on the goal */
    FEATURE_SPREAD,
    FEATURE_GROUPS,
    FEATURE_STRAYS,       /* pieces outside the largest group */
    FEATURE_LINE_SHORT_1, /* unblocked lines that lack this many pieces */
    FEATURE_LINE_SHORT_2,
    FEATURE_LINE_SHORT_3,
    FEATURE_COUNT
} Feature;

/* The kinds of game that weigh the features differently. */
typedef enum {
    STYLE_CHASE,    /* a race with captures by landing */
    STYLE_AMBUSH,   /* a race with other captures */
    STYLE_BLOCKADE, /* a race without captures */
    STYLE_SPRINT,   /* a race with several moves a turn */
    STYLE_BATTLE,
    STYLE_PUSH,
    STYLE_CONVERT,
    STYLE_CONNECT,
    STYLE_LAST_MOVE,
    STYLE_COUNT
} Style;

/* A number for each feature: its count, or its weight. */
typedef struct {
    int16_t of[FEATURE_COUNT];
} FeatureVector;

/* Returns what one of each feature adds to the mover's score. */
FeatureVector style_weights(Style style);

/* Gives no weight to the features that show how to hold up a race: those from
 * FEATURE_MOVER_LANE_2 to FEATURE_LONE_KEEPER. */
void forget_defence(FeatureVector *weights);

#endif
