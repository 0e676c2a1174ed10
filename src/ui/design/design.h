/* The Design page, where a game is invented. Turning to it shows the live game,
 * or the design that was left there if no other game has begun since. Nothing
 * is written, and the live game is untouched, until the user asks. */
#ifndef UI_DESIGN_DESIGN_H
#define UI_DESIGN_DESIGN_H

#include "grid/position.h"
#include "ui/table/page.h"

Page *design_create(Table *table);

/* Turns to Design, on the game that game_load() finds for `source`, or with
 * NULL on an empty board. */
void design_open(Table *table, const char *source);

/* Turns to Design, with the lab examining the live game from `start`. */
void design_examine(Table *table, const Position *start);

#endif
