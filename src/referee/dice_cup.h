/* Where the live game's dice come from: first any that were undone, so that
 * undo never changes a roll; then a script; then real dice, or the seed. */
#ifndef REFEREE_DICE_CUP_H
#define REFEREE_DICE_CUP_H

#include "referee/record.h"

/* Readies the cup for a new live game, keeping any script that is left. */
void dice_cup_fill(const Record *record);

/* Gives the faces of the live game's next roll, or returns false if people must
 * roll real dice. */
bool dice_cup_shake(const Record *record, uint8_t *faces);

/* Forgets the script, and real dice. */
void dice_cup_empty(void);

/* Makes these faces the next to be rolled. */
void dice_cup_script(const uint8_t *faces, size_t count);

/* Chooses whether people roll real dice and type them in. */
void dice_cup_use_real_dice(bool real);

/* Tells whether people roll real dice. */
bool dice_cup_uses_real_dice(void);

/* Tells whether any face of the live game was not drawn from its seed. */
bool dice_cup_was_scripted(const Record *record);

#endif
