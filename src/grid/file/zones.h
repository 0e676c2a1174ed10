/* Sets of squares in a rules file, such as a goal. */
#ifndef GRID_FILE_ZONES_H
#define GRID_FILE_ZONES_H

#include "grid/file/forms.h"

/* Into one side's Bitboard, on the second reading: it needs the final board. */
extern const ValueForm FORM_ZONE;

/* Two opposite corners, which are the same for a single square. */
typedef struct {
    Square first, last;
} Rectangle;

/* Removes and returns a large rectangle from a set that is not empty. */
Rectangle take_rectangle(Bitboard *squares);

#endif
