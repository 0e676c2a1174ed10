/* How the public functions report a failure. */
#ifndef REFEREE_PUBLIC_ERROR_H
#define REFEREE_PUBLIC_ERROR_H

#include "base/text.h"
#include "parlour/game.h"

/* Empties and returns the text that parlour_error() gives. */
Text *public_error(void);

/* Tells whether a program's struct, which starts with `version` and `size`, is
 * one that this release can read. If not, sets the error. */
bool public_struct_fits(const char *type, unsigned version, size_t size,
                        size_t least_size);

#endif
