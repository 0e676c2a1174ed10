/* States and actions of either game, as the referee handles them. */
#ifndef REFEREE_STEP_H
#define REFEREE_STEP_H

#include "grid/action.h"
#include "pig/pig.h"

typedef union {
    Position grid;
    PigState pig;
} State;

typedef enum { ACTION_GRID, ACTION_PIG, ACTION_RESIGN, ACTION_DRAW } ActionKind;

typedef struct {
    ActionKind kind;
    Side side;
    GridAction grid;
    PigAction pig;
} Action;

/* An action and what it led to. */
typedef struct {
    Action action;
    State state;
    Outcome outcome;
    uint32_t dice_rolled; /* in the whole game so far */
} Step;

typedef struct {
    char chars[16];
} ActionName;

/* Returns "A2-A3", "roll:2,4", "hold", "pass", "resign:red" or "draw". */
ActionName action_name(Action action);

/* Copies out the faces of a roll and returns how many; 0 if it is no roll. */
size_t action_faces(Action action, uint8_t faces[PIG_MAX_DICE]);

/* Tells whether `action` is a roll of the dice. */
bool action_is_roll(Action action);

/* Tells whether `action` moves a piece. */
bool action_is_move(Action action);

/* Tells whether `action` ends the game by choice, rather than by its rules. */
bool action_concedes(Action action);

#endif
