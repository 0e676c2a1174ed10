/* What a move does to the pieces: landing, pushing, then capturing. */
#ifndef GRID_ENGINE_IMPACT_H
#define GRID_ENGINE_IMPACT_H

#include "grid/engine/captures_around.h"
#include "grid/engine/program.h"

/* The board during a move, as the mover sees it. */
typedef struct {
    Bitboard own, enemy;
    Bitboard taken; /* where enemies have been lost so far */
} Landing;

/* Returns where `move` pushes an enemy, or NO_SQUARE for off the board. */
Square push_target(const Position *position, GridAction move);

/* Returns the enemies that `kinds` take along the line of `move`. */
Bitboard captured_in_line(const Position *position, GridAction move,
                          Bitboard enemy, unsigned kinds);

/* Describes a legal move. */
MoveEffect describe_move(const Program *program, const Position *position,
                         GridAction move);

/* Returns the board once the piece has landed and pushed. */
HOT Landing land(const Impact *impact, Mechanics mechanics,
                 const Position *position, GridAction move) {
    const Side mover = position_mover(position);
    const Bitboard target = square_bit(move.to);
    const bool leaves = !(mechanics & WITH_COPIES) | !impact->copy;
    const Bitboard left = (Bitboard)leaves << move.from;
    const Bitboard enemy = position->pieces[other_side(mover)];
    Landing landing = {position->pieces[mover] ^ left ^ target, enemy & ~target,
                       enemy & target};
    if (mechanics & WITH_PUSHES && impact->push && landing.taken) {
        const Square beyond = push_target(position, move);
        if (beyond != NO_SQUARE) {
            landing.enemy |= square_bit(beyond);
            landing.taken = 0;
        }
    }
    return landing;
}

/* Returns the enemies that a move captures once it has landed. */
HOT Bitboard captured(const Impact *impact, Mechanics mechanics,
                      const Position *position, GridAction move,
                      Landing landing) {
    const unsigned kinds = impact->captures;
    Bitboard victims = 0;
    if (mechanics & WITH_CAPTURES_AROUND && kinds & CAPTURES_LOOKING_AROUND)
        victims = captured_around(landing.own, landing.enemy,
                                  square_bit(move.to), kinds, impact->around);
    if (mechanics & WITH_CAPTURES_IN_LINE && kinds & CAPTURES_IN_LINE)
        victims |= captured_in_line(position, move, landing.enemy, kinds);
    return victims;
}

/* Returns the board after the whole move. */
HOT Landing after_move(const Impact *impact, Mechanics mechanics,
                       const Position *position, GridAction move) {
    const Landing landing = land(impact, mechanics, position, move);
    const Bitboard victims =
        captured(impact, mechanics, position, move, landing);
    return (Landing){landing.own | victims * impact->converts,
                     landing.enemy ^ victims, landing.taken | victims};
}

#endif
