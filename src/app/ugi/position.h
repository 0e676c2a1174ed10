/* The `position` command. */
#ifndef APP_UGI_POSITION_H
#define APP_UGI_POSITION_H

#include "grid/grid_game.h"

/* Replaces `game` with the one that `words` describe: "startpos" or "fen POS",
 * then perhaps "moves ...". On failure `game` is unchanged. */
bool ugi_set_position(GridGame *game, const Position *start, char *words,
                      Text *error);

#endif
