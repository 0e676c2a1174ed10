/* A tally in words and in JSON, as matches and check-ups both give it. */
#ifndef LAB_REPORT_RESULTS_H
#define LAB_REPORT_RESULTS_H

#include "ai/player.h"
#include "lab/tally.h"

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

/* Returns the share of the games that came to an end. */
Share finished_share(const Tally *tally);

/* Returns how games with this ending ended, for people. */
const char *ending_label(Ending ending);

/* Appends a sentence, after a space, if any games were repeats. */
void write_repeats(const Tally *tally, Text *out);

/* Returns `string`, which need not be UTF-8, as JSON. */
json_t *json_of_string(const char *string);

/* Returns a seed as JSON: a string if it is too large for Jansson's numbers. */
json_t *json_of_seed(uint64_t seed);

/* Returns the 95% interval as an array of two fractions. */
json_t *json_of_interval(Share share);

/* Adds the players, the counts and their intervals to `object`. */
void json_add_tally(json_t *object, const Tally *tally,
                    const Player players[SIDE_COUNT]);

#endif
