/* Zones as people would say them: "a corner", "the far row". */
#ifndef GRID_ENGLISH_ZONE_PROSE_H
#define GRID_ENGLISH_ZONE_PROSE_H

#include "base/text.h"
#include "grid/spec.h"

/* Appends some one square of the zone, to follow "on": "a corner or D4", "row 2
 * (for Red, row 7)". `sides` says whose zone matters. */
void add_zone(const BoardSpec *board, const Zone zone,
              const bool sides[SIDE_COUNT], Text *out);

/* Appends " It may land only on a corner." or " It may not land on D4.", given
 * the verb "land". Appends nothing if the zone is the whole board. */
void add_zone_limit(const BoardSpec *board, const Zone zone,
                    const bool sides[SIDE_COUNT], const char *verb, Text *out);

#endif
