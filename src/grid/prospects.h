/* What a side might ever achieve under a rule set. These facts err toward hope,
 * so that a warning built on them is never false. */
#ifndef GRID_PROSPECTS_H
#define GRID_PROSPECTS_H

#include "grid/spec.h"

/* Returns the squares on which a piece of `side` might come to stand, if it is
 * of one of `kinds`: a set, or ANY_KIND. */
Bitboard side_ever_reaches(const RuleSpec *spec, Side side, unsigned kinds);

/* Tells whether a piece of `kind` might land where it becomes another. */
bool kind_can_change(const RuleSpec *spec, unsigned kind);

/* Returns how many pieces of `kinds`, as above, `side` might come to have. */
int side_most_pieces(const RuleSpec *spec, Side side, unsigned kinds);

/* False also where `side` has no goal. */
bool side_can_fill_goal(const RuleSpec *spec, Side side);

/* False also where `length` is 0. */
bool side_can_make_line(const RuleSpec *spec, Side side, int length);

/* Tells whether `side` might run out of `kind`, and lose by it. */
bool side_can_lose_royal(const RuleSpec *spec, Side side, unsigned kind);

/* Tells whether `side` might win other than by someone's being stuck. */
bool has_way_to_win(const RuleSpec *spec, Side side);

#endif
