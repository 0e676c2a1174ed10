/* Games as other programs record them, in the manner of PGN: tags such as
 * [Event "Club night"], and then a list of actions. */
#ifndef REFEREE_SAVE_TRANSCRIPT_H
#define REFEREE_SAVE_TRANSCRIPT_H

#include "referee/save/save.h"

/* Tells whether `text` starts with a tag or with move number 1. */
bool is_transcript(const char *text);

/* Tells whether `path` is named like a transcript, or starts like one. */
bool is_transcript_file(const char *path);

/* Plays the actions of `text` on `record`, which a FEN tag starts afresh. An
 * error starts with `origin`, and with the line if there are several. */
bool transcript_play(const char *text, const char *origin, Record *record,
                     Text *error);

/* Replays `text` into a new record of the game that its tags name, under
 * `changes`, or failing that of `usual`, which may be NULL. */
SaveState transcript_parse(const char *text, const char *origin,
                           const Game *usual, Changes changes, Record *record,
                           Text *error);

#endif
