/* Changes that one person may not force on another. Between two people's own
 * consoles they are asked for; anywhere else they happen at once. But a draw is
 * asked of the computer too, which takes it only if it needs it. */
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

/* Offers a draw for `side`, as a table that both players share does. */
bool consent_offer_draw(Side side, Text *why);

/* Returns what a person is being asked to agree to, if anything. Then it sets
 * `*asker`, and appends "undo A2-A3" or the like to `what`, which may be NULL.
 */
RequestKind consent_pending(Side *asker, Text *what);

/* Answers, for the person at `side`, the other's request. */
bool consent_answer(Side side, bool accepts, Text *why);

/* Tells whether the computer has been offered a draw, and has yet to say. */
bool consent_awaits_computer(void);

/* Has the computer answer, as EVENT_ANSWER, once it has weighed its chances. It
 * blocks for that only if `wait`. */
void consent_poll(bool wait);

/* Forgets any request. */
void consent_withdraw(void);

#endif
