/* A computer player that speaks the Universal Game Interface. */
#ifndef APP_UGI_ENGINE_H
#define APP_UGI_ENGINE_H

#include "grid/grid_game.h"

#include <stdio.h>

enum { MOST_UGI_LINE_BYTES = 1024 * 1024 };

/* Answers commands until `quit` or the end of `input`. They change `game`,
 * whose first position is `startpos`. */
void ugi_serve(GridGame *game, uint64_t seed, FILE *input, FILE *output);

#endif
