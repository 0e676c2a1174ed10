#include "lab/report/sheet.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <stdlib.h>

enum { PAGE_WIDTH = 79, INDENT = 2, WIDEST_GAP = 3, WIDEST_LABEL = 34 };

void sheet_add(Sheet *sheet, const char *format, ...) {
    Text raw = {0}, cell = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&raw, format, arguments);
    va_end(arguments);
    text_add_one_line(&cell, text_string(&raw));
    text_free(&raw);
    sheet->cells = reserve(sheet->cells, &sheet->capacity, sheet->count + 1,
                           sizeof *sheet->cells);
    sheet->cells[sheet->count++] = text_take(&cell);
}

bool sheet_has_rows(const Sheet *sheet) {
    return sheet->count > sheet->columns;
}

/* Sets each column's width, with the gap before it. */
static void measure(const Sheet *sheet, size_t widths[MAX_SHEET_COLUMNS]) {
    for (size_t i = 0; i < sheet->count; i++) {
        const size_t column = i % sheet->columns;
        const size_t width = utf8_length(sheet->cells[i]);
        if (width > widths[column] && (column > 0 || width <= WIDEST_LABEL))
            widths[column] = width;
    }
    size_t total = INDENT;
    for (size_t i = 0; i < sheet->columns; i++)
        total += widths[i];
    size_t gap = WIDEST_GAP;
    while (gap > 1 && total + gap * (sheet->columns - 1) > PAGE_WIDTH)
        gap--;
    for (size_t i = 1; i < sheet->columns; i++)
        widths[i] += gap;
}

/* A label too long for its column gets a line to itself. */
static void write_row(char *const *cells, const size_t *widths, size_t columns,
                      Text *out) {
    const size_t label = utf8_length(cells[0]);
    text_addf(out, "%*s%s", INDENT, "", cells[0]);
    if (label > widths[0])
        text_addf(out, "\n%*s", (int)(INDENT + widths[0]), "");
    else
        text_addf(out, "%*s", (int)(widths[0] - label), "");
    for (size_t i = 1; i < columns; i++)
        text_addf(out, "%*s%s", (int)(widths[i] - utf8_length(cells[i])), "",
                  cells[i]);
    text_add(out, "\n");
}

void sheet_write(Sheet *sheet, Text *out) {
    if (sheet_has_rows(sheet)) {
        size_t widths[MAX_SHEET_COLUMNS] = {0};
        measure(sheet, widths);
        text_add(out, "\n");
        if (sheet->title)
            text_addf(out, "# %s\n", sheet->title);
        for (size_t i = 0; i < sheet->count; i += sheet->columns)
            write_row(&sheet->cells[i], widths, sheet->columns, out);
        if (sheet->note.length)
            text_addf(out, "%s\n", text_string(&sheet->note));
    }
    sheet_free(sheet);
}

void sheet_free(Sheet *sheet) {
    for (size_t i = 0; i < sheet->count; i++)
        free(sheet->cells[i]);
    free(sheet->cells);
    text_free(&sheet->note);
}
