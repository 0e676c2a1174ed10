#include "lab/reading.h"

const char *grade_word(Grade grade) {
    static const char *const words[] = {"undecided", "flawed", "sound"};
    return words[grade];
}

const char *finding_word(FindingKind kind) {
    static const char *const words[FINDING_KIND_COUNT] = {
        "stalls",  "fortress", "mirror",   "forced-win", "unbalanced",
        "drawish", "shallow",  "too-long", "unused-rule"};
    return words[kind];
}
