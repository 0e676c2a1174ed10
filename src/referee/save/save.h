/* Saved games: .parlour files. docs/saved-games.md gives the format. */
#ifndef REFEREE_SAVE_SAVE_H
#define REFEREE_SAVE_SAVE_H

#include "referee/record.h"

#define SAVE_EXTENSION ".parlour"

enum { MAX_SAVE_MEGABYTES = 32 };

typedef enum {
    SAVE_WHOLE,
    SAVE_DAMAGED,   /* the record holds the part before the damage */
    SAVE_UNREADABLE /* the record is zeroed */
} SaveState;

/* Appends the whole file, without any actions that were undone. */
void save_text(const Record *record, Text *out);

/* Saves the game, replacing any saved game at `path` all at once, unasked. */
bool save_write(const Record *record, const char *path, Text *error);

/* Replays decoded `text`, from the file called `origin`, into a new record,
 * under any `changes` to its rules. Never loads a plug-in. */
SaveState save_parse(const char *text, const char *origin, Changes changes,
                     Record *record, Text *error);

/* Reads a file with save_parse(). referee_begin() makes the record live. */
SaveState save_read(const char *path, Changes changes, Record *record,
                    Text *error);

/* Tells whether `path` is named like a saved game, or starts like one. */
bool is_saved_game(const char *path);

#endif
