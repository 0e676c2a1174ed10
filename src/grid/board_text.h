/* The first two fields of a position's text, such as "BBKB/1X1/RRR b". Without
 * a `spec`, as for rules in C, every piece is a man. */
#ifndef GRID_BOARD_TEXT_H
#define GRID_BOARD_TEXT_H

#include "base/text.h"
#include "grid/spec.h"

/* Returns the kind that has `letter`, in either case, or MAN if none has. */
unsigned kind_lettered(const RuleSpec *spec, char letter);

/* Appends "R" for a red man, or "BK" for a blue king. */
void piece_write(const RuleSpec *spec, Side side, unsigned kind, Text *out);

/* Reads that back and steps past it, or returns false if no piece is there. */
bool piece_read(const RuleSpec *spec, const char **cursor, Side *side,
                unsigned *kind);

/* Appends the rows and who is to move. */
void board_text_write(const RuleSpec *spec, const Position *position,
                      Text *out);

/* Reads a board of any size as the unjudged start of a turn. What follows the
 * side to move is appended to `rest`, with typographic marks made plain. */
bool board_text_read(const RuleSpec *spec, const char *text, Position *position,
                     Text *rest, Text *error);

#endif
