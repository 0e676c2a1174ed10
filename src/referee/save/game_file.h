/* Opening a game, and saving the live one in a file that a person names: the
 * one way for the consoles, the table and the command line. */
#ifndef REFEREE_SAVE_GAME_FILE_H
#define REFEREE_SAVE_GAME_FILE_H

#include "referee/save/save.h"

typedef enum {
    FILE_DONE,
    FILE_NEEDS_CONFIRMING, /* the message says of what, but not how */
    FILE_REFUSED
} FileAnswer;

/* A game that has been read, and is not live yet. */
typedef struct {
    Record record;
    char *path;   /* of the saved game; otherwise NULL */
    bool is_part; /* the record is what is good of a damaged file */
    bool is_transcript;
} OpenedGame;

/* Reads a saved game, a transcript, or whatever game_load() finds for `name`.
 * The good part of a damaged game needs confirming. Free `opened` whatever the
 * answer. */
FileAnswer game_open(const char *name, Changes changes, OpenedGame *opened,
                     Text *why);

/* Like game_open(), for a file that was chosen in the middle of a sitting: it
 * must not be a plug-in, which could do anything, or a pipe, which could keep
 * the windows waiting. */
FileAnswer game_file_open(const char *path, OpenedGame *opened, Text *why);

/* Like game_file_open(), for pasted text that passes is_transcript(). */
FileAnswer game_text_open(const char *text, OpenedGame *opened, Text *why);

/* Makes the game live, and frees `opened`. Rules alone keep the seats. A whole
 * saved game's file becomes its own, unless it is an autosave. */
void opened_game_begin(OpenedGame *opened);

/* Leaves it zeroed. */
void opened_game_free(OpenedGame *opened);

/* Saves the live game in `path`, which becomes its own file: referee_file().
 * Replacing any other saved game needs confirming, and a file of another kind
 * is refused. */
FileAnswer game_file_save(const char *path, bool is_confirmed, Text *why);

/* Returns the live game's own file, or else a free name for it in `folder`,
 * for the caller to free(). */
char *game_file_usual_path(const char *folder);

#endif
