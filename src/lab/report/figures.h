/* The figures of check-ups, as tables. */
#ifndef LAB_REPORT_FIGURES_H
#define LAB_REPORT_FIGURES_H

#include "lab/comparison.h"
#include "lab/report/figure_table.h"

enum { MAX_FIGURE_TABLES = 5 };

/* Some of the tables may have no rows. Each is the caller's to release. */
typedef struct {
    size_t count;
    FigureTable tables[MAX_FIGURE_TABLES];
} FigureTables;

/* Returns the figures of a grid game's trials. */
FigureTables grid_tables(const Checkup *checkup);

/* Returns the exact chances of Pig's players, and the games of the best. */
FigureTables pig_tables(const Checkup *checkup);

/* Returns a row for each check-up, the best first. */
FigureTable ranking_table(const Comparison *comparison);

#endif
