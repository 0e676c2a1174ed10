/* What is behind Rules: a table of operations, which three C functions or a
 * compiled program carry out. rules.h says what each operation does. */
#ifndef GRID_STRATEGY_H
#define GRID_STRATEGY_H

#include "grid/engine/program.h"
#include "grid/past.h"
#include "parlour/rules.h"

#include <stdatomic.h>

typedef struct Rules Rules;

typedef struct {
    /* Records any win in a position that was not reached by a move. */
    void (*settle)(const Rules *rules, Position *position);
    void (*actions)(const Rules *rules, const Position *position,
                    GridActionList *list);
    size_t (*count_actions)(const Rules *rules, const Position *position);
    /* Like rules_complete(), for a move within the board. */
    bool (*allow_move)(const Rules *rules, const Position *position,
                       GridAction *move);
    void (*apply)(const Rules *rules, Position *position, GridAction action);
    Outcome (*judge)(const Rules *rules, const Position *position,
                     const Past *past);
    Bitboard (*targets)(const Rules *rules, const Position *position,
                        Square from);
    MoveEffect (*effect)(const Rules *rules, const Position *position,
                         GridAction move);
    Playout (*playout)(const Rules *rules, Position *position, Past *past,
                       Random *random, uint32_t limit);
} Strategy;

struct Rules {
    const Strategy *strategy;
    Program *program;               /* of a rules file, or NULL */
    const parlour_rules *functions; /* of rules in C, or NULL */
    Rules *twin; /* the same game as a rules file, where C rules have one */
    Position start;
    atomic_size_t owners;
};

/* The three functions in basic.c. */
extern const parlour_rules BASIC_RULES;

/* The strategy that asks `rules->functions`. */
extern const Strategy THREE_FUNCTIONS;

#endif
