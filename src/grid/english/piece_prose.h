/* The kinds of piece and the hands, in English. */
#ifndef GRID_ENGLISH_PIECE_PROSE_H
#define GRID_ENGLISH_PIECE_PROSE_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends a section with its heading, or nothing if the game has one kind of
 * piece and places none. */
void describe_pieces(const RuleSpec *spec, Text *out);

#endif
