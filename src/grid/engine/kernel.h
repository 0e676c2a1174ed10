/* The operations of a program that search and playouts spend their time in. */
#ifndef GRID_ENGINE_KERNEL_H
#define GRID_ENGINE_KERNEL_H

#include "grid/engine/strategy.h"

/* Fills in `actions`, `count_actions`, `apply` and `playout`, with popcnt and
 * pdep if the processor has them, unless `portable`. */
void choose_kernel(Strategy *strategy, bool portable);

#endif
