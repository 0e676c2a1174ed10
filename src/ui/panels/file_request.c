#include "ui/panels/file_request.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"
#include "referee/referee.h"

#include <stdlib.h>
#include <string.h>

const char *const *file_request_extensions(const FileRequest *request) {
    static const char *const EXTENSIONS[][5] = {
        [TO_OPEN] = {SAVE_EXTENSION, ".rules", ".pgn", ".pdn"},
        [TO_SAVE] = {SAVE_EXTENSION},
        [TO_EXPORT] = {".png"}};
    return EXTENSIONS[request->purpose];
}

static bool is_in_folder(const char *path, const char *folder) {
    char *own = path_folder(path);
    const bool is_in = strcmp(own, folder) == 0;
    free(own);
    return is_in;
}

char *file_request_usual_path(const FileRequest *request, const char *folder) {
    if (request->purpose == TO_SAVE && referee_file() &&
        is_in_folder(referee_file(), folder))
        return game_file_usual_path(folder);
    return path_first_free(folder, game_title(&referee_record()->game),
                           file_request_extensions(request)[0]);
}

static bool begin_or_offer(FileRequest *request, FileAnswer answer) {
    if (answer == FILE_DONE)
        opened_game_begin(&request->opened);
    if (answer == FILE_NEEDS_CONFIRMING) {
        const size_t length = request->opened.record.length;
        text_addf(&request->obstacle,
                  "\n\nThe part before that is good, and has %zu action%s.",
                  length, plural(length));
        request->offer = "Open the good part";
    }
    return answer == FILE_DONE;
}

static FileAnswer export_diagram(FileRequest *request, bool is_confirmed) {
    Text *why = &request->obstacle;
    if (!file_check_output(FILE_PNG, request->path, why))
        return FILE_REFUSED;
    if (!is_confirmed && file_exists(request->path)) {
        text_addf(why, "%s exists already.", request->path);
        return FILE_NEEDS_CONFIRMING;
    }
    return desk_export_diagram(request->desk, request->rules,
                               &request->position, request->path, why)
               ? FILE_DONE
               : FILE_REFUSED;
}

static bool write_file(FileRequest *request, bool is_confirmed) {
    const bool is_game = request->purpose == TO_SAVE;
    const FileAnswer answer =
        is_game
            ? game_file_save(request->path, is_confirmed, &request->obstacle)
            : export_diagram(request, is_confirmed);
    if (answer == FILE_NEEDS_CONFIRMING) {
        text_add(&request->obstacle, " Replace it?");
        request->offer = "Replace";
    }
    if (answer == FILE_DONE) {
        Text news = {0};
        text_addf(&news, "Saved the %s in %s", is_game ? "game" : "diagram",
                  request->path);
        referee_tell(EVENT_NOTICE, text_string(&news));
        text_free(&news);
    }
    return answer == FILE_DONE;
}

bool file_request_try(FileRequest *request, const char *path) {
    const char *extension = file_request_extensions(request)[0];
    Text whole = {0};
    text_add(&whole, path);
    if (request->purpose != TO_OPEN && !has_suffix(path, extension))
        text_add(&whole, extension);
    file_request_dismiss(request);
    request->path = path_absolute(text_string(&whole));
    text_free(&whole);
    if (request->purpose != TO_OPEN)
        return write_file(request, false);
    return begin_or_offer(
        request,
        game_file_open(request->path, &request->opened, &request->obstacle));
}

bool file_request_try_text(FileRequest *request, const char *text) {
    file_request_dismiss(request);
    return begin_or_offer(
        request, game_text_open(text, &request->opened, &request->obstacle));
}

bool file_request_confirm(FileRequest *request) {
    request->offer = NULL;
    text_free(&request->obstacle);
    if (request->purpose != TO_OPEN)
        return write_file(request, true);
    opened_game_begin(&request->opened);
    return true;
}

void file_request_dismiss(FileRequest *request) {
    text_free(&request->obstacle);
    request->offer = NULL;
    free(request->path);
    request->path = NULL;
    opened_game_free(&request->opened);
}

void file_request_free(FileRequest *request) {
    file_request_dismiss(request);
    rules_release(request->rules);
    *request = (FileRequest){.desk = request->desk};
}
