#include "pig/english.h"

#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

static bool is_face(char digit) {
    return digit >= '1' && digit <= '0' + PIG_FACES;
}

bool pig_action_parse(const char *text, PigAction *action, Text *why) {
    *action = (PigAction){{0, 0}};
    if (same_word(text, "hold"))
        return true;
    const char *faces = after_prefix(text, "roll:");
    const size_t length = faces ? strlen(faces) : 0;
    const bool is_pair = length == 3 && faces[1] == ',' && is_face(faces[2]);
    if ((length != 1 && !is_pair) || !is_face(faces[0]))
        return refuse(why,
                      "'%s' is not a move in Pig. Write 'hold', or a roll with "
                      "faces from 1 to 6, such as 'roll:2,4'.",
                      excerpt(text).chars);
    action->faces[0] = (uint8_t)(faces[0] - '0');
    action->faces[1] = is_pair ? (uint8_t)(faces[2] - '0') : 0;
    return true;
}

bool pig_allow(PigRules rules, const PigState *state, PigAction action,
               Text *why) {
    if (pig_effect(action) == PIG_HELD)
        return pig_may_hold(state) ||
               refuse(why, "A turn opens with a roll: there is nothing to "
                           "hold yet.");
    if (rules.dice == 1 && action.faces[1])
        return refuse(why, "This game has one die. Write a roll as 'roll:5'.");
    if (rules.dice == 2 && !action.faces[1])
        return refuse(why, "This game has two dice. Write a roll as "
                           "'roll:2,4'.");
    return true;
}

const char *pig_title(PigRules rules) {
    return rules.dice == 1 ? "Pig, one die" : "Pig";
}

void pig_describe(PigRules rules, Text *out) {
    const bool one_die = rules.dice == 1;
    text_addf(out,
              "Blue starts. A turn opens with a roll of %s. A roll without a 1 "
              "adds %s to the turn's total; then roll again, or hold to bank "
              "that total and hand over.\n",
              one_die ? "one die" : "two dice",
              one_die ? "its face" : "both faces");
    text_add(out, one_die ? "A 1 loses the turn's total and ends the turn.\n"
                          : "One 1 loses the turn's total. Two 1s lose your "
                            "whole score. Either ends the turn.\n");
    text_addf(out, "The first to reach %d wins at once, even in mid-turn.\n",
              rules.goal);
}
