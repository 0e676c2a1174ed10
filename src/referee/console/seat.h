/* The insides of a player's console, shared by the files that make it up. */
#ifndef REFEREE_CONSOLE_SEAT_H
#define REFEREE_CONSOLE_SEAT_H

#include "referee/console/player_console.h"
#include "referee/record.h"

/* A question to this console's own user, which `accept` or `decline` answers.
 * It lapses with the next line. */
typedef struct {
    enum { DOUBT_NONE, DOUBT_OVERWRITE, DOUBT_DAMAGED } kind;
    char *path;
    Record good_part;
} Doubt;

struct PlayerConsole {
    Console *console;
    Audience audience;
    bool pins_board, is_turned;
    Doubt doubt;
};

/* Tells whether the live game is Pig. */
bool is_pig(void);

/* Tells whether the console serves both players. */
bool seat_is_shared(const PlayerConsole *player);

/* Returns the side that the console acts for now. A shared one acts for the
 * only person, or else for whoever is to move. */
Side seat_side(const PlayerConsole *player);

/* Returns who is "you" on this console. */
Audience seat_audience(const PlayerConsole *player);

/* Refuses unless a person sits at the console's side. */
bool seat_has_person(const PlayerConsole *player, Text *why);

/* Writes to the console as printf() would. */
void seat_say(const PlayerConsole *player, Tone tone, const char *format, ...)
    PRINTF_LIKE(3);

/* Writes out the board or the scores. */
void seat_show_picture(const PlayerConsole *player);

/* Writes out the rules. */
void seat_show_rules(const PlayerConsole *player);

/* Forgets any doubt. */
void seat_drop_doubt(PlayerConsole *player);

#endif
