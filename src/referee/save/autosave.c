#include "referee/save/autosave.h"

#include "base/memory.h"
#include "base/platform/system.h"
#include "referee/referee.h"
#include "referee/save/autosave_folder.h"
#include "referee/save/save.h"

#include <math.h>
#include <stdlib.h>

/* Each write is of the whole game. Past this length, actions that come faster
 * than anyone can play share a write, or a scripted game would take hours. */
enum { LONG_GAME = 2000 };

/* A write is put off by this much at most, also while another copy saves. */
static const double MOST_SECONDS_LATE = 0.1;

static struct Autosave {
    AutosaveFile file;
    char *named_path; /* from --save */
    bool holds_finished_game;
    bool is_owed, has_failed;
    double last_write, owed_at;
} autosave;

/* A game that nobody has touched would only clutter the list. */
static bool is_worth_keeping(const Record *record) {
    return autosave.file.path || record->length > 0 ||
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
    referee_tell(saved ? EVENT_NOTICE : EVENT_PROBLEM, text_string(problem));
}

static void write_now(void) {
    const Record *record = referee_record();
    Text contents = {0}, problem = {0};
    save_text(record, &contents);
    const bool named =
        !autosave.named_path ||
        file_write(FILE_SAVED_GAME, autosave.named_path, &contents, &problem);
    const bool kept = !is_worth_keeping(record) ||
                      autosave_file_write(&autosave.file, record, &contents,
                                          named ? &problem : NULL);
    autosave.holds_finished_game = is_over(record_now(record)->outcome);
    autosave.is_owed = false;
    autosave.last_write = clock_seconds();
    report(named && kept, &problem);
    text_free(&contents);
    text_free(&problem);
}

double autosave_poll(void) {
    if (!autosave.is_owed)
        return INFINITY;
    const double wait = autosave.owed_at - clock_seconds();
    if (wait > 0)
        return wait;
    write_now();
    return INFINITY;
}

static void write_soon(bool may_share) {
    const bool is_busy = autosave_file_is_busy(&autosave.file);
    if (!may_share && !is_busy) {
        write_now();
        return;
    }
    if (!autosave.is_owed)
        autosave.owed_at = (is_busy ? clock_seconds() : autosave.last_write) +
                           MOST_SECONDS_LATE;
    autosave.is_owed = true;
    autosave_poll();
}

static void observe(void *context, const Event *event) {
    (void)context;
    switch (event->kind) {
    case EVENT_LEAVE:
        if (autosave.is_owed || autosave.has_failed)
            write_now();
        autosave_file_release(&autosave.file);
        return;
    case EVENT_ACTION:
        write_soon(event->record->length > LONG_GAME &&
                   !is_over(record_now(event->record)->outcome));
        return;
    case EVENT_OPEN:
        autosave_file_adopt(&autosave.file, event->record, event->text);
        break;
    case EVENT_UNDO:
    case EVENT_RULES:
        if (autosave.holds_finished_game)
            autosave_file_release(&autosave.file);
        break;
    case EVENT_NEW:
    case EVENT_BRANCH:
    case EVENT_REDO:
    case EVENT_SEATS:
        break;
    default:
        return;
    }
    write_soon(false);
}

void autosave_start(void) {
    observers_attach(observe, NULL);
}

/* What is at `path` is about to be replaced. Its own text is kept, so that
 * nothing is lost even from a damaged game or a plug-in's. */
static bool keep_earlier_file(const char *path, Text *error) {
    Text contents = {0};
    Record earlier = {0};
    AutosaveFile file = {0};
    bool kept = file_read_text(path, MAX_SAVE_MEGABYTES, &contents, error);
    const bool is_whole =
        kept && save_parse(text_string(&contents), path, (Changes){0}, &earlier,
                           NULL) == SAVE_WHOLE;
    if (is_whole)
        autosave_file_adopt(&file, &earlier, path);
    if (kept && contents.length > 0 && !file.path)
        kept = autosave_file_write(
            &file, is_whole ? &earlier : referee_record(), &contents, error);
    autosave_file_release(&file);
    record_free(&earlier);
    text_free(&contents);
    return kept;
}

bool autosave_also_to(const char *path, Text *error) {
    if (!file_check_output(FILE_SAVED_GAME, path, error) ||
        (file_exists(path) && !keep_earlier_file(path, error)) ||
        !save_write(referee_record(), path, error))
        return false;
    free(autosave.named_path);
    autosave.named_path = copy_string(path);
    return true;
}

void autosave_stop(void) {
    observers_detach(observe, NULL);
    autosave_file_release(&autosave.file);
    free(autosave.named_path);
    autosave = (struct Autosave){0};
}
