/* The chance of winning at Pig, plotted over a game. */
#ifndef UI_TABLE_PIG_PLOT_H
#define UI_TABLE_PIG_PLOT_H

#include "ai/pig/solver.h"
#include "ui/scene/scene.h"

/* Plots the chance of `side` up to what is known of `live`, with a dot at
 * `marked_step`. A long game is sampled. */
void draw_chance_plot(Canvas *canvas, Rect rect, const PigSolution *solution,
                      const Scene *live, size_t marked_step, Side side);

#endif
