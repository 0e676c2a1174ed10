/* What can happen next in a grid game. */
#ifndef GRID_ACTION_H
#define GRID_ACTION_H

#include "grid/position.h"

#include <stddef.h>

/* GRID_PLACE places a man. To place anything else, an action has for its kind
 * the letter that is written: 'K', or 'X' for a wall. So an action can be
 * written without its rules, and still fits four bytes. */
typedef enum { GRID_MOVE, GRID_PASS, GRID_ROLL, GRID_PLACE } GridActionKind;

enum { WALL_LETTER = 'X' };

typedef struct {
    uint8_t kind;    /* a GridActionKind, or a letter */
    Square from, to; /* the same, in a placement */
    /* A roll's face, or the rules' own note on how to make a move. */
    uint8_t detail;
} GridAction;

/* Rules in C may allow any pair of squares. */
enum { MAX_GRID_ACTIONS = SQUARE_COUNT * SQUARE_COUNT + 1 };

typedef struct {
    size_t count;
    GridAction actions[MAX_GRID_ACTIONS];
} GridActionList;

/* Returns the placement of `letter`, or with '\0' of a man. */
static inline GridAction placement(char letter, Square square) {
    return (GridAction){.kind = letter ? (uint8_t)letter : GRID_PLACE,
                        .from = square,
                        .to = square};
}

/* Tells whether `action` brings a piece or a wall from the hand. */
static inline bool is_placement(GridAction action) {
    return action.kind >= GRID_PLACE;
}

/* Tells whether `action` is a move or a placement, and so has squares. */
static inline bool changes_board(GridAction action) {
    return action.kind == GRID_MOVE || is_placement(action);
}

/* Tells whether two actions would be written the same. */
static inline bool grid_action_equal(GridAction first, GridAction second) {
    return first.kind == second.kind && first.from == second.from &&
           first.to == second.to &&
           (first.kind != GRID_ROLL || first.detail == second.detail);
}

/* What a move or placement does, for previews, animation and the lab's tallies.
 * A piece that is pushed and then captured counts as standing on `pushed_to`.
 */
typedef struct {
    uint8_t section;   /* of the spec; 0 for rules in C */
    unsigned captures; /* a bit for each CaptureKind that took something */
    bool copied;       /* the piece also stays where it was */
    Bitboard removed;  /* enemies that leave the board, where they stood */
    Bitboard converted;
    Square pushed_from, pushed_to; /* NO_SQUARE: not pushed, or pushed off */
    /* The wall that rises, or NO_SQUARE. If it is the target, no piece lands.
     */
    Square wall;
    uint8_t kind, new_kind; /* of the piece, before and after it lands */
} MoveEffect;

#endif
