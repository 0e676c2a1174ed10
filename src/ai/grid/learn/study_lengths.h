/* How much self-play a study is. The table has a file to itself so that the
 * tests can link a smaller one in its place. */
#ifndef AI_GRID_LEARN_STUDY_LENGTHS_H
#define AI_GRID_LEARN_STUDY_LENGTHS_H

#include <stdint.h>

typedef enum {
    STUDY_BRIEF, /* too short to notice */
    STUDY_USUAL, /* a person waits for it once */
    STUDY_LONG,
    STUDY_LENGTH_COUNT
} StudyLength;

/* The work for train(), on a board that is not small. */
extern const uint64_t STUDY_WORK[STUDY_LENGTH_COUNT];

#endif
