/* A table of figures, ready for a terminal or a page. */
#ifndef LAB_REPORT_SHEET_H
#define LAB_REPORT_SHEET_H

#include "base/text.h"

enum { MAX_SHEET_COLUMNS = 12 };

/* Start one as `{.title = "...", .columns = N}`. The first row holds the
 * headings, and the first column the labels. */
typedef struct {
    const char *title; /* a string constant, or NULL */
    Text note;         /* how to read it; may be empty */
    size_t columns;
    char **cells; /* row by row */
    size_t count, capacity;
} Sheet;

/* Fills the next cell, as printf() would print. */
void sheet_add(Sheet *sheet, const char *format, ...) PRINTF_LIKE(2);

/* Tells whether there is any row below the headings. */
bool sheet_has_rows(const Sheet *sheet);

/* Appends the sheet, if it has rows, and releases it. The title is a line that
 * starts with "# ", the rows start with spaces, and the note is unwrapped. */
void sheet_write(Sheet *sheet, Text *out);

/* Frees what it points to; the struct itself is the caller's. */
void sheet_free(Sheet *sheet);

#endif
