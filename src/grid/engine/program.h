/* A RuleSpec compiled into bitboard steps.
 *
 * All the moves that shift a piece by the same number of squares, by the same
 * rule, form a *lane*. A lane's legal moves are one bitboard of targets, found
 * for every piece at once, and for a *block* of lanes at once. A *hop* is a
 * lane of one plain step. A *slide* walks a direction, and fills a lane for
 * each distance. */
#ifndef GRID_ENGINE_PROGRAM_H
#define GRID_ENGINE_PROGRAM_H

#include "grid/action.h"
#include "grid/spec.h"

enum {
    SPAN = 2 * GRID_SIZE - 1, /* the ways to go along one axis, or stay */
    BLOCK = 4,                /* lanes are worked on this many at a time */
    MAX_LANES = MAX_MOVE_SECTIONS * (SPAN * SPAN - 1 + BLOCK * MAX_DISTANCE)
};

/* What a game may do without. The busiest code takes these as an argument, so
 * that kernel.c can compile it again without what a game lacks. */
typedef unsigned Features;

enum {
    WITH_SLIDES = 1 << 0,
    WITH_CLASHES = 1 << 1,
    WITH_COPIES = 1 << 2,
    WITH_PUSHES = 1 << 3,
    WITH_CAPTURES_AROUND = 1 << 4,
    WITH_CAPTURES_IN_LINE = 1 << 5,
    WITH_LONG_TURNS = 1 << 6, /* a roll, a chain, or more than one move */
    WITH_MUST_CAPTURE = 1 << 7,
    WITH_CONNECTED = 1 << 8,
    WITH_LINE = 1 << 9,
    WITH_MIN_PIECES = 1 << 10,
    WITH_REPETITIONS = 1 << 11,
    WITH_QUIET_TURNS = 1 << 12,
    WITH_ANYTHING = (1 << 13) - 1
};

/* The kinds of capture that look round the landing square. */
enum {
    CAPTURES_AROUND = 1 << CAPTURE_FLANKED | 1 << CAPTURE_FLANKED_LINE |
                      1 << CAPTURE_BETWEEN | 1 << CAPTURE_ADJACENT,
    CAPTURES_IN_LINE = (1 << CAPTURE_KIND_COUNT) - 1 - CAPTURES_AROUND
};

/* What a section's moves do: the part of a MoveSpec that every move reads. */
typedef struct {
    uint16_t captures;
    uint8_t around;
    bool push, copy, converts;
} Impact;

typedef struct {
    Impact impact;
    int8_t offset; /* the target less the origin; 0 in a lane that is padding */
    /* The moves' `detail`, onto an empty square and onto an enemy. The two
     * differ where sections with the same impact share a hop. */
    uint8_t details[2];
} Lane;

/* A bitboard for each lane of a block. The compiler works on them together. */
typedef Bitboard Bitboards __attribute__((vector_size(BLOCK * sizeof(Bitboard)),
                                          aligned(8), may_alias));

/* A step is made by shifting left, then right. One of the two is by 0. */
typedef struct {
    Bitboards left, right;
} Steps;

typedef struct {
    Steps steps;
    Bitboards onto_empty, onto_enemy; /* where each may land on either */
} Hops;

/* Slides of one section, which fill a block for each distance. */
typedef struct {
    Steps steps;
    Bitboards origins; /* where each step stays on the board */
    uint8_t nearest, farthest;
    uint8_t over, onto; /* HOLDS_ flags */
    uint8_t distance;   /* a DistanceKind */
    bool push;

} Slides;

/* Two lanes that can hold the same move, which is then the winner's. */
typedef struct {
    uint16_t winner, loser;
} Clash;

/* A lane of a section that copies. Each section's are in order of origin. */
typedef struct {
    uint16_t lane;
    bool starts_section;
} CopyLane;

/* How one side moves: whole blocks of lanes, first the slides', then hops. */
typedef struct {
    size_t lane_count, first_hop;
    size_t slide_count, clash_count, copy_count;
    size_t slide_capacity, clash_capacity;
    Slides *slides;
    Clash *clashes;
    Hops hops[MAX_LANES / BLOCK]; /* by block, from `first_hop` on */
    Lane lanes[MAX_LANES];
    CopyLane copies[MAX_LANES];
} Gait;

typedef struct {
    Bitboard floor;    /* the board less its walls */
    uint8_t die;       /* the highest face, or 0 if nobody rolls */
    uint8_t last_turn; /* the turn_number from which turns are all alike */
    Features features;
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

/* Returns where `steps` steps lead from `from`, or NO_SQUARE off the board. */
static inline Square square_beyond(const Position *position, Square from,
                                   Direction step, int steps) {
    return position_square(position, column_of(from) + steps * step.across,
                           row_of(from) + steps * step.ahead);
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
