/* Which sorts of action a game has, so that nothing speaks of moving pieces in
 * a game that only places them. */
#ifndef GRID_REPERTOIRE_H
#define GRID_REPERTOIRE_H

#include "grid/spec.h"

enum {
    SORT_MOVE = 1, /* any action with two squares, the next two included */
    SORT_COPY = 2,
    SORT_SEND_WALL = 4,
    SORT_PLACE_PIECE = 8,
    SORT_PLACE_WALL = 16,
    SORT_PLACE = SORT_PLACE_PIECE | SORT_PLACE_WALL,
    /* What a lone square can stand for. */
    SORT_ARRIVAL = SORT_PLACE | SORT_COPY | SORT_SEND_WALL
};

/* Returns the SORT_ flags of one section. */
unsigned move_sorts(const MoveSpec *move);

/* Returns those of every section that `side` has, followers included. */
unsigned side_sorts(const RuleSpec *spec, Side side);

/* Returns those of both sides. */
unsigned spec_sorts(const RuleSpec *spec);

/* Returns the sections that the next action could come from, a bit for each,
 * whichever side may use them. */
unsigned sections_due(const RuleSpec *spec, const Position *position);

/* Returns the SORT_ flags of those that the mover may use. */
unsigned sorts_due(const RuleSpec *spec, const Position *position);

/* Tells whether things are placed, and nothing is ever moved. */
bool spec_only_places(const RuleSpec *spec);

/* Returns the kinds that `side` places from a hand that can run out, a bit for
 * each. */
unsigned limited_kinds(const RuleSpec *spec, Side side);

#endif
