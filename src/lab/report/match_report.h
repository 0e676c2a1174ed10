/* The results of many games, in words and in JSON: what `parlour match`
 * prints, and the parts of it that a check-up's reports share. */
#ifndef LAB_REPORT_MATCH_REPORT_H
#define LAB_REPORT_MATCH_REPORT_H

#include "lab/match.h"

#include <jansson.h>

/* A way to count games. Completion comes first: a game that nobody wins is not
 * balanced. */
typedef struct {
    const char *label;
    const char *key; /* in JSON and CSV */
    Result result;
} ResultRow;

enum { RESULT_ROW_COUNT = 4 };

extern const ResultRow RESULT_ROWS[RESULT_ROW_COUNT];

/* Appends a sentence, after a space, if any games were repeats. */
void write_repeats(const Tally *tally, Text *out);

/* Returns `string`, which need not be UTF-8, as JSON. */
json_t *json_of_string(const char *string);

/* Returns a report that has only `seed` and `seed_text` so far. The second is
 * for readers such as JavaScript, whose numbers are exact only up to 2^53. */
json_t *json_report_open(uint64_t seed);

/* Returns the 95% interval as an array of two fractions. */
json_t *json_of_interval(Share share);

/* Adds the players, the counts and their intervals to `object`. */
void json_add_tally(json_t *object, const Tally *tally,
                    const Player players[SIDE_COUNT]);

/* Appends the results for people, in the form of figure_table_write(). */
void match_write(const char *title, const MatchPlan *plan, const Tally *tally,
                 Text *out);

/* Returns the results for scripts. */
json_t *match_json(const MatchPlan *plan, const Tally *tally);

#endif
