/* A finished check-up, laid out down the Lab panel. */
#ifndef UI_LAB_RESULTS_H
#define UI_LAB_RESULTS_H

#include "lab/checkup.h"
#include "ui/widgets/widgets.h"

/* Draws the verdict, findings and figures from the top of `area`, and returns
 * the height used. A finding's button runs `show_example` with its index. */
float draw_results(Widgets *widgets, Rect area, const Checkup *checkup,
                   Command show_example);

#endif
