/* Changes that one person may not force on another. Between two people's own
 * consoles they are asked for; anywhere else they happen at once. */
#ifndef REFEREE_CONSOLE_CONSENT_H
#define REFEREE_CONSOLE_CONSENT_H

#include "referee/console/commands.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_DRAW,
    REQUEST_NEW,
    REQUEST_OPEN
} RequestKind;

typedef struct {
    RequestKind kind;
    size_t length; /* that undo or redo goes to */
    Game game;     /* to start; zeroed for the same again */
    Record record; /* to open */
    char *path;    /* of that record */
    bool is_part;  /* the record is what is good of a damaged file */
} Request;

/* Carries out `request`, or asks the other person to. Takes it over. */
bool consent_request(const PlayerConsole *player, Request request, Text *why);

/* Answers the other person's request. */
bool consent_answer(const PlayerConsole *player, bool accepts, Text *why);

/* Forgets any request. */
void consent_withdraw(void);

#endif
