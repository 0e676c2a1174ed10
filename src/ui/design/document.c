#include "ui/design/document.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "grid/file/change.h"
#include "grid/file/draft.h"
#include "grid/file/merge.h"
#include "grid/file/rewrite.h"
#include "grid/file/setting.h"
#include "grid/file/write.h"
#include "referee/watch.h"
#include "ui/design/document_history.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct Document {
    char *path;
    bool is_made, is_gone;
    Editions editions;
    bool joins_changes, has_open_step;
    Rules *rules;
    uint64_t revision;
    RuleSources sources;
    Lookout lookout;
    Text errors, news;
};

static Edition *current(const Document *document) {
    return &document->editions.items[document->editions.current];
}

/* `sources` may be NULL. */
static bool load(const Document *document, const char *text, RuleSpec *spec,
                 RuleSources *sources, Text *error) {
    RuleSources read;
    const bool loads =
        draft_finish(draft_load(text, document->path, &read), spec, error);
    rule_sources_free(sources ? sources : &read);
    if (sources)
        *sources = read;
    return loads;
}

static void take_up(Document *document, const RuleSpec *spec) {
    if (document->rules && spec_equal(spec, document_spec(document)))
        return;
    rules_release(document->rules);
    document->rules = rules_from_spec(spec);
    document->revision++;
}

static void load_current(Document *document) {
    RuleSpec spec;
    Edition *edition = current(document);
    text_truncate(&document->errors, 0);
    edition->loads = load(document, edition->text, &spec, &document->sources,
                          &document->errors);
    if (edition->loads)
        take_up(document, &spec);
}

static bool make_folder(Document *document, Text *error) {
    char *folder = path_folder(document->path);
    const bool is_made = folder_create(folder, error);
    if (is_made && !document->is_made && file_exists(document->path)) {
        char *stem = path_stem(document->path);
        free(document->path);
        document->path = path_first_free(folder, stem, ".rules");
        free(stem);
    }
    free(folder);
    return is_made;
}

static bool overwrite(const char *path, const Text *bytes, Text *error) {
    Text cause = {0};
    const bool is_written = file_write(FILE_RULES, path, bytes, &cause);
    if (!is_written)
        refuse(error, "%s New can make a copy for you to change.",
               text_string(&cause));
    text_free(&cause);
    return is_written;
}

static bool write_text(Document *document, const char *text, Encoding encoding,
                       Text *error) {
    Text bytes = {0};
    text_add_encoded(&bytes, text, encoding);
    const char *path = document->path;
    bool is_written =
        bytes.length <= (size_t)MAX_RULES_MEGABYTES * MEGABYTE ||
        refuse(error, "%s: the file would pass %d MB. Shorten it.", path,
               MAX_RULES_MEGABYTES);
    if (document->is_made && !document->is_gone)
        is_written = is_written && overwrite(path, &bytes, error);
    else
        is_written = is_written && make_folder(document, error) &&
                     file_write_new(FILE_RULES, document->path, &bytes, error);
    document->is_made |= is_written;
    document->is_gone &= !is_written;
    text_free(&bytes);
    return is_written;
}

/* Saves a changed text as a step, and releases it. */
static bool save_step(Document *document, Text *text, Text *why) {
    const Encoding encoding = current(document)->encoding;
    const bool is_new = strcmp(text_string(text), current(document)->text) != 0;
    const bool is_saved =
        !is_new || write_text(document, text_string(text), encoding, why);
    if (is_new && is_saved) {
        document->editions.current -= document->has_open_step;
        editions_add(&document->editions, text_string(text), encoding);
        document->has_open_step = document->joins_changes;
        load_current(document);
    }
    text_free(text);
    return is_saved;
}

static bool has_parent(const Document *document) {
    char *parent = document_value(document, (Setting){key_named("extends"), 0});
    const bool is_named = *parent;
    free(parent);
    return is_named;
}

