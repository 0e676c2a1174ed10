#include "ui/files/chooser.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LIST_HEIGHT = 580, OBSTACLE_HEIGHT = 290 };

static const char *const TITLES[] = {[ERRAND_OPEN] = "Open a game",
                                     [ERRAND_SAVE] = "Save this game",
                                     [ERRAND_EXPORT] = "Export a diagram"};

static const Command THE_FIELD;

void chooser_focus(Chooser *chooser, Command control) {
    chooser->next_focus = control;
    chooser->moves_focus = true;
}

/* Enter must never replace a file, so the keyboard starts on the way back. */
static void show_obstacle(Chooser *chooser) {
    const Errand *errand = &chooser->errand;
    const bool is_harmless = errand->offer && errand->kind == ERRAND_OPEN;
    chooser->obstacle_scroll.offset = 0;
    chooser->panel.height = OBSTACLE_HEIGHT;
    chooser_focus(
        chooser,
        command(is_harmless ? chooser_insist : chooser_go_back, chooser));
}

static void conclude(Chooser *chooser, bool is_done) {
    chooser->panel.open = !is_done;
    if (!is_done)
        show_obstacle(chooser);
}

static void enter_folder(Chooser *chooser, const char *path) {
    Errand *errand = &chooser->errand;
    char *folder = path_absolute(path);
    if (!file_list_folder(&chooser->list, folder, errand_extensions(errand),
                          &errand->obstacle)) {
        free(folder);
        show_obstacle(chooser);
        return;
    }
    free(chooser->folder);
    free(chooser->usual_path);
    chooser->folder = folder;
    chooser->usual_path =
        errand->kind == ERRAND_OPEN ? NULL : errand_usual_path(errand, folder);
    chooser->scroll.offset = 0;
}

void chooser_begin(Chooser *chooser, ErrandKind kind) {
    errand_free(&chooser->errand);
    file_list_free(&chooser->list);
    line_editor_free(&chooser->field);
    free(chooser->usual_path);
    chooser->usual_path = NULL;
    chooser->errand.kind = kind;
    chooser->panel.open = true;
    chooser->panel.title = TITLES[kind];
    chooser_go_back(chooser);
    if (kind == ERRAND_OPEN)
        chooser_show_recent(chooser);
    else
        chooser_show_folder(chooser);
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void chooser_choose(Chooser *chooser, const char *path) {
    if (is_folder(path) || has_suffix(path, "/")) {
        line_editor_free(&chooser->field);
        enter_folder(chooser, path);
    } else {
        conclude(chooser, errand_try(&chooser->errand, path));
    }
}

void chooser_show_recent(void *context) {
    Chooser *chooser = context;
    file_list_recent(&chooser->list);
    chooser->scroll.offset = 0;
}

void chooser_show_folder(void *context) {
    Chooser *chooser = context;
    if (is_folder(chooser->folder))
        enter_folder(chooser, chooser->folder);
    else
        chooser_go_home(chooser);
}

void chooser_go_home(void *context) {
    enter_folder(context, "~/");
}

void chooser_go_up(void *context) {
    const Chooser *chooser = context;
    char *parent = path_folder(chooser->folder);
    enter_folder(context, parent);
    free(parent);
}

void chooser_pick_row(void *context, size_t index) {
    Chooser *chooser = context;
    if (index >= chooser->list.count)
        return;
    const FileRow *row = &chooser->list.rows[index];
    chooser_focus(chooser, THE_FIELD);
    if (row->is_folder)
        enter_folder(chooser, row->path);
    else if (chooser->errand.kind == ERRAND_OPEN)
        chooser_choose(chooser, row->path);
    else
        line_editor_set(&chooser->field, path_name(row->path));
}

static char *typed_path(const Chooser *chooser) {
    char *typed = path_as_typed(text_string(&chooser->field.text));
    char *path = NULL;
    if (*typed)
        path = path_join(chooser->folder, typed);
    else if (chooser->usual_path)
        path = copy_string(chooser->usual_path);
    free(typed);
    return path;
}

void chooser_submit(void *context) {
    char *path = typed_path(context);
    if (path)
        chooser_choose(context, path);
    free(path);
}

void chooser_insist(void *context) {
    Chooser *chooser = context;
    if (chooser->errand.offer)
        conclude(chooser, errand_insist(&chooser->errand));
}

void chooser_go_back(void *context) {
    Chooser *chooser = context;
    errand_dismiss(&chooser->errand);
    chooser->panel.height = LIST_HEIGHT;
    chooser_focus(chooser, THE_FIELD);
}
