/* The squares on which each kind of piece could take an enemy by landing. It is
 * a quick sketch for guesses, which overlooks `needs` and the die. */
#ifndef GRID_ENGINE_ATTACKS_H
#define GRID_ENGINE_ATTACKS_H

#include "grid/engine/moves.h"

/* How one side captures by landing. Zeroed, it never does. */
typedef struct {
    size_t count, capacity;
    Slides *slides; /* each for one kind, which is in its scope */
} AttackTable;

/* Returns the table of `side`, whose `slides` the caller must free(). */
AttackTable attack_table_compile(const RuleSpec *spec, Side side);

/* Finds what each kind of `side` attacks, whatever stands there, and returns
 * all of it together. */
HOT Bitboard find_attacks(const AttackTable *table, const Position *position,
                          Side side, Bitboard attacks[MAX_KINDS]) {
    const Bitboard own = position->pieces[side],
                   enemy = position->pieces[!side];
    const Squares board = {own,
                           enemy,
                           ~(own | enemy | position->walls),
                           position->walls,
                           .movers = own,
                           .position = position,
                           .side = side};
    Bitboard all = 0;
    memset(attacks, 0, MAX_KINDS * sizeof *attacks);
    for (size_t i = 0; i < table->count; i++) {
        const Slides *slides = &table->slides[i];
        const Steps step = slides->steps;
        const Bitboards over = slides->origins & holding(&board, slides->over);
        Bitboards walkers =
            (slides->origins & movers_in(&slides->scope, &board))
                << step.left >>
            step.right;
        for (unsigned steps = 1; steps < slides->nearest; steps++)
            walkers = (walkers & over) << step.left >> step.right;
        Bitboards reached = walkers;
        for (unsigned steps = slides->nearest; steps < slides->farthest;
             steps++)
            reached |= walkers = (walkers & over) << step.left >> step.right;
        const Bitboard squares =
            (reached[0] | reached[1] | reached[2] | reached[3]) &
            slides->scope.to;
        attacks[__builtin_ctz(slides->scope.kinds)] |= squares;
        all |= squares;
    }
    return all;
}

#endif
