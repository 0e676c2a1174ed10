/* What a rules file says, once read and checked: a value without pointers.
 * docs/rules-format.md gives the meaning of each member. */
#ifndef GRID_SPEC_H
#define GRID_SPEC_H

#include "grid/position.h"

#include <stddef.h>

enum {
    MAX_MOVE_SECTIONS = 16,
    MAX_DIRECTIONS = 144, /* every way that a step within the board can point */
    MAX_TURN_LENGTHS = 32,
    MAX_DISTANCE = 7,
    SECTION_NAME_SIZE = 64,
    GAME_NAME_SIZE = 256,
    FREE_TEXT_SIZE = 4096,
    ALL_PIECES = 0, /* `goal-pieces = all` */
    ANY_KIND = 0,   /* where a set of kinds has a bit for each */
    NO_KIND = MAX_KINDS
};

/* As Blue sees it: (1,0) is toward column H, (0,1) toward row 8. */
typedef struct {
    int8_t across, ahead;
} Direction;

/* A zone is a Bitboard for each side, since rows count from a side's edge. */
typedef Bitboard Zone[SIDE_COUNT];

typedef struct {
    char name[SECTION_NAME_SIZE];
    char letter;     /* a capital, or '\0' for the man */
    uint8_t becomes; /* a kind, or NO_KIND */
    Zone becomes_on;
    bool royal;
    uint8_t hands[SIDE_COUNT]; /* or ANY_HAND */
} PieceSpec;

typedef enum {
    DISTANCE_RANGE,
    DISTANCE_DIE,
    DISTANCE_LINE,
    DISTANCE_UNTIL_BLOCKED
} DistanceKind;

enum { NEEDS_CAPTURE = 1, NEEDS_SUPPORT = 2 };

enum { HOLDS_EMPTY = 1, HOLDS_OWN = 2, HOLDS_ENEMY = 4, HOLDS_WALL = 8 };

enum { AROUND_ORTHOGONAL = 1, AROUND_DIAGONAL = 2 };

typedef enum {
    CAPTURE_JUMPED,
    CAPTURE_FLANKED,
    CAPTURE_FLANKED_LINE,
    CAPTURE_BETWEEN,
    CAPTURE_ADJACENT,
    CAPTURE_AHEAD,
    CAPTURE_AHEAD_LINE,
    CAPTURE_BEHIND,
    CAPTURE_BEHIND_LINE,
    CAPTURE_KIND_COUNT
} CaptureKind;

typedef struct {
    char name[SECTION_NAME_SIZE]; /* empty for [move] */
    bool sides[SIDE_COUNT];
    size_t direction_count;
    Direction directions[MAX_DIRECTIONS];
    DistanceKind distance;
    uint8_t nearest, farthest; /* for DISTANCE_RANGE */
    unsigned over, onto;       /* HOLDS_ flags */
    bool push, copy;
    unsigned captures; /* a bit for each CaptureKind */
    unsigned around;   /* AROUND_ flags */
    bool converts;
    unsigned kinds; /* `for`: a set of kinds, or ANY_KIND */
    bool from_hand; /* and then `from` means nothing */
    Zone from, to, hostile;
    unsigned needs; /* NEEDS_ flags */
    bool repeat, leaves_wall, puts_wall;
    uint8_t then; /* the section that follows, or 0 */
} MoveSpec;

typedef enum { CHAIN_NO, CHAIN_OPTIONAL, CHAIN_REQUIRED } ChainRule;

typedef struct {
    Side first;
    bool moves_by_die;
    size_t length_count; /* at least 1 */
    uint8_t lengths[MAX_TURN_LENGTHS];
    uint8_t die;
    bool must_capture;
    ChainRule chain;
    bool place_first;
} TurnSpec;

typedef enum { STUCK_LOSE, STUCK_WIN, STUCK_DRAW, STUCK_PASS } StuckRule;

typedef struct {
    Zone goals;
    unsigned goal_kinds; /* a set of kinds, or ANY_KIND */
    uint8_t goal_pieces; /* or ALL_PIECES */
    bool connected;
    uint8_t line, line_loses;
    uint8_t min_pieces;
    StuckRule stuck;
    uint32_t repetitions;
    uint32_t quiet_turns;
    /* A bit for each Ending that a file asked for, rather than the default. */
    unsigned explicit_endings;
} EndSpec;

typedef struct {
    uint8_t columns, rows;
    Bitboard pieces[SIDE_COUNT];
    Bitboard walls;
    Bitboard kinds[KIND_BITS]; /* as in a Position */
} BoardSpec;

typedef struct {
    char name[GAME_NAME_SIZE];
    char about[FREE_TEXT_SIZE];
    char credit[FREE_TEXT_SIZE];
    BoardSpec board;
    size_t kind_count; /* the man is first */
    PieceSpec kinds[MAX_KINDS];
    size_t move_count; /* [move] is first */
    MoveSpec moves[MAX_MOVE_SECTIONS];
    TurnSpec turn;
    EndSpec end;
} RuleSpec;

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

/* Returns a position with the size and walls of `board`, and no pieces. */
Position empty_board(const BoardSpec *board);

/* Returns the board with its pieces, and with empty hands. */
Position full_board(const BoardSpec *board);

/* Returns the row that `side` races toward, less any walls. */
Bitboard far_row(const BoardSpec *board, Side side);

/* Returns the squares on which a piece can stand. */
Bitboard open_squares(const BoardSpec *board);

#endif
