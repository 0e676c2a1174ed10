/* Getting the evaluator for some rules: from memory, from the cache on disk, or
 * by training. Its weights are the same wherever it comes from. Any thread may
 * call these. */
#ifndef AI_GRID_LEARN_STUDY_H
#define AI_GRID_LEARN_STUDY_H

#include "ai/grid/learn/study_lengths.h"
#include "ai/grid/learn/training.h"

/* Returns the work of such a study of `rules`: less on a small board. */
uint64_t study_work(const Rules *rules, StudyLength length);

/* Returns the evaluator, for study_release(), or NULL after a cancel. It may
 * outlive the caller's share of the rules. If another thread is learning the
 * same one, this waits for it. The progress is left as it was found. */
const Evaluator *study(StudyRequest request);

/* Does nothing with NULL. */
void study_release(const Evaluator *evaluator);

/* Tells whether the same study serves both, as it does for rules files that
 * differ only in their name, description or credit. */
bool study_serves_both(const Rules *one, const Rules *other);

/* Frees the evaluators that are kept in memory though nobody holds them. */
void study_forget(void);

#endif
