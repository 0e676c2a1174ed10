/* The person in Pig: what they are told and asked, and their answers. */
#ifndef REFEREE_CONSOLE_PIG_PERSON_H
#define REFEREE_CONSOLE_PIG_PERSON_H

#include "referee/console/commands.h"

/* Gives the rules and the computer's policy. */
void pig_person_welcome(const PlayerConsole *player);

/* Gives both scores. */
void pig_person_show_scores(const PlayerConsole *player);

/* `y`: ends a wait, or rolls again. */
ConsoleCommand pig_person_yes;

/* `n` and `hold`: hands over the dice. */
ConsoleCommand pig_person_no;

#endif
