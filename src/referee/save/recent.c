#include "referee/save/recent.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "referee/save/save.h"

#include <stdlib.h>
#include <string.h>

/* Start-up must stay quick however many finished games pile up. */
enum { MOST_SEARCHED = 100 };

static int newest_first(const void *first, const void *second) {
    const RecentGame *one = first, *other = second;
    return (one->modified < other->modified) -
           (one->modified > other->modified);
}

RecentGames recent_games(void) {
    char *folder = user_folder(FOLDER_GAMES);
    Listing listing;
    folder_list(folder, &listing, NULL);
    RecentGames recent = {allocate(listing.count, sizeof(RecentGame)), 0};
    for (size_t i = 0; i < listing.count; i++) {
        const FolderEntry *entry = &listing.entries[i];
        if (!entry->is_folder && has_suffix(entry->name, SAVE_EXTENSION))
            recent.games[recent.count++] =
                (RecentGame){path_join(folder, entry->name), entry->modified};
    }
    qsort(recent.games, recent.count, sizeof(RecentGame), newest_first);
    listing_free(&listing);
    free(folder);
    return recent;
}

void recent_games_free(RecentGames *recent) {
    for (size_t i = 0; i < recent->count; i++)
        free(recent->games[i].path);
    free(recent->games);
    *recent = (RecentGames){0};
}

bool is_autosave(const char *path) {
    char *games = user_folder(FOLDER_GAMES), *resolved = path_absolute(games);
    char *absolute = path_absolute(path), *folder = path_folder(absolute);
    const bool is_inside = strcmp(folder, resolved) == 0;
    free(games);
    free(resolved);
    free(absolute);
    free(folder);
    return is_inside;
}

char *recent_unfinished(Record *record) {
    RecentGames recent = recent_games();
    char *found = NULL;
    *record = (Record){0};
    for (size_t i = 0; !found && i < recent.count && i < MOST_SEARCHED; i++) {
        const char *path = recent.games[i].path;
        if (save_read(path, (Changes){0}, record, NULL) == SAVE_WHOLE &&
            !is_over(record_now(record)->outcome))
            found = copy_string(path);
        else
            record_free(record);
    }
    recent_games_free(&recent);
    return found;
}
