/* Pig, as the referee loads, plays and saves it. */
#ifndef REFEREE_KINDS_PIG_TYPE_H
#define REFEREE_KINDS_PIG_TYPE_H

#include "referee/game.h"

extern const GameType PIG_TYPE;

/* A form of Pig that can be chosen by name. */
typedef struct {
    const char *name, *about;
    int dice;
} PigForm;

enum { PIG_FORM_COUNT = 2 };

extern const PigForm PIG_FORMS[PIG_FORM_COUNT];

/* Makes a game of one of PIG_FORMS. Free it even on failure. */
bool pig_type_load(const PigForm *form, Changes changes, Game *game,
                   Text *error);

#endif
