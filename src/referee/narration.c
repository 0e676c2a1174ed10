#include "referee/narration.h"

#include <ctype.h>
#include <string.h>

Naming naming_of(const Record *record, Side side, Audience audience) {
    const bool is_person = record_is_person(record, side);
    if (is_person && audience == (Audience)side)
        return (Naming){"You", "you", "", "your", "have"};
    if (!is_person && record_people(record) == 1 && audience != AUDIENCE_ALL)
        return (Naming){"The computer", "the computer", "s", "its", "has"};
    return naming_by_colour(side);
}

Names names_for(const Record *record, Audience audience) {
    return (Names){
        {naming_of(record, BLUE, audience), naming_of(record, RED, audience)}};
}

static bool take_word(const char **rest, const char *word) {
    const size_t length = strlen(word);
    if (strncmp(*rest, word, length) != 0 ||
        isalpha((unsigned char)(*rest)[length]))
        return false;
    *rest += length;
    return true;
}

/* Appends the words for a side whose colour came just before `*rest`. */
static void add_naming(Naming naming, const char **rest, Text *out) {
    const bool opens = out->length < 2 || out->chars[out->length - 2] == '.';
    if (!*naming.verb_ending && take_word(rest, "'s"))
        text_add(out, opens ? "Your" : "your");
    else
        text_add(out, opens ? naming.subject : naming.object);
    if (take_word(rest, " has"))
        text_addf(out, " %s", naming.has);
}

void rename_sides(const Names *names, Text *narration) {
    Text renamed = {0};
    for (const char *rest = text_string(narration); *rest;) {
        if (take_word(&rest, side_name(BLUE)))
            add_naming(names->of[BLUE], &rest, &renamed);
        else if (take_word(&rest, side_name(RED)))
            add_naming(names->of[RED], &rest, &renamed);
        else
            text_add_bytes(&renamed, rest++, 1);
    }
    text_free(narration);
    *narration = renamed;
}

void narrate_action(const Record *record, size_t index, Audience audience,
                    Text *out) {
    const Step *step = &record->steps[index];
    const Names names = names_for(record, audience);
    if (step->action.kind == ACTION_DRAW)
        text_add(out, "The players agreed to a draw.");
    else if (step->action.kind == ACTION_RESIGN)
        game_ending(&record->game, step, names.of, out);
    else
        record->game.type->dialogue->action(&record->game, step, names.of, out);
}

void narrate_result(const Record *record, Audience audience, Text *out) {
    const Result result = record_now(record)->outcome.result;
    const Naming winner = naming_of(record, winner_of(result), audience);
    if (result == RESULT_DRAW)
        text_add(out, "A draw");
    else
        text_addf(out, "%s win%s", winner.subject, winner.verb_ending);
}

void narrate_ending(const Record *record, Audience audience, Text *out) {
    const Names names = names_for(record, audience);
    game_ending(&record->game, record_now(record), names.of, out);
}

void narrate_outcome(const Record *record, Audience audience, Text *out) {
    narrate_result(record, audience, out);
    text_add(out, ". ");
    narrate_ending(record, audience, out);
}
