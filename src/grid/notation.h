/* Squares, actions and positions as text. */
#ifndef GRID_NOTATION_H
#define GRID_NOTATION_H

#include "base/text.h"
#include "grid/action.h"

typedef struct Rules Rules;

/* A short string that needs no releasing. */
typedef struct {
    char chars[8];
} Notation;

/* The longest chain that can be typed at once. */
enum { MAX_TYPED_STEPS = 64 };

typedef struct {
    size_t count;
    GridAction actions[MAX_TYPED_STEPS];
} TypedActions;

/* Returns "A2". */
Notation square_name(Square square);

/* Reads the first two characters, in either case, or returns NO_SQUARE. */
Square square_parse(const char *text);

/* Returns "A2-A3", "D3", "K@D3", "pass" or "roll:4". */
Notation grid_action_name(GridAction action);

/* Reads one action as people type it ("a2 a3", "A2xB3", "d3"), or the several
 * of a chain ("A2-C4-E6"). The rules have still to allow them. */
bool grid_actions_parse(const char *text, TypedActions *typed, Text *error);

/* Appends the position in the form that position_parse() reads back whole. */
void position_write(const Rules *rules, const Position *position, Text *out);

/* Reads a position, or FEN, which must fit the board of `rules`. */
bool position_parse(const Rules *rules, const char *text, Position *position,
                    Text *error);

#endif