static bool save_rules(Document *document, const RuleSpec *wanted, Text *why) {
    const bool had_parent = has_parent(document);
    Text text = {0};
    const bool is_saved = spec_rewrite(current(document)->text, document->path,
                                       wanted, &text, why) &&
                          save_step(document, &text, why);
    if (had_parent && !has_parent(document))
        text_add(&document->news,
                 "That was inherited, so this game now builds on nothing, and "
                 "its own file has all the other rules. Undo takes that back.");
    return is_saved;
}

/* The editor started from `source`, and so never saw what led to `ours`. Where
 * both changed one key, the editor's is the later word. */
static void restore_changes(Document *document, const char *source,
                            const RuleSpec *ours) {
    RuleSpec before, merged = *ours;
    if (!load(document, source, &before, NULL, NULL))
        return;
    spec_merge(&merged, &before, document_spec(document));
    if (spec_equal(&before, ours) ||
        spec_equal(&merged, document_spec(document)))
        return;
    const bool is_restored = strcmp(source, current(document)->text) != 0 &&
                             save_rules(document, &merged, NULL);
    document->has_open_step = false;
    text_truncate(&document->news, 0);
    text_addf(&document->news,
              "Your text editor saved %s over changes made in Design. %s",
              path_name(document->path),
              is_restored
                  ? "They were put back beside its own, so reload the "
                    "file there. Undo in Design gives its version alone."
                  : "Undo in Design brings them back.");
}

static void take_outside_edit(Document *document, const char *text,
                              Encoding encoding) {
    const RuleSpec ours = *document_spec(document);
    const Edition *start = editions_find_source(&document->editions, text);
    char *source =
        start && start != current(document) ? copy_string(start->text) : NULL;
    editions_add(&document->editions, text, encoding)->is_outside = true;
    document->has_open_step = false;
    load_current(document);
    if (source && current(document)->loads)
        restore_changes(document, source, &ours);
    free(source);
}

static bool read_text(const char *path, Text *text, Encoding *encoding,
                      Text *error) {
    Text bytes = {0};
    const size_t limit = (size_t)MAX_RULES_MEGABYTES * MEGABYTE;
    const bool is_read =
        file_read_bytes(path, limit, &bytes) &&
        text_add_verbatim(text, text_string(&bytes), bytes.length, encoding);
    /* The usual reader words the cause, but would wait on a pipe. */
    if (!is_read && (path_facts(path).type == PATH_PIPE ||
                     file_read_text(path, MAX_RULES_MEGABYTES, &bytes, error)))
        refuse(error, "%s: this cannot be edited. Name a rules file.", path);
    text_free(&bytes);
    return is_read;
}

static bool notice_loss(Document *document) {
    document->is_gone = !file_exists(document->path);
    return document->is_gone;
}

/* Catches up with the file, and returns whether it may be written. An editor
 * may empty it before filling it, so that counts only once it `is_still`. */
static bool catch_up(Document *document, bool is_still, Text *why) {
    if (!document->is_made || notice_loss(document))
        return true;
    Text text = {0}, error = {0};
    Encoding encoding;
    bool is_read = read_text(document->path, &text, &encoding, &error);
    if (!is_read) {
        text_free(&document->errors);
        document->errors = error;
        refuse(why, "%s", text_string(&error));
    } else if (!strcmp(text_string(&text), current(document)->text)) {
        current(document)->encoding = encoding;
        load_current(document);
    } else if (text.length > 0 || is_still) {
        take_outside_edit(document, text_string(&text), encoding);
    } else {
        is_read = refuse(why, "Another program is saving the file. Try again.");
    }
    text_free(&text);
    return is_read;
}

static bool begin_change(Document *document, Text *why) {
    return catch_up(document, false, why) &&
           (!document->errors.length ||
            refuse(why, "The file has errors, so nothing was changed. Mend "
                        "them in a text editor, or undo."));
}

/* A missing file has a stamp of 0, which must count as a change. */
static Document *new_document(void) {
    Document *document = allocate(1, sizeof *document);
    document->lookout.handled_stamp = UINT64_MAX;
    return document;
}

