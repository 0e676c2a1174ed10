/* A RuleSpec compiled into bitboard steps, with what each action needs to know
 * close at hand. */
#ifndef GRID_ENGINE_PROGRAM_H
#define GRID_ENGINE_PROGRAM_H

#include "grid/engine/move_table.h"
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
    WITH_LONG_TURNS = 1 << 6, /* a roll, a chain, or more than one move */
    WITH_MUST_CAPTURE = 1 << 7,
    WITH_CONNECTED = 1 << 8,
    WITH_LINE = 1 << 9,
    WITH_MIN_PIECES = 1 << 10,
    WITH_REPETITIONS = 1 << 11,
    WITH_QUIET_TURNS = 1 << 12,
    WITH_ANYTHING = (1 << 13) - 1
};

typedef struct {
    Bitboard area;     /* the board, walls included */
    uint8_t die;       /* the highest face, or 0 if nobody rolls */
    uint8_t last_turn; /* the turn_number from which turns are all alike */
    bool uses_pdep;
    Mechanics mechanics;
    Impact impacts[MAX_MOVE_SECTIONS];
    MoveTable tables[SIDE_COUNT];
    RuleSpec spec;
} Program;

/* Returns the program for `spec`, to be released with program_free(). */
Program *program_compile(const RuleSpec *spec);

/* Releases a program. Does nothing with NULL. */
void program_free(Program *program);

#endif
