/* The games that were autosaved. */
#ifndef REFEREE_SAVE_RECENT_H
#define REFEREE_SAVE_RECENT_H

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

/* Releases the list and leaves it empty. */
void recent_games_free(RecentGames *recent);

/* Tells whether `path` is in the folder of autosaves. */
bool is_autosave(const char *path);

/* Loads the newest game that is unfinished, and returns its path for the
 * caller to free(), or NULL if there is none. */
char *recent_unfinished(Record *record);

#endif
