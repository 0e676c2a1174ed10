/* Joining two sets of changes that were made to the same rules. */
#ifndef GRID_FILE_MERGE_H
#define GRID_FILE_MERGE_H

#include "grid/spec.h"

/* Makes in `spec` the changes that lead from `before` to `after`, wherever
 * they still apply. */
void spec_merge(RuleSpec *spec, const RuleSpec *before, const RuleSpec *after);

#endif
