/* The strategy that runs a compiled program. */
#ifndef GRID_ENGINE_KERNEL_H
#define GRID_ENGINE_KERNEL_H

#include "grid/engine/processor.h"
#include "grid/strategy.h"

/* Returns the fastest kernel that has `mechanics` and runs on `processor`. All
 * play the same games. */
const Strategy *choose_kernel(Mechanics mechanics, Processor processor);

#endif
