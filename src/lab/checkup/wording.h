/* A diagnosis in a designer's words. */
#ifndef LAB_CHECKUP_WORDING_H
#define LAB_CHECKUP_WORDING_H

#include "lab/checkup/diagnosis.h"

/* The flaws in the order of a report, the gravest first. */
extern const FindingKind GRAVEST_FIRST[FINDING_KIND_COUNT - 1];

/* Returns the nearest of "three games in four", "every game" and the like. */
const char *games_in_words(double share);

/* Returns "beginners", "careful players" and so on, for a trial of equals. */
const char *equals_in_words(const Trial *trial);

/* Returns "Beginners", "Careful" and so on, to label such a trial. */
const char *level_title(const Trial *trial);

/* Returns the word to put before the mean length of games, of which this share
 * were played out. */
const char *about_or_over(double finished);

/* Appends a flaw that holds, in a few words with no full stop. */
void write_flaw(const Evidence *evidence, const Diagnosis *diagnosis,
                FindingKind kind, Text *out);

/* Appends a sentence, after a space, for each thing that is worth knowing but
 * is no flaw: the solution, open questions, and what changes with skill. */
void write_remarks(const Evidence *evidence, const Diagnosis *diagnosis,
                   Text *out);

/* Returns the reading of the evidence so far. Until `is_complete` it is never
 * sound. */
Reading read_evidence(const Evidence *evidence, const WorkBudget *budget,
                      bool is_complete);

#endif
