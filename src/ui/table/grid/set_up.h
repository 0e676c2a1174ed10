/* Set-up mode: placing pieces to play from, or to give to the lab. The live
 * game is untouched until then. */
#ifndef UI_TABLE_GRID_SET_UP_H
#define UI_TABLE_GRID_SET_UP_H

#include "referee/step.h"
#include "ui/geometry.h"

typedef struct Table Table;

/* The first two place the piece of that Side. */
typedef enum { TOOL_BLUE, TOOL_RED, TOOL_REMOVE } SetUpTool;

typedef struct {
    bool active;
    Bitboard pieces[SIDE_COUNT];
    Side mover;
    SetUpTool tool;
    SetUpTool stroke; /* what the present drag does */
} SetUp;

/* A command, for the table: starts from the position on show, or leaves. */
void toggle_set_up(void *context);

/* Returns the position that has been set up. */
Position set_up_position(const Table *table);

/* Lays `start` out if set-up is active, and otherwise plays from it. */
void set_up_or_play(Table *table, const State *start);

/* Uses the tool on a square. A piece that is there already is removed. */
void set_up_touch(Table *table, Square square);

/* Does to another square what the last touch did. */
void set_up_paint(Table *table, Square square);

/* Draws the tools, in place of the usual sidebar. */
void draw_set_up(Table *table, Rect area);

#endif
