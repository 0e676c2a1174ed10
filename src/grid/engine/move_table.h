/* One side's [move] sections, compiled.
 *
 * All the moves that shift a piece by the same number of squares, by the same
 * rule, form a *lane*. A lane's legal moves are one bitboard of targets, found
 * for every piece at once, and for a *block* of lanes at once. A *hop* is a
 * lane of one plain step. A *slide* walks a direction, and fills a lane for
 * each distance. A placement is a lane that shifts by nothing, and a repeated
 * move has a lane for each shift that it can add up to. */
#ifndef GRID_ENGINE_MOVE_TABLE_H
#define GRID_ENGINE_MOVE_TABLE_H

#include "grid/action.h"
#include "grid/spec.h"

enum {
    SPAN = 2 * GRID_SIZE - 1, /* the ways to go along one axis, or stay */
    BLOCK = 4,                /* lanes are worked on this many at a time */
    MAX_LANES = MAX_MOVE_SECTIONS * (SPAN * SPAN - 1 + BLOCK * MAX_DISTANCE)
};

/* What a section's moves do: the part of a MoveSpec that every move reads. */
typedef struct {
    uint16_t captures;
    uint8_t around;
    bool push, converts;
    bool copy; /* a piece is added: by copying, or from the hand */
} Impact;

typedef struct {
    Impact impact;
    uint8_t kind;  /* of its actions */
    int8_t offset; /* the target less the origin; 0 in a move that is padding */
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

/* Which pieces may make a section's moves, and where to. */
typedef struct {
    unsigned kinds; /* or ANY_KIND */
    Bitboard from, to;
} MoveScope;

/* Slides of one section, which fill a block for each distance. */
typedef struct {
    Steps steps;
    Bitboards origins; /* where each step stays on the board */
    uint8_t nearest, farthest;
    uint8_t over, onto; /* HOLDS_ flags */
    uint8_t distance;   /* a DistanceKind */
    bool push, has_needs;
    MoveScope scope;
} Slides;

/* A lane that places one kind of piece, or walls. */
typedef struct {
    Bitboard to;
    uint8_t kind; /* NO_KIND for a wall */
} PlacingLane;

typedef struct MoveTable MoveTable;

/* A section with `repeat`. */
typedef struct {
    MoveScope scope;
    size_t section;
    MoveTable *once; /* the move made once, by any piece and anywhere */
    uint16_t lanes[2 * SQUARE_COUNT]; /* by offset plus SQUARE_COUNT */
} Repeat;

/* Two lanes that can hold the same move, which is then the winner's. */
typedef struct {
    uint16_t winner, loser;
} Clash;

/* A lane of a section that copies or puts. Each section's are in order of
 * origin. */
typedef struct {
    uint16_t lane;
    bool starts_section;
} CopyLane;

/* How one side moves. The lanes are the slides', the placings', the repeats'
 * and the hops', and the first and last of those fill whole blocks. */
struct MoveTable {
    size_t lane_count, first_placing, first_hop;
    size_t slide_count, placing_count, repeat_count;
    size_t clash_count, copy_count, needy_count, captor_count;
    size_t slide_capacity, repeat_capacity, clash_capacity;
    Slides *slides;
    Repeat *repeats;
    Clash *clashes;
    Hops hops[MAX_LANES / BLOCK]; /* by block, from `first_hop` on */
    Lane lanes[MAX_LANES];
    CopyLane copies[MAX_LANES];
    uint16_t needy[MAX_LANES];   /* the lanes of sections with `needs` */
    uint16_t captors[MAX_LANES]; /* and those that can capture */
    PlacingLane placings[MAX_MOVE_SECTIONS * MAX_KINDS];
};

/* Fills `table`, which must be zeroed, with how `side` moves by `sections`, a
 * bit for each. */
void move_table_compile(MoveTable *table, const RuleSpec *spec, Side side,
                        unsigned sections);

/* Returns a table with nothing but the slides of `move`, to be freed after
 * move_table_free(). */
MoveTable *move_table_of_slides(const RuleSpec *spec, const MoveSpec *move,
                                Side side);

/* Releases what move_table_compile() allocated. */
void move_table_free(MoveTable *table);

/* Returns what the moves of a section do. */
Impact impact_of(const MoveSpec *move);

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

/* Returns the kind of piece in a placement's `detail`, where steps would be. */
static inline unsigned detail_kind(uint8_t detail) {
    return detail / MAX_MOVE_SECTIONS;
}

#endif
