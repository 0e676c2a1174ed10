/* What a move does to the pieces: landing, pushing, then capturing. */
#ifndef GRID_ENGINE_IMPACT_H
#define GRID_ENGINE_IMPACT_H

#include "grid/engine/bits.h"
#include "grid/engine/program.h"
#include "grid/rules.h"

/* The board during a move, as the mover sees it. */
typedef struct {
    Bitboard own, enemy;
    Bitboard taken; /* where enemies have been lost so far */
} Landing;

/* Returns where `move` pushes an enemy, or NO_SQUARE for off the board. */
Square push_target(const Position *position, GridAction move);

/* Returns the enemies that `kinds` (a bit for each CaptureKind) take next to
 * `landed`, the square that one of `own` has just reached. */
Bitboard captured_around(Bitboard own, Bitboard enemy, Bitboard landed,
                         unsigned kinds, unsigned around);

/* Returns the enemies that `kinds` take along the line of `move`. */
Bitboard captured_in_line(const Position *position, GridAction move,
                          Bitboard enemy, unsigned kinds);

/* Describes a legal move. */
MoveEffect describe_move(const Program *program, const Position *position,
                         GridAction move);

enum {
    CAPTURES_AROUND = 1U << CAPTURE_FLANKED | 1U << CAPTURE_FLANKED_LINE |
                      1U << CAPTURE_BETWEEN | 1U << CAPTURE_ADJACENT
};

/* Returns the board once the piece has landed and pushed. */
HOT Landing land(const Impact *impact, const Position *position,
                 GridAction move) {
    const Side mover = position_mover(position);
    const Bitboard target = square_bit(move.to);
    const Bitboard left = impact->copy ? 0 : square_bit(move.from);
    const Bitboard enemy = position->pieces[other_side(mover)];
    Landing landing = {position->pieces[mover] ^ left ^ target, enemy & ~target,
                       enemy & target};
    if (impact->push && landing.taken) {
        const Square beyond = push_target(position, move);
        if (beyond != NO_SQUARE) {
            landing.enemy |= square_bit(beyond);
            landing.taken = 0;
        }
    }
    return landing;
}

/* Returns the enemies that `kinds` take once the piece has landed. */
HOT Bitboard captured(const Impact *impact, const Position *position,
                      GridAction move, Landing landing, unsigned kinds) {
    Bitboard victims = 0;
    if (kinds & CAPTURES_AROUND)
        victims = captured_around(landing.own, landing.enemy,
                                  square_bit(move.to), kinds, impact->around);
    if (kinds & ~(unsigned)CAPTURES_AROUND)
        victims |= captured_in_line(position, move, landing.enemy, kinds);
    return victims;
}

/* Returns the board after the whole move. */
HOT Landing after_move(const Impact *impact, const Position *position,
                       GridAction move) {
    Landing landing = land(impact, position, move);
    if (impact->captures) {
        const Bitboard victims =
            captured(impact, position, move, landing, impact->captures);
        landing.own |= impact->converts ? victims : 0;
        landing.enemy ^= victims;
        landing.taken |= victims;
    }
    return landing;
}

#endif
