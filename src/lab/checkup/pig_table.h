/* Pig's ways of playing against each other, worked out exactly. */
#ifndef LAB_CHECKUP_PIG_TABLE_H
#define LAB_CHECKUP_PIG_TABLE_H

#include "ai/pig/solver.h"
#include "ai/player.h"

enum { MAX_PIG_PLAYERS = 8 };

typedef struct {
    size_t count;
    Player players[MAX_PIG_PLAYERS]; /* rising thresholds, then `optimal` */
    size_t best; /* the threshold, of all, that does best against `optimal` */
    /* The chance that the first player wins, when it starts. */
    double starting[MAX_PIG_PLAYERS][MAX_PIG_PLAYERS];
    double against_random; /* `optimal`'s chance, over both seats */
} PigTable;

/* Fills in a table, which starts zeroed. `cancel` may be NULL. */
void pig_table_solve(PigTable *table, PigRules rules,
                     const PigSolution *solution, const atomic_bool *cancel);

/* Returns the chance that player `row` beats `column`, over both seats. */
double pig_table_chance(const PigTable *table, size_t row, size_t column);

/* Returns the chance that the starter wins, under best play. */
double pig_table_starter_chance(const PigTable *table);

#endif
