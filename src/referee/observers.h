/* Observers: code that is told of everything that happens in the live game. */
#ifndef REFEREE_OBSERVERS_H
#define REFEREE_OBSERVERS_H

#include "referee/record.h"

typedef enum {
    EVENT_LEAVE,    /* the live game is about to be replaced or closed */
    EVENT_NEW,      /* any actions it starts with are in the record */
    EVENT_OPEN,     /* `text` is the file */
    EVENT_BRANCH,   /* play goes on from an earlier point, as a new game */
    EVENT_ACTION,   /* record_now() is the action and its result */
    EVENT_END,      /* follows the event that ended the game */
    EVENT_UNDO,     /* `count` actions were taken back */
    EVENT_REDO,     /* `count` actions were made again */
    EVENT_RULES,    /* the rules file changed, and the game goes on under it */
    EVENT_SEATS,    /* someone else sits at `side` */
    EVENT_DUE,      /* referee_due() changed, though nothing was played */
    EVENT_CONTINUE, /* a wait for `y` ended */
    EVENT_HINT,     /* `hint` is a good action, and `text` says so */
    EVENT_COACH,    /* `text` is what the coach tells `side`, who asked */
    EVENT_THOUGHT,  /* `text` is how the computer at `side` came to decide */
    EVENT_NOTICE,   /* `text` is news for the players */
    EVENT_PROBLEM,  /* `text` is an error: in the rules file, or in saving */
    EVENT_CONFLICT, /* `text` says which move the changed rules file forbids;
                       referee_new(NULL) restarts under it */
    EVENT_ASK,      /* `side` asks the other person to agree to `text` */
    EVENT_ANSWER,   /* `text` says what became of that request */
    EVENT_SAY,      /* `side` said `text` */
    EVENT_QUIT      /* someone typed `quit` */
} EventKind;

typedef struct {
    EventKind kind;
    const Record *record; /* the live one, whose address never changes */
    Side side;
    size_t count;
    Action hint;
    const char *text; /* lasts only for the call */
} Event;

/* An observer may detach itself while it is called, and may not play. */
typedef void Observer(void *context, const Event *event);

/* Attaches an observer. They are called in the order of attaching. */
void observers_attach(Observer *observer, void *context);

/* Detaches an observer, if it is attached. */
void observers_detach(Observer *observer, const void *context);

/* Tells every observer. An event raised by an observer waits its turn. */
void observers_notify(Event event);

/* Tells whether an observer is being called now. */
bool observers_are_busy(void);

#endif
