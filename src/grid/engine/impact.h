/* What a move does to the board: landing, pushing, capturing and crowning. */
#ifndef GRID_ENGINE_IMPACT_H
#define GRID_ENGINE_IMPACT_H

#include "grid/engine/captures_around.h"
#include "grid/engine/program.h"

/* The board during a move, as the mover sees it. */
typedef struct {
    Bitboard own, enemy, walls;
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
HOT Landing land(const Program *program, Mechanics mechanics,
                 const Position *position, GridAction move,
                 const Impact *impact) {
    const Side mover = position_mover(position);
    const Bitboard own = position->pieces[mover];
    const Bitboard enemy = position->pieces[other_side(mover)];
    const Bitboard target = square_bit(move.to);
    const bool leaves = !(mechanics & WITH_COPIES) | !impact->copy;
    const Bitboard left = (Bitboard)leaves << move.from;
    Landing landing = {own ^ left ^ target, enemy & ~target, position->walls,
                       enemy & target};
    if (mechanics & WITH_NEW_WALLS && section_of(program, move)->puts_wall)
        return (Landing){own, enemy, position->walls | target, 0};
    if (mechanics & WITH_NEW_WALLS && section_of(program, move)->leaves_wall)
        landing.walls |= left;
    if (mechanics & WITH_PUSHES && impact->push && landing.taken) {
        const Square beyond = push_target(position, move);
        if (beyond != NO_SQUARE) {
            landing.enemy |= square_bit(beyond);
            landing.taken = 0;
        }
    }
    return landing;
}

/* Returns the squares that close a flank: `side`'s own, and empty ones that are
 * hostile to its enemy. */
HOT Bitboard flank_closers(const MoveSpec *section, Mechanics mechanics,
                           Side side, Landing board) {
    if (!(mechanics & WITH_HOSTILE))
        return board.own;
    return board.own | (section->hostile[side] & ~(board.enemy | board.walls));
}

/* Returns the enemies that a move captures once it has landed. */
HOT Bitboard captured(const Program *program, Mechanics mechanics,
                      const Position *position, GridAction move,
                      const Impact *impact, Landing landing) {
    const unsigned kinds = impact->captures;
    Bitboard victims = 0;
    if (mechanics & WITH_CAPTURES_AROUND && kinds & CAPTURES_LOOKING_AROUND)
        victims = captured_around(
            flank_closers(section_of(program, move), mechanics,
                          position_mover(position), landing),
            landing.enemy, square_bit(move.to), kinds, impact->around);
    if (mechanics & WITH_CAPTURES_IN_LINE && kinds & CAPTURES_IN_LINE)
        victims |= captured_in_line(position, move, landing.enemy, kinds);
    return victims;
}

/* Returns the board after the whole move. */
HOT Landing after_move(const Program *program, Mechanics mechanics,
                       const Position *position, GridAction move,
                       const Impact *impact) {
    const Landing landing = land(program, mechanics, position, move, impact);
    const Bitboard victims =
        captured(program, mechanics, position, move, impact, landing);
    return (Landing){landing.own | victims * impact->converts,
                     landing.enemy ^ victims, landing.walls,
                     landing.taken | victims};
}

/* Returns the kind of piece that `move` sets down. */
HOT unsigned kind_moved(const Position *position, GridAction move,
                        const Impact *impact) {
    if (is_placement(move))
        return detail_kind(move.detail);
    return impact->copy ? MAN : position_kind(position, move.from);
}

/* Returns what the mover's piece of `kind` is once `move` has landed it. */
HOT unsigned kind_landed(const Program *program, const Position *position,
                         GridAction move, unsigned kind) {
    const PieceSpec *piece = &program->spec.kinds[kind];
    const bool changes =
        piece->becomes != NO_KIND &&
        has_square(piece->becomes_on[position->mover], move.to);
    return changes ? piece->becomes : kind;
}

/* Brings the kinds up to date with a move that lands a piece and leaves
 * `after`, before the pieces themselves. Tells whether that piece changed its
 * kind. */
HOT bool move_the_kinds(const Program *program, Position *position,
                        GridAction move, const Impact *impact, Landing after) {
    const unsigned kind = kind_moved(position, move, impact);
    const unsigned new_kind = kind_landed(program, position, move, kind);
    if (impact->push &&
        has_square(position->pieces[!position->mover], move.to)) {
        const Square beyond = push_target(position, move);
        if (beyond != NO_SQUARE)
            position_set_kind(position, beyond,
                              position_kind(position, move.to));
    }
    position_set_kind(position, move.to, new_kind);
    for (unsigned digit = 0; digit < KIND_BITS; digit++)
        position->kinds[digit] &= after.own | after.enemy;
    return new_kind != kind;
}

#endif