Document *document_open_file(const char *path) {
    Document *document = new_document();
    document->path = path_absolute(path);
    document->is_made = true;
    Text text = {0};
    Encoding encoding = {0};
    RuleSpec spec;
    spec_default(&spec);
    char *stem = path_stem(path);
    spec_rename(&spec, stem);
    free(stem);
    take_up(document, &spec);
    read_text(document->path, &text, &encoding, NULL);
    editions_add(&document->editions, text_string(&text), encoding);
    load_current(document);
    catch_up(document, true, NULL);
    text_free(&text);
    return document;
}

/* Names the copy "My Checkers", or with a number. Returns its path. */
static char *name_copy(RuleSpec *copy, const char *original) {
    char *folder = user_folder(FOLDER_RULES), *path = NULL;
    for (unsigned number = 1; !path || file_exists(path); number++) {
        Text name = {0};
        text_addf(&name, "%s%s", after_prefix(original, "My ") ? "" : "My ",
                  original);
        if (number > 1)
            text_addf(&name, " %u", number);
        free(path);
        path = path_for_title(folder, text_string(&name), ".rules");
        spec_rename(copy, text_string(&name));
        text_free(&name);
    }
    free(folder);
    return path;
}

/* The copy has no parent, so that every part of it can be removed. */
static Document *open_copy(const RuleSpec *original, const char *preface) {
    Document *document = new_document();
    RuleSpec copy = *original;
    copy.about[0] = copy.credit[0] = '\0';
    document->path = name_copy(&copy, original->name);
    Text text = {0};
    spec_rewrite(preface, NO_FILE, &copy, &text, NULL);
    editions_add(&document->editions, text_string(&text), (Encoding){0});
    load_current(document);
    text_free(&text);
    return document;
}

Document *document_open_copy(const RuleSpec *original) {
    Text preface = {0};
    spec_write_origin(original, &preface);
    Document *document = open_copy(original, text_string(&preface));
    text_free(&preface);
    return document;
}

Document *document_open(const Game *game, Text *error) {
    const RuleSpec *spec = game_spec(game, error);
    if (!spec)
        return NULL;
    if (game_rules_file(game)) {
        Document *document = document_open_file(game_rules_file(game));
        if (document->errors.length > 0)
            take_up(document, spec);
        return document;
    }
    return document_open_copy(spec);
}

Document *document_open_empty(void) {
    RuleSpec spec;
    spec_default(&spec);
    spec_rename(&spec, "Game");
    spec.board.pieces[BLUE] = spec.board.pieces[RED] = 0;
    return open_copy(&spec, "");
}

void document_close(Document *document) {
    if (!document)
        return;
    free(document->path);
    editions_free(&document->editions);
    rules_release(document->rules);
    rule_sources_free(&document->sources);
    text_free(&document->errors);
    text_free(&document->news);
    free(document);
}

const Rules *document_rules(const Document *document) {
    return document->rules;
}

const RuleSpec *document_spec(const Document *document) {
    return rules_spec(document->rules);
}

uint64_t document_revision(const Document *document) {
    return document->revision;
}

const char *document_path(const Document *document) {
    return document->is_made ? document->path : NULL;
}

const char *document_home(const Document *document) {
    return document->path;
}

bool document_is_gone(const Document *document) {
    return document->is_gone;
}

bool document_save(Document *document, Text *error) {
    if (document->is_made && !notice_loss(document))
        return true;
    const Edition *edition = current(document);
    const bool is_saved =
        write_text(document, edition->text, edition->encoding, error);
    load_current(document);
    return is_saved;
}

const char *document_errors(const Document *document) {
    return text_string(&document->errors);
}

char *document_value(const Document *document, Setting setting) {
    if (setting.key->size)
        return setting_value(document_spec(document), setting.index,
                             setting.key, RULES_FORMAT);
    Text text = {0};
    text_add_with_newlines(&text, current(document)->text);
    Lines lines = lines_split(text_string(&text), (Place){0});
    const Line *line = lines_find_top(&lines, setting.key->name);
    char *value = bare_value(line ? line->value : "");
    lines_free(&lines);
    text_free(&text);
    return value;
}

