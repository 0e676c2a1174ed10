/* Takes the place of the product's table in every test, and in the copy of the
 * program that they run. */
#include "ai/grid/learn/study_lengths.h"

const uint64_t STUDY_WORK[STUDY_LENGTH_COUNT] = {
    [STUDY_BRIEF] = 100000,
    [STUDY_USUAL] = 200000,
    [STUDY_LONG] = 300000,
};
