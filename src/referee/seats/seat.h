/* Whatever decides for a side that has no person at this table. A new kind is
 * one file with one Seat, and an entry of SEATS in flow.c. */
#ifndef REFEREE_SEATS_SEAT_H
#define REFEREE_SEATS_SEAT_H

#include "referee/record.h"

typedef enum { SEAT_THINKS, SEAT_DECIDED, SEAT_FAILED } SeatAnswer;

/* All of these are called on the referee's thread. */
typedef struct {
    GameKind game;
    unsigned players; /* a bit for each PlayerKind that it plays as */

    /* Starts on the mover's decision, and returns at once. It must copy what it
     * needs of `record`, and wake the main loop when it has an answer. */
    void *(*start)(const Record *record, Player player);

    /* Gives the action, less its side, and blocks only if `wait`. Any roll
     * means "roll": the referee finds the faces. `words` gets the cause of a
     * failure, or how it came to decide; on a person's turn, the decision as
     * advice, such as "try A2-A3. It takes a piece." */
    SeatAnswer (*poll)(void *work, bool wait, Action *action, Text *words);

    /* Stops and frees what start() returned, finished or not. */
    void (*cancel)(void *work);

    /* May be NULL. Appends what it favours so far; false if it has decided. */
    bool (*muse)(void *work, Text *words);

    /* May be NULL. Drops whatever it keeps between decisions that is of no use
     * in `record`, or with NULL, all of it. It may start to prepare. */
    void (*follow)(const Record *record);

    /* May be NULL. Is as referee_is_studying(). */
    bool (*is_studying)(double *fraction);
} Seat;

/* The built-in players of grid games, which search on another thread. */
extern const Seat SEARCH_SEAT;

#endif
