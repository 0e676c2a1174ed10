#include "base/outcome.h"

const char *side_name(Side side) {
    return side == BLUE ? "Blue" : "Red";
}

const char *side_word(Side side) {
    return result_word(win_for(side));
}

const char *result_word(Result result) {
    static const char *const WORDS[] = {"none", "blue", "red", "draw"};
    return WORDS[result];
}

const char *ending_word(Ending ending) {
    static const char *const WORDS[ENDING_COUNT] = {
        [ENDING_NONE] = "none",
        [ENDING_GOAL] = "goal",
        [ENDING_CONNECTED] = "connected",
        [ENDING_LINE] = "line",
        [ENDING_MIN_PIECES] = "min-pieces",
        [ENDING_STUCK] = "stuck",
        [ENDING_MOST_PIECES] = "most-pieces",
        [ENDING_REPETITIONS] = "repetitions",
        [ENDING_QUIET_TURNS] = "quiet-turns",
        [ENDING_HAS_WON] = "has-won",
        [ENDING_SCORE] = "score",
        [ENDING_RESIGNED] = "resigned",
        [ENDING_AGREED] = "agreed",
    };
    return WORDS[ending];
}
