/* What can happen next in a grid game. */
#ifndef GRID_ACTION_H
#define GRID_ACTION_H

#include "grid/position.h"

#include <stddef.h>

typedef enum { GRID_MOVE, GRID_PASS, GRID_ROLL } GridActionKind;

typedef struct {
    uint8_t kind; /* a GridActionKind */
    Square from, to;
    /* A roll's face, or the rules' own note on how to make a move. */
    uint8_t detail;
} GridAction;

/* Rules in C may allow any pair of squares. */
enum { MAX_GRID_ACTIONS = SQUARE_COUNT * SQUARE_COUNT + 1 };

typedef struct {
    size_t count;
    GridAction actions[MAX_GRID_ACTIONS];
} GridActionList;

/* Tells whether two actions would be written the same. */
static inline bool grid_action_equal(GridAction first, GridAction second) {
    return first.kind == second.kind && first.from == second.from &&
           first.to == second.to &&
           (first.kind != GRID_ROLL || first.detail == second.detail);
}

/* What a move does, for previews, animation and the lab's tallies. A piece
 * that is pushed and then captured counts as standing on `pushed_to`. */
typedef struct {
    uint8_t section;   /* of the spec; 0 for rules in C */
    unsigned captures; /* a bit for each CaptureKind that took something */
    bool copied;       /* the piece also stays where it was */
    Bitboard removed;  /* enemies that leave the board, where they stood */
    Bitboard converted;
    Square pushed_from, pushed_to; /* NO_SQUARE: not pushed, or pushed off */
} MoveEffect;

#endif
