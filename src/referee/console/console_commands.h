/* What a player's console does with a typed line. */
#ifndef REFEREE_CONSOLE_CONSOLE_COMMANDS_H
#define REFEREE_CONSOLE_CONSOLE_COMMANDS_H

#include "referee/console/console_report.h"
#include "referee/save/game_file.h"

/* A question to the console's own user, which `accept` or `decline` answers.
 * It lapses with the next line. Zeroed, there is none. */
typedef struct {
    char *path_to_replace;
    OpenedGame good_part;
} Confirmation;

/* Makes the move or carries out the command, or writes why not. `confirmation`
 * has what the last line asked, and gets what this one does. */
void console_obey(Viewpoint *view, Confirmation *confirmation,
                  const char *text);

/* Leaves it zeroed. */
void confirmation_free(Confirmation *confirmation);

#endif
