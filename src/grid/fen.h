/* Positions as other programs write them: Forsyth-Edwards Notation, which has
 * the last row first and tells a piece's side by its letter's case. */
#ifndef GRID_FEN_H
#define GRID_FEN_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends the position in Parlour's own form: translated if it is FEN, and
 * otherwise as it is. Nothing that could be in that form already counts as FEN.
 * `spec` is NULL for rules in C. */
bool fen_translate(const RuleSpec *spec, const char *text, Text *out,
                   Text *error);

#endif
