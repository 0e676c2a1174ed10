#include "ai/grid/learn/study_lengths.h"

/* On two cores, about 0.1, 3.5 and 11 seconds. */
const uint64_t STUDY_WORK[STUDY_LENGTH_COUNT] = {
    [STUDY_BRIEF] = 1000000,
    [STUDY_USUAL] = 48000000,
    [STUDY_LONG] = 160000000,
};