double document_poll(Document *document, double now, Text *news) {
    Lookout *lookout = &document->lookout;
    if (document->is_made && lookout_is_due(lookout, now)) {
        const uint64_t stamp = sources_stamp(&document->sources);
        if (lookout_sees_change(lookout, stamp)) {
            lookout->handled_stamp = stamp;
            catch_up(document, true, NULL);
        }
    }
    if (document->news.length > 0)
        text_addf(news, "%s%s", news->length ? "\n" : "",
                  text_string(&document->news));
    text_truncate(&document->news, 0);
    return document->is_made ? lookout->next_look - now : INFINITY;
}

/* The file may have moved on since the user saw the rules `seen`. */
static bool save_change(Document *document, const RuleSpec *seen,
                        const RuleSpec *wanted, Text *why) {
    RuleSpec merged = *document_spec(document);
    if (spec_equal(seen, &merged))
        return save_rules(document, wanted, why);
    spec_merge(&merged, seen, wanted);
    return save_rules(document, &merged, why);
}

bool document_change(Document *document, const RuleSpec *wanted, Text *why) {
    const RuleSpec seen = *document_spec(document), kept = *wanted;
    return begin_change(document, why) &&
           save_change(document, &seen, &kept, why);
}

bool document_set_board(Document *document, const BoardSpec *board, Text *why) {
    const RuleSpec seen = *document_spec(document);
    const BoardSpec kept = *board;
    RuleSpec wanted = seen;
    Text text = {0};
    if (!begin_change(document, why))
        return false;
    if (!spec_equal(&seen, document_spec(document)))
        return spec_set_board(&wanted, &kept, why) &&
               save_change(document, &seen, &wanted, why);
    return spec_redraw(current(document)->text, document->path, &kept, &text,
                       why) &&
           save_step(document, &text, why);
}

bool document_set(Document *document, Setting setting, const char *value,
                  Text *why) {
    RuleSpec wanted = *document_spec(document);
    Text text = {0};
    if (setting.key->size)
        return spec_set(&wanted, setting.index, setting.key, value, why) &&
               document_change(document, &wanted, why);
    return begin_change(document, why) &&
           spec_rewrite_top(current(document)->text, document->path,
                            setting.key, value, &text, why) &&
           save_step(document, &text, why);
}

/* The section of a zone that is being painted can be undone away. */
static bool has_section(const Document *document, Setting setting) {
    return setting.index <
           section_count(document_spec(document), setting.key->section);
}

Bitboard document_zone(const Document *document, Setting zone, Side side) {
    if (!has_section(document, zone))
        return 0;
    return spec_zone(document_spec(document), zone.index, zone.key, side);
}

bool document_paint(Document *document, Setting zone, Bitboard squares,
                    bool is_in, Text *why) {
    if (!has_section(document, zone))
        return refuse(why, "Those squares belonged to a move or piece that is "
                           "gone. Choose others to paint.");
    RuleSpec wanted = *document_spec(document);
    spec_paint(&wanted, zone.index, zone.key, squares, is_in);
    return document_change(document, &wanted, why);
}

void document_begin_step(Document *document) {
    document->joins_changes = true;
    document->has_open_step = false;
}

void document_end_step(Document *document) {
    document->joins_changes = document->has_open_step = false;
}

bool document_can_undo(const Document *document) {
    return document->editions.current > 0;
}

bool document_can_redo(const Document *document) {
    return document->editions.current + 1 < document->editions.count;
}

static bool go_to(Document *document, size_t index, Text *why) {
    const Edition *edition = &document->editions.items[index];
    if (!write_text(document, edition->text, edition->encoding, why))
        return false;
    document->editions.current = index;
    document->has_open_step = false;
    load_current(document);
    return true;
}

bool document_undo(Document *document, Text *why) {
    return catch_up(document, false, why) && document_can_undo(document) &&
           go_to(document, document->editions.current - 1, why);
}

bool document_redo(Document *document, Text *why) {
    return catch_up(document, false, why) && document_can_redo(document) &&
           go_to(document, document->editions.current + 1, why);
}
