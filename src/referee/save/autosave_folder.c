#include "referee/save/autosave_folder.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "referee/save/save.h"

#include <inttypes.h>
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

/* Games with one title and seed are numbered from 1. */
static char *numbered_path(const Record *record, unsigned number) {
    char *folder = user_folder(FOLDER_GAMES);
    Text title = {0};
    text_addf(&title, "%s %" PRIu64, game_title(&record->game), record->seed);
    if (number > 1)
        text_addf(&title, " %u", number);
    char *path = path_for_title(folder, text_string(&title), SAVE_EXTENSION);
    text_free(&title);
    free(folder);
    return path;
}

static bool holds_game(const AutosaveFile *file, const Text *wanted) {
    Record record;
    Text found = {0};
    if (save_parse(text_string(&file->contents), file->path, (Changes){0},
                   &record, NULL) == SAVE_WHOLE)
        save_text(&record, &found);
    const bool same = strcmp(text_string(&found), text_string(wanted)) == 0;
    record_free(&record);
    text_free(&found);
    return same;
}

void autosave_file_adopt(AutosaveFile *file, const Record *record,
                         const char *opened) {
    char *folder = user_folder(FOLDER_GAMES);
    Text wanted = {0};
    save_text(record, &wanted);
    for (unsigned number = 0; !file->path; number++) {
        file->path = number > 0 ? numbered_path(record, number)
                                : path_join(folder, path_name(opened));
        const bool is_read = file_read_text(file->path, MAX_SAVE_MEGABYTES,
                                            &file->contents, NULL);
        if (!is_read || !holds_game(file, &wanted))
            autosave_file_release(file);
        if (!is_read && number > 0)
            break;
    }
    text_free(&wanted);
    free(folder);
}

/* The file's date cannot tell: another copy rewrites it just by opening it. */
static bool is_as_last_seen(const AutosaveFile *file) {
    Text found = {0};
    const bool same =
        file_read_text(file->path, MAX_SAVE_MEGABYTES, &found, NULL) &&
        strcmp(text_string(&found), text_string(&file->contents)) == 0;
    text_free(&found);
    return same;
}

/* Whoever holds the lock may have chosen the next free number already, so a
 * private file takes one by chance. */
static void choose_path(AutosaveFile *file, const Record *record) {
    unsigned number = file->is_private ? (unsigned)random_fresh_seed() : 1;
    while (file_exists(file->path = numbered_path(record, number++)))
        free(file->path);
}

bool autosave_file_is_busy(const AutosaveFile *file) {
    if (!file->path || file->is_private)
        return false;
    char *folder = path_folder(file->path);
    FolderLock *lock = folder_try_lock(folder);
    const bool is_busy = !lock;
    folder_unlock(lock);
    free(folder);
    return is_busy;
}

/* The folder's lock makes looking at a file and writing it a single step. A
 * copy that is stuck while holding it cannot know of a file made since. */
bool autosave_file_write(AutosaveFile *file, const Record *record,
                         const Text *contents, Text *error) {
    char *folder = user_folder(FOLDER_GAMES);
    const bool has_folder = folder_create(folder, error);
    FolderLock *lock = has_folder ? folder_try_lock(folder) : NULL;
    free(folder);
    if (!has_folder)
        return false;
    if (!lock &&
        strcmp(text_string(contents), text_string(&file->contents)) == 0)
        return true; /* merely opening a game is no reason for a second file */
    if (file->path && !((lock || file->is_private) && is_as_last_seen(file)))
        autosave_file_release(file);
    file->is_private = !lock;
    if (!file->path)
        choose_path(file, record);
    const bool written =
        file_write(FILE_SAVED_GAME, file->path, contents, error);
    folder_unlock(lock);
    if (written) {
        text_truncate(&file->contents, 0);
        text_add(&file->contents, text_string(contents));
    }
    return written;
}

void autosave_file_release(AutosaveFile *file) {
    free(file->path);
    text_free(&file->contents);
    *file = (AutosaveFile){0};
}
