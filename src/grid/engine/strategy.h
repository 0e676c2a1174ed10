/* What is behind Rules: a table of operations, which three C functions or a
 * compiled program carry out. rules.h says what each operation does. */
#ifndef GRID_ENGINE_STRATEGY_H
#define GRID_ENGINE_STRATEGY_H

#include "grid/engine/program.h"
#include "grid/rules.h"

#include <stdatomic.h>

typedef struct {
    /* Records any win in a position that was not reached by a move. */
    void (*settle)(const Rules *rules, Position *position);
    void (*actions)(const Rules *rules, const Position *position,
                    GridActionList *list);
    size_t (*count_actions)(const Rules *rules, const Position *position);
    /* Like rules_allow(), for a move within the board, but gives no reason. */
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

/* The basic game has both functions and a program. The functions decide and
 * make every move that is put to rules_allow(); search takes the short cut. */
struct Rules {
    Strategy strategy;
    Program *program;               /* NULL for a plug-in */
    const parlour_rules *functions; /* NULL for a rules file */
    Position start;
    atomic_size_t owners;
};

/* The `detail` of a move that the three functions are to make. To a program it
 * reads as a move of the first section. */
enum { ASK_FUNCTIONS = MAX_MOVE_SECTIONS * GRID_SIZE };

/* The three functions in basic.c. */
extern const parlour_rules BASIC_RULES;

/* The strategy that asks `rules->functions`. */
extern const Strategy FUNCTIONS_STRATEGY;

/* Returns the strategy that runs `program`: the fastest that this
 * processor allows, unless `portable`. */
Strategy program_strategy(const Program *program, bool portable);

#endif
