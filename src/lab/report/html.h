/* The plain parts of an HTML page. Whatever they are given stays text. */
#ifndef LAB_REPORT_HTML_H
#define LAB_REPORT_HTML_H

#include "base/embedded.h"
#include "grid/grid_game.h"
#include "lab/report/figure_table.h"

/* The style sheets and scripts of assets/report/. */
extern const EmbeddedFile REPORT_PARTS[];

/* Appends all that comes before <body>. The title is followed by `sort`. The
 * page may load nothing, and `also_allowed` continues its policy on scripts. */
void html_head(Text *out, const char *title, const char *sort,
               const char *style, const char *also_allowed);

/* Appends the start of a report, up to <main>. `style` names one of the
 * REPORT_PARTS. */
void html_open(Text *out, const char *title, const char *sort,
               const char *style);

/* Appends `string`, fit for an element or a quoted attribute. */
void html_text(Text *out, const char *string);

/* Appends an element that holds `string`. `class_name` may be NULL. */
void html_element(Text *out, const char *tag, const char *class_name,
                  const char *string);

/* Appends lines in the form of describe_rules() as headings and paragraphs. */
void html_paragraphs(Text *out, const char *lines);

/* Appends a table, if it has rows, as a card with a table, and releases it. */
void html_table(Text *out, FigureTable *table);

/* Appends a game for the page's script to step through, which opens after
 * `moment` actions. */
void html_game(Text *out, const GridGame *game, size_t moment);

#endif
