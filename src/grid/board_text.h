/* The first two fields of a position's text, such as "BBB/1X1/RRR b", which
 * can be read before there are any rules. */
#ifndef GRID_BOARD_TEXT_H
#define GRID_BOARD_TEXT_H

#include "base/text.h"
#include "grid/position.h"

/* Appends the rows and who is to move. */
void board_text_write(const Position *position, Text *out);

/* Reads a board of any size as the unjudged start of a turn. What follows the
 * side to move is appended to `rest`, with typographic marks made plain. */
bool board_text_parse(const char *text, Position *position, Text *rest,
                      Text *error);

#endif
