/* The board, or the scores in Pig, drawn in characters. */
#ifndef REFEREE_TEXT_BOARD_H
#define REFEREE_TEXT_BOARD_H

#include "base/text.h"
#include "grid/position.h"
#include "pig/pig.h"

/* Displays colour these wherever they stand in a picture. */
#define BLUE_GLYPH "●"
#define RED_GLYPH "◆"
#define EMPTY_GLYPH "·"
#define WALL_GLYPH "■"

/* Appends a line of letters and a line for each row. A1 is at the top left, or
 * if `turned`, at the bottom right, as Blue sees it. */
void text_board(const Position *position, bool turned, Text *out);

/* Appends a line for each score in Pig. */
void text_scores(PigRules rules, const PigState *state, Text *out);

#endif
