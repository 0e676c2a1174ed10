/* What `parlour match` prints. */
#ifndef LAB_REPORT_MATCH_REPORT_H
#define LAB_REPORT_MATCH_REPORT_H

#include "lab/match.h"

#include <jansson.h>

/* Appends the results for people, in the form of sheet_write(). */
void match_write(const char *title, const MatchPlan *plan, const Tally *tally,
                 Text *out);

/* Returns the results for scripts. */
json_t *match_json(const MatchPlan *plan, const Tally *tally);

#endif
