#include "ui/files/errand.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"
#include "referee/plugin.h"
#include "referee/referee.h"
#include "referee/save/save.h"

#include <stdlib.h>

const char *const *errand_extensions(const Errand *errand) {
    static const char *const EXTENSIONS[][3] = {
        [ERRAND_OPEN] = {SAVE_EXTENSION, ".rules"},
        [ERRAND_SAVE] = {SAVE_EXTENSION},
        [ERRAND_EXPORT] = {".png"}};
    return EXTENSIONS[errand->kind];
}

char *errand_usual_path(const Errand *errand, const char *folder) {
    return path_first_free(folder, game_title(&referee_record()->game),
                           errand_extensions(errand)[0]);
}

static bool open_saved_game(Errand *errand) {
    Record *record = &errand->good_part;
    const SaveState state =
        save_read(errand->path, (Changes){0}, record, &errand->obstacle);
    if (state == SAVE_WHOLE)
        referee_begin(record, errand->path);
    if (state == SAVE_DAMAGED) {
        text_addf(&errand->obstacle,
                  "\n\nThe part before that is good, and has %zu action%s.",
                  record->length, plural(record->length));
        errand->offer = "Open the good part";
    }
    return state == SAVE_WHOLE;
}

static bool open_file(Errand *errand) {
    const char *path = errand->path;
    if (is_plugin_path(path))
        return refuse(&errand->obstacle,
                      "%s is a plug-in: a program, which could do anything. If "
                      "you trust it, name it on the command line, after "
                      "'parlour'.",
                      path);
    if (file_exists(path) && !file_is_regular(path))
        return refuse(&errand->obstacle,
                      "%s is not an ordinary file. Choose a saved game or a "
                      "rules file.",
                      path);
    return is_saved_game(path) ? open_saved_game(errand)
                               : referee_new(path, &errand->obstacle);
}

static bool write_file(Errand *errand) {
    const bool is_game = errand->kind == ERRAND_SAVE;
    if (is_game ? !save_write(referee_record(), errand->path, &errand->obstacle)
                : !desk_export_diagram(errand->desk, errand->rules,
                                       &errand->position, errand->path,
                                       &errand->obstacle))
        return false;
    Text news = {0};
    text_addf(&news, "Saved the %s in %s", is_game ? "game" : "diagram",
              errand->path);
    observers_notify((Event){.kind = EVENT_NOTICE,
                             .record = referee_record(),
                             .text = text_string(&news)});
    text_free(&news);
    return true;
}

static bool write_new_file(Errand *errand) {
    if (!file_is_regular(errand->path))
        return write_file(errand);
    errand->offer = "Replace";
    return refuse(&errand->obstacle, "%s exists already. Replace it?",
                  errand->path);
}

bool errand_try(Errand *errand, const char *path) {
    const char *extension = errand_extensions(errand)[0];
    Text whole = {0};
    text_add(&whole, path);
    if (errand->kind != ERRAND_OPEN && !has_suffix(path, extension))
        text_add(&whole, extension);
    errand_dismiss(errand);
    errand->path = path_absolute(text_string(&whole));
    text_free(&whole);
    return errand->kind == ERRAND_OPEN ? open_file(errand)
                                       : write_new_file(errand);
}

bool errand_insist(Errand *errand) {
    errand->offer = NULL;
    text_free(&errand->obstacle);
    if (errand->kind != ERRAND_OPEN)
        return write_file(errand);
    referee_begin_part(&errand->good_part, errand->path);
    return true;
}

void errand_dismiss(Errand *errand) {
    text_free(&errand->obstacle);
    errand->offer = NULL;
    free(errand->path);
    errand->path = NULL;
    record_free(&errand->good_part);
}

void errand_free(Errand *errand) {
    errand_dismiss(errand);
    rules_release(errand->rules);
    *errand = (Errand){.desk = errand->desk};
}
