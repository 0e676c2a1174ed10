/* Rules to examine, and check-ups small enough for a test. */
#ifndef LAB_PATIENTS_H
#define LAB_PATIENTS_H

#include "lab/checkup.h"
#include "support/testing.h"

#define PLANTED(flaw) SOURCE_FOLDER "/tests/data/planted/" flaw ".rules"

/* Loads a shipped game or a file, with one change or NULL, or fails. */
Rules *load_rules(const char *game, const char *change);

/* Compiles the text of a rules file, or fails. */
Rules *parse_rules(const char *text);

/* Returns a plan of little effort and short games, on one thread. */
CheckupPlan small_plan(const Rules *rules, uint64_t seed);

/* Returns the finding of this kind, or NULL. */
const Finding *finding_of(const Checkup *checkup, FindingKind kind);

#endif
