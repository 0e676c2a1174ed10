#include "referee/narration.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

Side name_slot(const Record *record, Side side) {
    return record_people(record) == 1 ? BLUE : side;
}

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

Naming naming_given(Naming naming, const char *given) {
    if (given && *given && *naming.verb_ending)
        naming.subject = naming.object = given;
    return naming;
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
    static const char *const VERBS[][2] = {{" has", " have"},
                                           {" is", " are"},
                                           {" does", " do"},
                                           {" wins", " win"}};
    const bool opens = out->length < 2 || out->chars[out->length - 2] == '.';
    const bool is_you = !*naming.verb_ending;
    if (is_you && take_word(rest, "'s")) {
        text_add(out, opens ? "Your" : "your");
        return;
    }
    text_add(out, opens ? naming.subject : naming.object);
    for (size_t i = 0; is_you && i < COUNT_OF(VERBS); i++)
        if (take_word(rest, VERBS[i][0]))
            text_add(out, VERBS[i][1]);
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

void narrate_steps(const Record *record, size_t first, size_t count,
                   Text *out) {
    const Action action = record->steps[first].action;
    uint8_t faces[PIG_MAX_DICE];
    const size_t dice = action_faces(action, faces);
    for (size_t i = 0; i < dice; i++)
        text_addf(out, "%s %u", i ? " and" : "the roll of", faces[i]);
    if (action.kind == ACTION_RESIGN)
        text_add(out, "the resignation");
    else if (dice == 0)
        text_addf(out, "%s%s", action_is_move(action) ? "" : "the ",
                  action_name(action).chars);
    text_add(out, count > 1 ? " and what followed" : "");
}

void narrate_seek(const Record *record, bool is_undo, size_t count, Text *out) {
    text_add(out, is_undo ? "Took back " : "Put back ");
    narrate_steps(record, record->length + 1 - (is_undo ? 0 : count), count,
                  out);
    text_add(out, ".");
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
    Text ending = {0};
    game_ending(&record->game, record_now(record), names.of, &ending);
    rename_sides(&names, &ending);
    text_add(out, text_string(&ending));
    text_free(&ending);
}

void narrate_outcome(const Record *record, Audience audience, Text *out) {
    narrate_result(record, audience, out);
    text_add(out, ". ");
    narrate_ending(record, audience, out);
}
