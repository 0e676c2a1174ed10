#include "lab/report/figure_table.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <stdlib.h>

enum { PAGE_WIDTH = 79, INDENT = 2, WIDEST_GAP = 3, WIDEST_LABEL = 34 };

void add_cell(FigureTable *table, const char *format, ...) {
    Text raw = {0}, cell = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&raw, format, arguments);
    va_end(arguments);
    text_add_one_line(&cell, text_string(&raw));
    text_free(&raw);
    table->cells = reserve(table->cells, &table->capacity, table->count + 1,
                           sizeof *table->cells);
    table->cells[table->count++] = text_take(&cell);
}

bool figure_table_has_rows(const FigureTable *table) {
    return table->count > table->columns;
}

/* Sets each column's width, with the gap before it. */
static void measure(const FigureTable *table,
                    size_t widths[MAX_FIGURE_COLUMNS]) {
    for (size_t i = 0; i < table->count; i++) {
        const size_t column = i % table->columns;
        const size_t width = utf8_length(table->cells[i]);
        if (width > widths[column] && (column > 0 || width <= WIDEST_LABEL))
            widths[column] = width;
    }
    size_t total = INDENT;
    for (size_t i = 0; i < table->columns; i++)
        total += widths[i];
    size_t gap = WIDEST_GAP;
    while (gap > 1 && total + gap * (table->columns - 1) > PAGE_WIDTH)
        gap--;
    for (size_t i = 1; i < table->columns; i++)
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

void figure_table_write(FigureTable *table, Text *out) {
    if (figure_table_has_rows(table)) {
        size_t widths[MAX_FIGURE_COLUMNS] = {0};
        measure(table, widths);
        text_add(out, "\n");
        if (table->title)
            text_addf(out, "# %s\n", table->title);
        for (size_t i = 0; i < table->count; i += table->columns)
            write_row(&table->cells[i], widths, table->columns, out);
        if (table->note.length)
            text_addf(out, "%s\n", text_string(&table->note));
    }
    figure_table_free(table);
}

void figure_table_free(FigureTable *table) {
    for (size_t i = 0; i < table->count; i++)
        free(table->cells[i]);
    free(table->cells);
    text_free(&table->note);
}
