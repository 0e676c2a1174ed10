/* Finding the settings that are sound alone, but cannot stand together. */
#ifndef GRID_FILE_CONFLICTS_H
#define GRID_FILE_CONFLICTS_H

#include "grid/file/draft.h"

/* Reports every conflict in a draft that has been through draft_settle(). */
void conflicts_find(Draft *draft);

#endif
