/* Sets of squares in a rules file, such as a goal. */
#ifndef GRID_FILE_ZONES_H
#define GRID_FILE_ZONES_H

#include "grid/file/forms.h"

/* These are stored on the second reading, since they need the final board. */
extern const ValueForm FORM_ZONE;  /* into a Zone, less the walls */
extern const ValueForm FORM_GOAL;  /* into one side's Bitboard */
extern const ValueForm FORM_START; /* a zone or the hand, into a MoveSpec */

/* Two opposite corners, which are the same for a single square. */
typedef struct {
    Square first, last;
} Rectangle;

/* Removes and returns a large rectangle from a set that is not empty. */
Rectangle take_rectangle(Bitboard *squares);

#endif
