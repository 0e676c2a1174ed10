/* The figures of check-ups, as tables. */
#ifndef LAB_REPORT_FIGURES_H
#define LAB_REPORT_FIGURES_H

#include "lab/comparison.h"
#include "lab/report/sheet.h"

enum { MAX_SHEETS = 5 };

/* Some of the sheets may have no rows. Each is the caller's to release. */
typedef struct {
    size_t count;
    Sheet sheets[MAX_SHEETS];
} Sheets;

/* Returns all the figures of a check-up. */
Sheets checkup_sheets(const Checkup *checkup);

/* Returns a row for each check-up, the best first. */
Sheet ranking_sheet(const Comparison *comparison);

#endif
