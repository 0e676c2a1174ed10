/* A choice in the live grid game, made on another thread from a copy. */
#ifndef REFEREE_THOUGHT_H
#define REFEREE_THOUGHT_H

#include "ai/grid/thinker.h"
#include "referee/record.h"

typedef struct Thought Thought;

/* Starts choosing for the mover as `player` would. */
Thought *thought_start(Player player);

/* Tells whether the game has changed since the thought began. */
bool thought_is_stale(const Thought *thought);

/* Gives the action if it is ready, or with `wait`, when it is. */
bool thought_action(Thought *thought, bool wait, Action *action);

/* Cancels and releases `*thought`, if there is one, and sets it to NULL. */
void thought_drop(Thought **thought);

#endif
