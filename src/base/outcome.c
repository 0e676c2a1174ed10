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

static const struct {
    const char *word, *title;
} ENDINGS[ENDING_COUNT] = {
    [ENDING_NONE] = {"none", "Stopped at the limit"},
    [ENDING_GOAL] = {"goal", "Goal reached"},
    [ENDING_CONNECTED] = {"connected", "Pieces connected"},
    [ENDING_LINE] = {"line", "Line made"},
    [ENDING_MIN_PIECES] = {"min-pieces", "Too few pieces"},
    [ENDING_STUCK] = {"stuck", "No move left"},
    [ENDING_MOST_PIECES] = {"most-pieces", "Both stuck, pieces counted"},
    [ENDING_REPETITIONS] = {"repetitions", "Position repeated"},
    [ENDING_QUIET_TURNS] = {"quiet-turns", "Too many quiet turns"},
    [ENDING_ROYAL] = {"royal", "Royal piece lost"},
    [ENDING_LINE_LOSES] = {"line-loses", "Losing line made"},
    [ENDING_HAS_WON] = {"has-won", "The plug-in's has_won"},
    [ENDING_SCORE] = {"score", "Score reached"},
    [ENDING_RESIGNED] = {"resigned", "Resigned"},
    [ENDING_AGREED] = {"agreed", "Draw agreed"},
};

const char *ending_word(Ending ending) {
    return ENDINGS[ending].word;
}

const char *ending_title(Ending ending) {
    return ENDINGS[ending].title;
}
