/* The ways of turning the board that leave the rules as they are. The starting
 * position need not share them. */
#ifndef GRID_SYMMETRY_H
#define GRID_SYMMETRY_H

#include "grid/spec.h"

/* Returns where `symmetry` takes `squares` on the board of `position`. */
Bitboard squares_image(const Position *position, Bitboard squares,
                       unsigned symmetry);

/* Returns where `symmetry` takes a step. */
Direction step_image(Direction step, unsigned symmetry);

/* Returns a bit for each symmetry under which both sides play as before, or
 * with `swapped`, each as the other did. It may overlook some, but invents
 * none. Of rules in C, with a NULL `spec`, nothing is known. */
unsigned spec_symmetries(const RuleSpec *spec, bool swapped);

#endif
