/* What `parlour lab` writes, for one check-up or for several. */
#ifndef LAB_REPORT_LAB_REPORT_H
#define LAB_REPORT_LAB_REPORT_H

#include "lab/checkup.h"
#include "lab/comparison.h"

#include <jansson.h>

/* Appends the report for people, in the form of figure_table_write(). With
 * several rule sets it is shorter on figures. */
void lab_write(const Comparison *comparison, Text *out);

/* Returns the report for scripts, with the rule sets in the order given. */
json_t *lab_json(const Comparison *comparison);

/* Appends a header, then a row for each rule set in the order given. */
void lab_csv(const Comparison *comparison, Text *out);

/* Appends one HTML page that needs no network. */
void lab_html(const Comparison *comparison, Text *out);

#endif
