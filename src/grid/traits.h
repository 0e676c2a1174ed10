/* What follows from a rule set without playing it. The engine, the refusals,
 * the English, the players and the lab all take these facts from here. */
#ifndef GRID_TRAITS_H
#define GRID_TRAITS_H

#include "grid/spec.h"

/* Sets of CaptureKinds. */
enum {
    CAPTURES_FLANKING = 1 << CAPTURE_FLANKED | 1 << CAPTURE_FLANKED_LINE,
    CAPTURES_LOOKING_AROUND =
        CAPTURES_FLANKING | 1 << CAPTURE_BETWEEN | 1 << CAPTURE_ADJACENT,
    CAPTURES_IN_LINE = (1 << CAPTURE_KIND_COUNT) - 1 - CAPTURES_LOOKING_AROUND
};

/* The sorts of action that a game can have. A section may be of several. */
enum {
    SORT_MOVE = 1 << 0, /* any action with two squares, the next two included */
    SORT_COPY = 1 << 1,
    SORT_SEND_WALL = 1 << 2,
    SORT_PLACE_PIECE = 1 << 3,
    SORT_PLACE_WALL = 1 << 4,
    SORT_LEAVE_WALL = 1 << 5,
    SORT_CAPTURE = 1 << 6, /* by any means, the next three included */
    SORT_FLANK = 1 << 7,
    SORT_CONVERT = 1 << 8,
    SORT_PUSH = 1 << 9,
    SORT_BY_DIE = 1 << 10, /* the roll is its distance */
    SORT_SUPPORTED = 1 << 11,
    SORT_PLACE = SORT_PLACE_PIECE | SORT_PLACE_WALL,
    /* What a lone square can stand for. */
    SORT_ARRIVAL = SORT_PLACE | SORT_COPY | SORT_SEND_WALL
};

/* Returns the SORT_ flags of one section. */
unsigned move_sorts(const MoveSpec *move);

/* Returns those of every section that `side` has, followers included. */
unsigned side_sorts(const RuleSpec *spec, Side side);

/* Returns those of both sides, or none for a NULL `spec`. */
unsigned spec_sorts(const RuleSpec *spec);

/* Returns those with which `side` can begin a move. */
unsigned opening_sorts(const RuleSpec *spec, Side side);

/* Returns those of the sections_due() that the mover may use. */
unsigned sorts_due(const RuleSpec *spec, const Position *position);

/* Returns the sections that the next action could come from, a bit for each,
 * whichever side may use them. */
unsigned sections_due(const RuleSpec *spec, const Position *position);

/* Tells whether things are placed, and nothing is ever moved. */
bool spec_only_places(const RuleSpec *spec);

/* Tells whether either side has the move. */
bool move_is_used(const MoveSpec *move);

/* Tells whether the move can be made without taking anything. */
bool move_may_be_quiet(const MoveSpec *move);

/* Returns the kinds that may use the move, or that it places, a bit for each.
 */
unsigned move_kinds(const RuleSpec *spec, const MoveSpec *move);

/* Returns the sections that only ever follow another, a bit for each. */
unsigned following_sections(const RuleSpec *spec);

/* Returns the kinds that `side` has a way to place, a bit for each. */
unsigned placed_kinds(const RuleSpec *spec, Side side);

/* Returns those of placed_kinds() whose hand can run out. */
unsigned limited_kinds(const RuleSpec *spec, Side side);

/* Returns the kinds that `side` must not run out of, a bit for each. */
unsigned royal_kinds(const RuleSpec *spec, Side side);

/* Tells whether `side` places some kind from a hand of `any`. */
bool hand_is_endless(const RuleSpec *spec, Side side);

/* Returns the pieces of `side` that would count on its goal. `spec` may be
 * NULL. */
Bitboard goal_runners(const RuleSpec *spec, const Position *position,
                      Side side);

/* Tells whether every turn starts with a roll. */
bool spec_uses_die(const RuleSpec *spec);

/* Tells whether walls can rise in play. `spec` may be NULL. */
bool spec_makes_walls(const RuleSpec *spec);

/* Tells whether `zone` has every square on which a piece can stand. */
bool is_everywhere(const BoardSpec *board, Bitboard zone);

/* Returns the squares that, when empty, help some move to trap a piece. */
Bitboard hostile_squares(const RuleSpec *spec);

/* Returns where the pieces of `side` change kind; but none if that is just the
 * far row, where everyone expects it. */
Bitboard unusual_crowning_squares(const RuleSpec *spec, Side side);

/* Returns the starting position, not yet judged. */
Position spec_start(const RuleSpec *spec);

/* Numbers of steps. */
typedef struct {
    int nearest, farthest;
} Distances;

/* Returns the fewest and the most steps that the move can ever go. */
Distances move_distances(const RuleSpec *spec, const MoveSpec *move);

/* Tells whether the move can be longer than a step, so that `over` matters. */
bool move_passes_squares(const MoveSpec *move);

/* Tells whether `side` has a move that can leave the opponent fewer pieces. */
bool side_can_capture(const RuleSpec *spec, Side side);

/* Returns where the move could take a piece of `side` from `from`, were no
 * other piece in its way: or its copy, or the wall that it puts. A placement
 * takes a piece from nowhere. */
Bitboard move_reach(const RuleSpec *spec, const MoveSpec *move, Side side,
                    Square from);

/* Like move_reach(), from any of `origins`, which a repeated move may also
 * come back to. */
Bitboard move_reach_from_any(const RuleSpec *spec, const MoveSpec *move,
                             Side side, Bitboard origins);

/* Returns the squares from which `step` stays on the board. */
Bitboard step_origins(const BoardSpec *board, Direction step);

/* Tells whether either side has squares to reach. */
static inline bool spec_has_goal(const RuleSpec *spec) {
    return spec->end.goals[BLUE] || spec->end.goals[RED];
}

/* Tells whether either side can capture. */
static inline bool spec_has_captures(const RuleSpec *spec) {
    return spec_sorts(spec) & SORT_CAPTURE;
}

/* Returns the turn_number from which all turns are equally long. */
uint8_t last_turn_of(const TurnSpec *turn);

/* Tells whether any turn can have more than one move. */
bool any_turn_is_long(const TurnSpec *turn);

/* Returns how many moves the turn has: 0 while that waits for a roll. */
static inline unsigned turn_length(const TurnSpec *turn,
                                   const Position *position) {
    return turn->moves_by_die ? position->die
                              : turn->lengths[position->turn_number];
}

#endif
