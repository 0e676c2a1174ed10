#include "referee/save/autosave.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "referee/live.h"
#include "referee/save/save.h"
#include "referee/save/shelf.h"

#include <math.h>
#include <stdlib.h>

/* Each write is of the whole game. Past this length, actions that come faster
 * than anyone can play share a write, or a scripted game would take hours. */
enum { LONG_GAME = 2000 };
static const double SECONDS_BETWEEN_LONG_WRITES = 0.1;

static struct Autosave {
    Shelf shelf;
    char *named_path; /* from --save */
    bool holds_finished_game;
    bool is_owed, has_failed;
    double last_write;
} autosave;

/* A game that nobody has touched would only clutter the list. */
static bool is_worth_shelving(const Record *record) {
    return autosave.shelf.path || record->length > 0 ||
           !record_starts_as_usual(record);
}

/* Says so once when saving starts to fail, and once when it works again. */
static void report(bool saved, Text *problem) {
    if (saved != autosave.has_failed)
        return;
    autosave.has_failed = !saved;
    if (saved)
        text_add(problem, "The game is being saved again.");
    else
        text_add(problem, " The game goes on, but is not being saved.");
    live_announce((Event){.kind = saved ? EVENT_NOTICE : EVENT_PROBLEM,
                          .text = text_string(problem)});
}

static void write_now(void) {
    const Record *record = &live.record;
    Text contents = {0}, problem = {0};
    save_text(record, &contents);
    const bool named = !autosave.named_path ||
                       file_replace(autosave.named_path, &contents, &problem);
    const bool shelved = !is_worth_shelving(record) ||
                         shelf_write(&autosave.shelf, record, &contents,
                                     named ? &problem : NULL);
    autosave.holds_finished_game = is_over(record_now(record)->outcome);
    autosave.is_owed = false;
    autosave.last_write = clock_seconds();
    report(named && shelved, &problem);
    text_free(&contents);
    text_free(&problem);
}

double autosave_poll(void) {
    if (!autosave.is_owed)
        return INFINITY;
    const double wait =
        autosave.last_write + SECONDS_BETWEEN_LONG_WRITES - clock_seconds();
    if (wait > 0)
        return wait;
    write_now();
    return INFINITY;
}

static void save_action(const Record *record) {
    if (record->length <= LONG_GAME || is_over(record_now(record)->outcome)) {
        write_now();
        return;
    }
    autosave.is_owed = true;
    autosave_poll();
}

static void observe(void *context, const Event *event) {
    (void)context;
    switch (event->kind) {
    case EVENT_LEAVE:
        if (autosave.is_owed || autosave.has_failed)
            write_now();
        shelf_release(&autosave.shelf);
        return;
    case EVENT_ACTION:
        save_action(event->record);
        return;
    case EVENT_OPEN:
        shelf_adopt(&autosave.shelf, event->record, event->text);
        break;
    case EVENT_UNDO:
    case EVENT_RULES:
        if (autosave.holds_finished_game)
            shelf_release(&autosave.shelf);
        break;
    case EVENT_NEW:
    case EVENT_BRANCH:
    case EVENT_REDO:
    case EVENT_SEATS:
        break;
    default:
        return;
    }
    write_now();
}

void autosave_start(void) {
    observers_attach(observe, NULL);
}

/* What is at `path` is about to be replaced. Its own text is kept, so that
 * nothing is lost even from a damaged game or a plug-in's. */
static bool keep_earlier_file(const char *path, Text *error) {
    Text contents = {0};
    Record earlier = {0};
    Shelf shelf = {0};
    bool kept = file_read_text(path, MAX_SAVE_MEGABYTES, &contents, error);
    if (kept && contents.length > 0 && !is_saved_game(path))
        kept = refuse(error,
                      "%s: this file is not a saved game, and --save would "
                      "replace it. Choose another name.",
                      path);
    const bool is_whole =
        kept && save_parse(text_string(&contents), path, (Changes){0}, &earlier,
                           NULL) == SAVE_WHOLE;
    if (is_whole)
        shelf_adopt(&shelf, &earlier, path);
    if (kept && contents.length > 0 && !shelf.path)
        kept = shelf_write(&shelf, is_whole ? &earlier : &live.record,
                           &contents, error);
    shelf_release(&shelf);
    record_free(&earlier);
    text_free(&contents);
    return kept;
}

bool autosave_also_to(const char *path, Text *error) {
    if ((file_exists(path) && !keep_earlier_file(path, error)) ||
        !save_write(&live.record, path, error))
        return false;
    free(autosave.named_path);
    autosave.named_path = copy_string(path);
    return true;
}

void autosave_stop(void) {
    observers_detach(observe, NULL);
    shelf_release(&autosave.shelf);
    free(autosave.named_path);
    autosave = (struct Autosave){0};
}
