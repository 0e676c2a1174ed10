/* The findings of a grid game, each with its evidence in words and an example.
 */
#ifndef LAB_CHECKUP_GRID_FINDINGS_H
#define LAB_CHECKUP_GRID_FINDINGS_H

#include "lab/checkup/diagnosis.h"
#include "lab/checkup/findings.h"

/* Adds every finding that holds, the gravest first. A screening gets their
 * titles alone. */
void add_grid_findings(Checkup *checkup, const Diagnosis *diagnosis,
                       const WorkBudget *budget);

#endif
