/* How one kind of game is coached. All is of the live game, and is called on
 * the referee's thread. */
#ifndef REFEREE_COACH_COACH_KIND_H
#define REFEREE_COACH_COACH_KIND_H

#include "referee/narration.h"

typedef struct {
    /* Works toward knowing the game from step `first` on, and tells whether it
     * does. It blocks until then only if `wait`; otherwise the main loop is
     * woken when there is more to do. */
    bool (*work)(size_t first, bool wait);

    /* Gives Blue's chance after `step` actions, if that is known. */
    bool (*chance)(size_t step, double *blue);

    /* Appends what is to be said of the game, now that it is known. */
    void (*tell)(Audience audience, Text *out);
} CoachKind;

#endif
