/* What the live game is waiting for, and the things that happen by themselves:
 * opening rolls, forced passes and the computer's choices. Whoever runs the
 * main loop sets the pace, by calling referee_advance(). */
#ifndef REFEREE_FLOW_H
#define REFEREE_FLOW_H

#include "referee/referee.h"

/* Two computers are paused after this many actions. */
enum { AUTOMATIC_GAME_LIMIT = 1000 };

typedef enum {
    DUE_NOTHING,   /* the game is over */
    DUE_PERSON,    /* the mover, a person, must decide */
    DUE_CONTINUE,  /* Pig waits for anyone's `y`; at length 0, the welcome */
    DUE_DICE,      /* real dice must be typed: referee_enter_dice() */
    DUE_AUTOMATIC, /* referee_advance() will act */
    DUE_PAUSED     /* it would, but the computers are paused */
} Due;

/* Returns what the game is waiting for. */
Due referee_due(void);

/* Starts the computer thinking, if it is its turn and it has not begun. */
void referee_prepare(void);

/* Makes the one automatic action that is due, and returns true. Never blocks:
 * while the computer thinks it returns false, and the task's waker is called
 * when there is an answer. */
bool referee_advance(void);

/* Like referee_advance(), but waits for any thinking, and any hint. */
bool referee_advance_waiting(void);

/* Advances, waiting as need be, until something else is due. */
void referee_settle(void);

/* Ends a wait for `y`. A person's opening roll follows at once. */
bool referee_continue(Text *why);

/* Rolls for `side`, who chooses to, or asks for real dice. */
bool referee_roll(Side side, Text *why);

/* Returns how many dice a roll has, and sets `*faces` to their highest face. */
size_t referee_dice(unsigned *faces);

/* Answers DUE_DICE with the faces that real dice show. */
bool referee_enter_dice(const uint8_t *faces, size_t count, Text *why);

/* Stops or restarts the computer players. A new game restarts them. */
void referee_pause(bool paused);

/* Keeps any EVENT_PROBLEM back until the next referee_poll(), for a program
 * that starts its game before there is a window or console to show it. */
void referee_hold_problems(void);

/* Does the housekeeping that the main loop owes whenever it wakes: delivers a
 * hint, and reloads a changed rules file. Returns the seconds after which it
 * must be called again, or INFINITY. */
double referee_poll(void);

bool referee_ask_hint(Text *why);
bool referee_hint_is_pending(void);

#endif
