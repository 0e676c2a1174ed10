/* What follows from a rule set's moves, without playing them. */
#ifndef GRID_TRAITS_H
#define GRID_TRAITS_H

#include "grid/spec.h"

/* Sets of CaptureKinds. */
enum {
    CAPTURES_FLANKING = 1 << CAPTURE_FLANKED | 1 << CAPTURE_FLANKED_LINE,
    CAPTURES_LOOKING_AROUND =
        CAPTURES_FLANKING | 1 << CAPTURE_BETWEEN | 1 << CAPTURE_ADJACENT
};

/* Tells whether either side has the move. */
bool move_is_used(const MoveSpec *move);

/* Tells whether the move can ever be `steps` steps long. */
bool move_allows_steps(const RuleSpec *spec, const MoveSpec *move, int steps);

/* Tells whether the move can be longer than a step, so that `over` matters. */
bool move_passes_squares(const MoveSpec *move);

/* Tells whether `side` has a move that can leave the opponent fewer pieces. */
bool side_can_capture(const RuleSpec *spec, Side side);

/* Returns where the move could take a piece of `side` from `from`, were no
 * other piece in its way. */
Bitboard move_reach(const RuleSpec *spec, const MoveSpec *move, Side side,
                    Square from);

#endif
