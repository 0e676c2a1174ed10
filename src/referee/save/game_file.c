#include "referee/save/game_file.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "referee/catalogue.h"
#include "referee/plugin.h"
#include "referee/referee.h"
#include "referee/save/autosave_folder.h"
#include "referee/save/transcript.h"

#include <stdlib.h>
#include <string.h>

static FileAnswer answer_for(SaveState state, OpenedGame *opened) {
    opened->is_part = state == SAVE_DAMAGED;
    if (state == SAVE_UNREADABLE)
        return FILE_REFUSED;
    return opened->is_part ? FILE_NEEDS_CONFIRMING : FILE_DONE;
}

static FileAnswer open_transcript(const char *text, const char *origin,
                                  Changes changes, OpenedGame *opened,
                                  Text *why) {
    const Game *on_table = referee_record() ? &referee_record()->game : NULL;
    *opened = (OpenedGame){.is_transcript = true};
    return answer_for(
        transcript_parse(text, origin, on_table, changes, &opened->record, why),
        opened);
}

FileAnswer game_text_open(const char *text, OpenedGame *opened, Text *why) {
    return open_transcript(text, "Pasted", (Changes){0}, opened, why);
}

static FileAnswer open_transcript_file(const char *path, Changes changes,
                                       OpenedGame *opened, Text *why) {
    Text text = {0};
    const FileAnswer answer =
        file_read_text(path, MAX_SAVE_MEGABYTES, &text, why)
            ? open_transcript(text_string(&text), path, changes, opened, why)
            : FILE_REFUSED;
    text_free(&text);
    return answer;
}

FileAnswer game_open(const char *name, Changes changes, OpenedGame *opened,
                     Text *why) {
    *opened = (OpenedGame){0};
    if (is_saved_game(name)) {
        opened->path = copy_string(name);
        return answer_for(save_read(name, changes, &opened->record, why),
                          opened);
    }
    if (is_transcript_file(name))
        return open_transcript_file(name, changes, opened, why);
    Game game;
    if (!game_load(name, changes, &game, why))
        return FILE_REFUSED;
    opened->record = record_start(&game, NULL, random_fresh_seed());
    game_free(&game);
    return FILE_DONE;
}

static bool is_safe_to_open(const char *path, Text *why) {
    if (is_plugin_path(path))
        return refuse(why,
                      "%s is a plug-in: a program, which could do anything. If "
                      "you trust it, name it on the command line, after "
                      "'parlour'.",
                      path);
    return !file_exists(path) || file_is_regular(path) ||
           refuse(why,
                  "%s is not an ordinary file. Choose a saved game or a rules "
                  "file.",
                  path);
}

FileAnswer game_file_open(const char *path, OpenedGame *opened, Text *why) {
    *opened = (OpenedGame){0};
    if (!is_safe_to_open(path, why))
        return FILE_REFUSED;
    /* A bare name could be taken for a shipped game's. */
    char *name = strchr(path, '.') ? copy_string(path) : path_absolute(path);
    const FileAnswer answer = game_open(name, (Changes){0}, opened, why);
    free(name);
    return answer;
}

void opened_game_begin(OpenedGame *opened) {
    if (opened->path || opened->is_transcript)
        referee_begin(&opened->record, opened->path);
    else
        referee_new_from(&opened->record.game, NULL);
    /* A damaged file may be mended yet, so it is not replaced unasked. */
    if (opened->path && !opened->is_part && !is_autosave(opened->path))
        referee_set_file(opened->path);
    opened_game_free(opened);
}

void opened_game_free(OpenedGame *opened) {
    record_free(&opened->record);
    free(opened->path);
    *opened = (OpenedGame){0};
}

static bool is_own_file(const char *path) {
    char *absolute = path_absolute(path);
    const bool same = referee_file() && strcmp(referee_file(), absolute) == 0;
    free(absolute);
    return same;
}

FileAnswer game_file_save(const char *path, bool is_confirmed, Text *why) {
    if (!file_check_output(FILE_SAVED_GAME, path, why))
        return FILE_REFUSED;
    if (!is_confirmed && file_is_regular(path) && !is_own_file(path)) {
        refuse(why, "%s exists already.", path);
        return FILE_NEEDS_CONFIRMING;
    }
    if (!save_write(referee_record(), path, why))
        return FILE_REFUSED;
    referee_set_file(path);
    return FILE_DONE;
}

char *game_file_usual_path(const char *folder) {
    if (referee_file())
        return copy_string(referee_file());
    return path_first_free(folder, game_title(&referee_record()->game),
                           SAVE_EXTENSION);
}
