/* A live game with a console for each player, whose output is kept. */
#ifndef REFEREE_SITTING_H
#define REFEREE_SITTING_H

#include "support/testing.h"

#include "referee/flow.h"

/* Starts `game` with autosave on. Tests are declared with sitting_test(). */
void sit_down(const char *game);

/* Forgets what was shown, types `line` at the console of `side`, and lets
 * everything automatic happen. Returns what that console showed. */
const char *type(Side side, const char *line);

/* Returns what the console of `side` has shown since the last line. */
const char *shown(Side side);

/* Returns the live game's actions, with spaces between them. */
const char *history(void);

/* The tear-down that ends the game and deletes the scratch folder. */
int stand_up(void **state);

#define sitting_test(test)                                                     \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, stand_up)

#endif
