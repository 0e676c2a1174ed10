/* A table of figures, ready for a terminal or a page. */
#ifndef LAB_REPORT_FIGURE_TABLE_H
#define LAB_REPORT_FIGURE_TABLE_H

#include "base/text.h"

enum { MAX_FIGURE_COLUMNS = 12 };

/* Start one as `{.title = "...", .columns = N}`. The first row holds the
 * headings, and the first column the labels. */
typedef struct {
    const char *title; /* a string constant, or NULL */
    Text note;         /* how to read it; may be empty */
    size_t columns;
    char **cells; /* row by row */
    size_t count, capacity;
} FigureTable;

/* Fills the next cell, as printf() would print. */
void add_cell(FigureTable *table, const char *format, ...) PRINTF_LIKE(2);

/* Tells whether there is any row below the headings. */
bool figure_table_has_rows(const FigureTable *table);

/* Appends the table, if it has rows, and releases it. The title is a line that
 * starts with "# ", the rows start with spaces, and the note is unwrapped. */
void figure_table_write(FigureTable *table, Text *out);

/* Frees what it points to; the struct itself is the caller's. */
void figure_table_free(FigureTable *table);

#endif
