/* What a player's console says, and whom it speaks for. */
#ifndef REFEREE_CONSOLE_CONSOLE_REPORT_H
#define REFEREE_CONSOLE_CONSOLE_REPORT_H

#include "referee/console/console.h"
#include "referee/narration.h"
#include "referee/observers.h"

/* A console as one player sees the game through it, or both do. */
typedef struct {
    Console *console;
    Audience audience;
    bool is_turned;
} Viewpoint;

/* Tells whether the console serves both players. */
bool viewpoint_is_shared(const Viewpoint *view);

/* Returns the side that the console acts for now. A shared one acts for the
 * only person, or else for whoever is to move. */
Side viewpoint_side(const Viewpoint *view);

/* Tells whether the console is one side's own, and the computer plays that. */
bool viewpoint_is_computers(const Viewpoint *view);

/* Returns who is "you" on this console. */
Audience viewpoint_audience(const Viewpoint *view);

/* Returns the name that the person at `side` has given, or else the colour. */
const char *viewpoint_name(const Viewpoint *view, Side side);

/* Writes to the console as printf() would. */
void report(const Viewpoint *view, Tone tone, const char *format, ...)
    PRINTF_LIKE(3);

/* Writes out the board or the scores, as they stand now. */
void report_picture(const Viewpoint *view);

/* Writes out the rules in English, with their headings as news. */
void report_rules(const Viewpoint *view);

/* Introduces the live game, as when the console has just been opened. */
void report_game(const Viewpoint *view);

/* Tells of an event, and of what is to be done next. */
void report_event(const Viewpoint *view, const Event *event);

#endif
