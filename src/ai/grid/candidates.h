/* Sifting a position's actions by what they do at once, before any search. */
#ifndef AI_GRID_CANDIDATES_H
#define AI_GRID_CANDIDATES_H

#include "grid/rules.h"

/* Tells whether to keep an action of `position`. `scratch` is free to use. */
typedef bool ActionTest(const Rules *rules, const Position *position,
                        GridAction action, GridActionList *scratch);

/* Passes an action that wins the game. */
ActionTest wins_at_once;

/* Passes an action unless it loses, or lets the opponent's next action win
 * whatever the die shows. */
ActionTest survives;

typedef struct {
    GridAction first;
    unsigned length; /* in actions; 0 if there is no such run */
    uint64_t nodes;  /* that the look took */
} WinningRun;

/* In a turn of three moves or more, looks for a win by moving one piece again
 * and again. Search would lose its way among the other pieces' moves. */
WinningRun find_winning_run(const Rules *rules, const Position *position,
                            GridActionList *scratch);

/* Keeps the actions that pass `test`. Returns false, with the list unchanged,
 * if none does. */
bool keep_actions(GridActionList *list, ActionTest *test, const Rules *rules,
                  const Position *position, GridActionList *scratch);

/* Puts the actions in a random order. */
void shuffle_actions(GridActionList *list, Random *random);

#endif
