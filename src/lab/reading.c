#include "lab/reading.h"

void reading_take_shares(Reading *reading, const Tally *tally) {
    reading->games = tally->games;
    reading->finished = finished_share(tally).value;
    reading->drawn = tally_result(tally, RESULT_DRAW).value;
    for (Side side = BLUE; side <= RED; side++)
        reading->won[side] = tally_result(tally, win_for(side)).value;
}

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
