#include "grid/engine/moves.h"

#include "grid/engine/impact.h"

void settle_clashes(const MoveTable *table, Bitboard *targets) {
    for (size_t i = 0; i < table->clash_count; i++)
        targets[table->clashes[i].loser] &= ~targets[table->clashes[i].winner];
}

/* Returns those of a lane's `targets` where a move captures. */
static Bitboard capturing(const Program *program, const Position *position,
                          const Lane *lane, Bitboard targets) {
    const Bitboard enemy =
        position->pieces[other_side(position_mover(position))];
    const Impact *impact = &lane->impact;
    /* Landing on an enemy removes it, unless it is pushed. */
    Bitboard found = impact->push ? 0 : targets & enemy;
    Bitboard doubtful = (impact->captures ? targets : targets & enemy) & ~found;
    while (doubtful) {
        const GridAction move = lane_move(lane, take_square(&doubtful), enemy);
        if (after_move(impact, program->mechanics, position, move).taken)
            found |= square_bit(move.to);
    }
    return found;
}

bool keep_captures(const Program *program, const Position *position,
                   Bitboard *targets) {
    const MoveTable *table = &program->tables[position->mover];
    bool any = false;
    for (size_t i = 0; i < table->lane_count; i++) {
        const Bitboard found =
            capturing(program, position, &table->lanes[i], targets[i]);
        for (size_t earlier = 0; found && !any && earlier < i; earlier++)
            targets[earlier] = 0;
        any = any || found;
        if (any)
            targets[i] = found;
    }
    return any;
}
