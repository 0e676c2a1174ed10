/* Learned weights on disk, in $XDG_CACHE_HOME/parlour. Nothing here is told as
 * an error: what cannot be read or kept is simply learned again. */
#ifndef AI_GRID_LEARN_STUDY_CACHE_H
#define AI_GRID_LEARN_STUDY_CACHE_H

#include "ai/grid/learn/evaluator.h"

enum { STUDY_CACHE_MEGABYTES = 64 };

/* Returns a hash of how the game is played, leaving out its name, description
 * and credit. It is 0 only for rules in C, which cannot be read. */
uint64_t rules_content(const Rules *rules);

/* Returns where an entry is, or would be, for the caller to free(). */
char *study_cache_path(uint64_t content, uint64_t work);

/* Fills a new evaluator with what this version of the learner made of `work`
 * on rules of that `content`. Returns false, and changes nothing, if there is
 * no such entry or it is damaged. */
bool study_cache_read(uint64_t content, uint64_t work, Evaluator *evaluator);

/* Adds an entry, and deletes those that were used longest ago until the rest
 * fit in STUDY_CACHE_MEGABYTES. Threads and processes may do so at once. */
void study_cache_write(uint64_t content, uint64_t work,
                       const Evaluator *evaluator);

#endif
