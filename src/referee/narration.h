/* A game told in words, for consoles and the spectator's commentary. */
#ifndef REFEREE_NARRATION_H
#define REFEREE_NARRATION_H

#include "referee/record.h"

/* Who is being told. A person is "you" to themselves. */
typedef enum { AUDIENCE_BLUE, AUDIENCE_RED, AUDIENCE_ALL } Audience;

typedef struct {
    Naming of[SIDE_COUNT];
} Names;

/* Returns which of the two given names is that of a person at `side`. Someone
 * alone has the first, whichever side they take. */
Side name_slot(const Record *record, Side side);

/* Returns what `audience` calls the player at `side`. */
Naming naming_of(const Record *record, Side side, Audience audience);

/* Returns naming_of() both sides, as a Dialogue takes them. */
Names names_for(const Record *record, Audience audience);

/* Returns `naming` with the name that a person has `given`, if that is neither
 * NULL nor empty. "You" stays as it is. */
Naming naming_given(Naming naming, const char *given);

/* Replaces "Blue" and "Red" in a narration with `names`. Where one is "you",
 * its verb must be has, is, does or wins, or not depend on its subject. */
void rename_sides(const Names *names, Text *narration);

/* Appends a sentence or two, on one line, about steps[index] (from 1). Unless
 * that concedes, they open with the subject of its player's naming. */
void narrate_action(const Record *record, size_t index, Audience audience,
                    Text *out);

/* Appends a name for `count` actions from steps[first], which may have been
 * undone: "A2-A3", or "the roll of 4 and what followed". */
void narrate_steps(const Record *record, size_t first, size_t count, Text *out);

/* Appends what an EVENT_UNDO or EVENT_REDO of `count` actions has just done. */
void narrate_seek(const Record *record, bool is_undo, size_t count, Text *out);

/* Appends who won a finished game: "Blue wins", "You win" or "A draw". */
void narrate_result(const Record *record, Audience audience, Text *out);

/* Appends why a finished game ended, with the rule behind it. */
void narrate_ending(const Record *record, Audience audience, Text *out);

/* Appends the result and then the ending, on one line. */
void narrate_outcome(const Record *record, Audience audience, Text *out);

#endif
