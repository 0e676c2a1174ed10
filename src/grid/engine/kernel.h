/* The operations of a program that search and playouts spend their time in. */
#ifndef GRID_ENGINE_KERNEL_H
#define GRID_ENGINE_KERNEL_H

#include "grid/engine/strategy.h"

/* Fills in `actions`, `count_actions`, `apply`, `judge` and `playout` for a
 * game with `features`, using popcnt, pdep and AVX2 if it can, unless
 * `portable`. */
void choose_kernel(Strategy *strategy, Features features, bool portable);

#endif
