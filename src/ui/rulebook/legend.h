/* What is in the box: each piece, and each sign on the board. */
#ifndef UI_RULEBOOK_LEGEND_H
#define UI_RULEBOOK_LEGEND_H

#include "grid/rules.h"

/* Appends an HTML list, with how many of each thing a game can need. */
void add_legend(const Rules *rules, Text *out);

#endif
