/* What the check-up and its reports do differently for each kind of game. */
#ifndef LAB_CHECKUP_CHECKUP_KIND_H
#define LAB_CHECKUP_CHECKUP_KIND_H

#include "lab/report/figures.h"

#include <jansson.h>

struct CheckupKind {
    /* Returns what to call the rules, where the plan does not say. */
    const char *(*name)(const CheckupPlan *plan);

    /* Fills in the evidence, the reading, the findings and the remarks, unless
     * it is cancelled. */
    void (*examine)(Checkup *checkup, Progress *progress,
                    const atomic_bool *cancel);

    /* Appends the rules in English, in the form of describe_rules(). */
    void (*describe)(const CheckupPlan *plan, Text *out);

    /* Appends the charts that follow the one of results. */
    void (*draw_charts)(const Checkup *checkup, Text *out);

    /* Adds the keys that only this kind has. */
    void (*add_json)(const Checkup *checkup, json_t *variant);

    FigureTables (*tables)(const Checkup *checkup);
    bool compares_by_tables; /* so a comparison in text shows them too */
};

extern const CheckupKind GRID_CHECKUP, PIG_CHECKUP;

#endif
