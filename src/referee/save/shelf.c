#include "referee/save/shelf.h"

#include "base/files.h"
#include "base/paths.h"
#include "referee/save/save.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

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

static bool holds_game(const Shelf *shelf, const Text *wanted) {
    Record record;
    Text found = {0};
    if (save_parse(text_string(&shelf->contents), shelf->path, (Changes){0},
                   &record, NULL) == SAVE_WHOLE)
        save_text(&record, &found);
    const bool same = strcmp(text_string(&found), text_string(wanted)) == 0;
    record_free(&record);
    text_free(&found);
    return same;
}

void shelf_adopt(Shelf *shelf, const Record *record, const char *opened) {
    char *folder = user_folder(FOLDER_GAMES);
    Text wanted = {0};
    save_text(record, &wanted);
    for (unsigned number = 0; !shelf->path; number++) {
        shelf->path = number > 0 ? numbered_path(record, number)
                                 : path_join(folder, path_name(opened));
        const bool is_read = file_read_text(shelf->path, MAX_SAVE_MEGABYTES,
                                            &shelf->contents, NULL);
        if (!is_read || !holds_game(shelf, &wanted))
            shelf_release(shelf);
        if (!is_read && number > 0)
            break;
    }
    text_free(&wanted);
    free(folder);
}

/* The file's date cannot tell: another copy rewrites it just by opening it. */
static bool is_as_last_seen(const Shelf *shelf) {
    Text found = {0};
    const bool same =
        file_read_text(shelf->path, MAX_SAVE_MEGABYTES, &found, NULL) &&
        strcmp(text_string(&found), text_string(&shelf->contents)) == 0;
    text_free(&found);
    return same;
}

static bool write_locked(Shelf *shelf, const Record *record,
                         const Text *contents, Text *error) {
    if (shelf->path && !is_as_last_seen(shelf))
        shelf_release(shelf);
    for (unsigned number = 1; !shelf->path; number++) {
        shelf->path = numbered_path(record, number);
        if (file_exists(shelf->path))
            shelf_release(shelf);
    }
    if (!file_replace(shelf->path, contents, error))
        return false;
    text_truncate(&shelf->contents, 0);
    text_add(&shelf->contents, text_string(contents));
    return true;
}

/* The folder's lock makes looking at a file and writing it a single step. */
bool shelf_write(Shelf *shelf, const Record *record, const Text *contents,
                 Text *error) {
    char *folder = user_folder(FOLDER_GAMES);
    bool written = folder_create(folder, error);
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    written = written && write_locked(shelf, record, contents, error);
    if (lock >= 0)
        close(lock);
    free(folder);
    return written;
}

void shelf_release(Shelf *shelf) {
    free(shelf->path);
    text_free(&shelf->contents);
    *shelf = (Shelf){0};
}
