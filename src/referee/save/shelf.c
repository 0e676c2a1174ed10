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

static bool holds_game(const char *path, const Text *wanted) {
    Record record;
    Text found = {0};
    if (save_read(path, (Changes){0}, &record, NULL) == SAVE_WHOLE)
        save_text(&record, &found);
    const bool same = strcmp(text_string(&found), text_string(wanted)) == 0;
    record_free(&record);
    text_free(&found);
    return same;
}

void shelf_adopt(Shelf *shelf, const Record *record, const char *opened) {
    char *folder = user_folder(FOLDER_GAMES);
    char *path = path_join(folder, path_name(opened));
    Text wanted = {0};
    save_text(record, &wanted);
    for (unsigned number = 1; !shelf->path; number++) {
        const uint64_t stamp = file_stamp(path);
        if (stamp && holds_game(path, &wanted)) {
            *shelf = (Shelf){path, stamp};
            break;
        }
        free(path);
        if (!stamp && number > 1)
            break;
        path = numbered_path(record, number);
    }
    text_free(&wanted);
    free(folder);
}

static bool write_locked(Shelf *shelf, const Record *record,
                         const Text *contents, Text *error) {
    if (shelf->path && file_stamp(shelf->path) != shelf->stamp)
        shelf_release(shelf);
    for (unsigned number = 1; !shelf->path; number++) {
        shelf->path = numbered_path(record, number);
        if (file_exists(shelf->path))
            shelf_release(shelf);
    }
    const bool written = file_replace(shelf->path, contents, error);
    shelf->stamp = file_stamp(shelf->path);
    return written;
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
    *shelf = (Shelf){0};
}
