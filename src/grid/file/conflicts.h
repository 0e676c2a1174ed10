/* Finding the settings that are sound alone, but cannot stand together. */
#ifndef GRID_FILE_CONFLICTS_H
#define GRID_FILE_CONFLICTS_H

#include "grid/file/draft.h"

/* Reports that two settings cannot both stand, unless either is unknown. The
 * one in the later layer is blamed, and within a layer `first`. */
void conflict_report(Draft *draft, const Origin *first, const Origin *second,
                     const char *format, ...) PRINTF_LIKE(4);

/* Reports every conflict in a draft whose values have had their second
 * reading. */
void conflicts_find(Draft *draft);

#endif
