/* A RuleSpec compiled into bitboard steps.
 *
 * All the moves that shift a piece by the same number of squares, by the same
 * rule, form a *lane*. A lane's legal moves are one bitboard of targets, found
 * for every piece at once. A *hop* is a lane of one plain step; a *slide* walks
 * a direction and fills a lane for each distance. */
#ifndef GRID_ENGINE_PROGRAM_H
#define GRID_ENGINE_PROGRAM_H

#include "grid/action.h"
#include "grid/spec.h"

enum {
    SPAN = 2 * GRID_SIZE - 1, /* the ways to go along one axis, or stay */
    MAX_LANES = MAX_MOVE_SECTIONS * (SPAN * SPAN - 1)
};

typedef struct {
    Bitboard onto_empty, onto_enemy; /* where a hop may land on each */
    int8_t offset;                   /* the target less the origin */
    /* The moves' `detail`, onto an empty square and onto an enemy. The two
     * differ where two sections share a hop. */
    uint8_t details[2];
} Lane;

typedef struct {
    Bitboard origins; /* where a step stays on the board */
    int8_t offset;    /* of one step */
    uint8_t nearest, farthest;
    uint8_t over, onto; /* HOLDS_ flags */
    uint8_t distance;   /* a DistanceKind */
    bool push;
    bool reverses; /* runs back along the lines of the slide before it */
    uint16_t first_lane;
    Bitboard lines[SQUARE_COUNT]; /* through each square, for DISTANCE_LINE */
} Slide;

/* Two lanes that can hold the same move, which is then the winner's. */
typedef struct {
    uint16_t winner, loser;
} Clash;

/* A lane of a section that copies. Each section's are in order of origin. */
typedef struct {
    uint16_t lane;
    bool starts_section;
} CopyLane;

/* How one side moves. The slides' lanes come first, then the hops. */
typedef struct {
    size_t lane_count, first_hop;
    size_t slide_count, clash_count, copy_count;
    size_t slide_capacity, clash_capacity;
    Slide *slides;
    Clash *clashes;
    Lane lanes[MAX_LANES];
    CopyLane copies[MAX_LANES];
} Gait;

/* What a section's moves do: the part of a MoveSpec that every move reads. */
typedef struct {
    uint16_t captures;
    uint8_t around;
    bool push, copy, converts;
} Impact;

typedef struct {
    Bitboard floor;    /* the board less its walls */
    uint8_t die;       /* the highest face, or 0 if nobody rolls */
    uint8_t last_turn; /* the turn_number from which turns are all alike */
    bool one_move_turns;
    Impact impacts[MAX_MOVE_SECTIONS];
    Gait gaits[SIDE_COUNT];
    RuleSpec spec;
} Program;

/* Returns the program for `spec`, to be released with program_free(). */
Program *program_compile(const RuleSpec *spec);

/* Releases a program. Does nothing with NULL. */
void program_free(Program *program);

/* Returns the opposite direction. */
static inline Direction reversed(Direction direction) {
    return (Direction){(int8_t)-direction.across, (int8_t)-direction.ahead};
}

/* Returns one of a section's directions as it points on the board. */
static inline Direction facing(Direction direction, Side side) {
    return side == BLUE ? direction : reversed(direction);
}

/* Returns the `detail` of a move that goes `steps` steps by `section`. */
static inline uint8_t move_detail(size_t section, int steps) {
    return (uint8_t)((size_t)(steps - 1) * MAX_MOVE_SECTIONS + section);
}

/* Returns the section in a move's `detail`. */
static inline uint8_t detail_section(uint8_t detail) {
    return detail % MAX_MOVE_SECTIONS;
}

/* Returns the number of steps in a move's `detail`. */
static inline int detail_steps(uint8_t detail) {
    return detail / MAX_MOVE_SECTIONS + 1;
}

#endif
