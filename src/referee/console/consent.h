/* Changes that one person may not force on another. Between two people's own
 * consoles they are asked for; anywhere else they happen at once. */
#ifndef REFEREE_CONSOLE_CONSENT_H
#define REFEREE_CONSOLE_CONSENT_H

#include "referee/console/console_report.h"
#include "referee/save/game_file.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_UNDO,
    REQUEST_REDO,
    REQUEST_DRAW,
    REQUEST_NEW /* another game, or a saved one */
} RequestKind;

typedef struct {
    RequestKind kind;
    size_t length;   /* that undo or redo goes to */
    OpenedGame game; /* to open or start; zeroed for the same again */
} Request;

/* Carries out `request`, or asks the other person to. Takes it over. */
bool consent_request(const Viewpoint *view, Request request, Text *why);

/* Answers the other person's request. */
bool consent_answer(const Viewpoint *view, bool accepts, Text *why);

/* Forgets any request. */
void consent_withdraw(void);

#endif
