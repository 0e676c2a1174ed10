/* The user in Pig: what a person is told and asked, when the game waits for
 * them, and what their answers mean. */
#ifndef REFEREE_KINDS_PIG_USER_H
#define REFEREE_KINDS_PIG_USER_H

#include "referee/game.h"

extern const Dialogue PIG_DIALOGUE;

#endif
