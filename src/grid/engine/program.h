/* A RuleSpec compiled into bitboard steps, with what each action needs to know
 * close at hand. */
#ifndef GRID_ENGINE_PROGRAM_H
#define GRID_ENGINE_PROGRAM_H

#include "grid/engine/move_table.h"
#include "grid/engine/processor.h"
#include "grid/traits.h"

/* What a game may do without. The busiest code takes these as an argument, so
 * that kernel.c can compile it again without what a game lacks. */
typedef unsigned Mechanics;

enum {
    WITH_SLIDES = 1 << 0,
    WITH_CLASHES = 1 << 1,
    WITH_COPIES = 1 << 2,
    WITH_PUSHES = 1 << 3,
    WITH_CAPTURES_AROUND = 1 << 4,
    WITH_CAPTURES_IN_LINE = 1 << 5,
    WITH_LONG_TURNS = 1 << 6, /* a roll, or more than one action */
    WITH_MUST_CAPTURE = 1 << 7,
    WITH_CONNECTED = 1 << 8,
    WITH_LINE = 1 << 9,
    WITH_MIN_PIECES = 1 << 10,
    WITH_REPETITIONS = 1 << 11,
    WITH_QUIET_TURNS = 1 << 12,
    WITH_FORMAT_1 = (1 << 13) - 1,
    WITH_SCOPES = 1 << 13, /* `for`, `from`, `to` or `until-blocked` */
    WITH_KINDS = 1 << 14,
    WITH_PLACING = 1 << 15,
    WITH_REPEATS = 1 << 16,
    WITH_NEEDS = 1 << 17,
    WITH_HOSTILE = 1 << 18,
    WITH_NEW_WALLS = 1 << 19,
    WITH_FOLLOWERS = 1 << 20,
    WITH_LINE_LOSES = 1 << 21,
    WITH_ANYTHING = (1 << 22) - 1
};

typedef struct {
    Bitboard area;     /* the board, walls included */
    uint8_t die;       /* the highest face, or 0 if nobody rolls */
    uint8_t last_turn; /* the turn_number from which turns are all alike */
    Processor processor;
    unsigned listing_cost; /* rules_listing_cost() */
    Mechanics mechanics;
    Impact impacts[MAX_MOVE_SECTIONS];
    unsigned royal[SIDE_COUNT];                          /* royal_kinds() */
    MoveTable *followers[SIDE_COUNT][MAX_MOVE_SECTIONS]; /* or NULL */
    MoveTable tables[SIDE_COUNT];
    RuleSpec spec;
} Program;

/* Returns the program for `spec`, to be released with program_free(). */
Program *program_compile(const RuleSpec *spec);

/* Frees its move tables too. Does nothing with NULL. */
void program_free(Program *program);

/* Returns the section of a listed move or placement. */
static inline const MoveSpec *section_of(const Program *program,
                                         GridAction move) {
    return &program->spec.moves[detail_section(move.detail)];
}

#endif
