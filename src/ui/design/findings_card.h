/* What the lab found, flaw by flaw. It takes the place of Design's tabs while
 * an example plays, and where there are no rules to change. */
#ifndef UI_DESIGN_FINDINGS_CARD_H
#define UI_DESIGN_FINDINGS_CARD_H

#include "ui/design/design_state.h"

/* Returns the index of the first flaw that has an example, or else one beyond
 * the findings. `checkup` may be NULL. */
size_t first_example(const Checkup *checkup);

/* Returns the example of a finding, or beyond them a typical game, or NULL. */
const GridGame *example_for(const Checkup *checkup, size_t index);

/* A command: plays that game on the board. */
void watch_example(void *context, size_t index);

/* Draws the card. */
void draw_findings_card(Design *design, Rect rect);

#endif
