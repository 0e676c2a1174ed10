/* The user's games folder, which holds a file for each game. Other copies of
 * the program may be writing to it as well, and nothing here waits for them. */
#ifndef REFEREE_SAVE_AUTOSAVE_FOLDER_H
#define REFEREE_SAVE_AUTOSAVE_FOLDER_H

#include "referee/record.h"

typedef struct {
    char *path;
    double modified; /* seconds since 1970 */
} RecentGame;

typedef struct {
    RecentGame *games;
    size_t count;
} RecentGames;

/* Lists them all, the newest first, without reading any: see save_read(). */
RecentGames recent_games(void);

/* Frees the paths too, and leaves the list empty. */
void recent_games_free(RecentGames *recent);

/* Tells whether `path` is in the folder of autosaves. */
bool is_autosave(const char *path);

/* Loads the newest game that is unfinished, and returns its path for the
 * caller to free(), or NULL if there is none. */
char *recent_unfinished(Record *record);

/* One game's file in the folder. Zeroed, there is none yet. */
typedef struct {
    char *path;
    Text contents;   /* as this program last saw them */
    bool is_private; /* made while another copy held the folder's lock */
} AutosaveFile;

/* Takes over a file that holds the same game as `record`, if there is one: most
 * likely the file it was `opened` from. `file` must be zeroed. */
void autosave_file_adopt(AutosaveFile *file, const Record *record,
                         const char *opened);

/* Tells whether another copy may be in the middle of writing this file. */
bool autosave_file_is_busy(const AutosaveFile *file);

/* Writes `contents`, the text of `record`. If someone else has changed the
 * file, or it is busy, theirs is left alone and a new one is started. */
bool autosave_file_write(AutosaveFile *file, const Record *record,
                         const Text *contents, Text *error);

/* Leaves the file as it is, so that the next write starts another. */
void autosave_file_release(AutosaveFile *file);

#endif
