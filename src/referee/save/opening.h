/* Understanding what a saved game says before its actions. */
#ifndef REFEREE_SAVE_OPENING_H
#define REFEREE_SAVE_OPENING_H

#include "referee/record.h"
#include "referee/save/layout.h"

/* Starts `record` with the preamble's rules under `changes`, and its seats,
 * seed and position. Leaves the record zeroed on failure. */
bool record_from_preamble(const Lines *lines, const Preamble *preamble,
                          Changes changes, Record *record);

#endif
