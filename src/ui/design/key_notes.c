#include "ui/design/key_notes.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "lab/warnings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void drop(KeyNotes *notes, bool refusals) {
    size_t kept = 0;
    for (size_t i = 0; i < notes->count; i++)
        if (notes->items[i].is_refusal == refusals)
            free(notes->items[i].words);
        else
            notes->items[kept++] = notes->items[i];
    notes->count = kept;
}

static void add(KeyNotes *notes, const RuleSpec *spec, KeyNote note,
                const char *message) {
    Text words = {0};
    add_plain_message(spec, message, &words);
    note.words = text_take(&words);
    notes->items =
        reserve(notes->items, &notes->capacity, notes->count + 1, sizeof note);
    const size_t at = note.is_refusal ? 0 : notes->count;
    memmove(notes->items + at + 1, notes->items + at,
            (notes->count++ - at) * sizeof note);
    notes->items[at] = note;
}

static void check(void *context, const atomic_bool *cancel) {
    (void)cancel;
    KeyNotes *notes = context;
    if (!has_both_sides(rules_spec(notes->checked), &notes->warnings))
        return;
    Tally *tally = allocate(1, sizeof *tally);
    warnings_find(notes->checked, tally, &notes->warnings);
    free(tally);
}

static void end_check(KeyNotes *notes) {
    task_end(notes->task);
    rules_release(notes->checked);
    text_free(&notes->warnings);
    notes->task = NULL;
    notes->checked = NULL;
}

static void take_warnings(KeyNotes *notes) {
    const RuleSpec *spec = rules_spec(notes->checked);
    char *rest = notes->warnings.chars;
    drop(notes, false);
    for (const char *line; (line = next_piece(&rest, '\n')) && *line;)
        add(notes, spec, (KeyNote){.subject = subject_of(spec, line)}, line);
}

/* The old warnings stay until the new are known, so the cards do not jump. */
void key_notes_update(KeyNotes *notes, const Document *document) {
    const uint64_t revision = document_revision(document);
    if (notes->refused_revision != revision)
        drop(notes, true);
    if (notes->task && task_is_done(notes->task)) {
        if (notes->revision == revision)
            take_warnings(notes);
        end_check(notes);
    }
    if (notes->task || notes->revision == revision)
        return;
    notes->revision = revision;
    notes->checked = rules_share(document_rules(document));
    notes->task = task_start(check, notes);
}

/* Beside a control, it does not matter which lines of the file are at fault. */
static void add_without_places(const char *why, const char *path, Text *out) {
    Text brief = {0};
    text_add_without_folder(&brief, why, path);
    char *rest = brief.chars;
    for (char *line; (line = next_piece(&rest, '\n'));) {
        char *aside = strstr(line, " See also ");
        if (aside)
            *aside = '\0';
        const char *words = after_prefix(line, path_name(path));
        words = words && *words == ':' && isdigit((unsigned char)words[1])
                    ? strchr(words, ' ') + 1
                    : line;
        const char *cause = after_prefix(words, "extends: ");
        text_addf(out, "%s%s", out->length ? "\n" : "", cause ? cause : words);
    }
    text_free(&brief);
}

void key_notes_refuse(KeyNotes *notes, const Document *document,
                      Subject subject, const char *why) {
    drop(notes, true);
    notes->refused_revision = document_revision(document);
    if (!*why)
        return;
    Text words = {0};
    add_without_places(why, document_home(document), &words);
    add(notes, document_spec(document), (KeyNote){subject, .is_refusal = true},
        text_string(&words));
    text_free(&words);
}

void key_notes_free(KeyNotes *notes) {
    end_check(notes);
    drop(notes, false);
    drop(notes, true);
    free(notes->items);
    *notes = (KeyNotes){0};
}
