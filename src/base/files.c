#include "base/files.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Enough to get past the comments at the top of a file. */
enum { OPENING_BYTES = 8192 };

/* An opening starts the first line that is not a comment. Prose can start in
 * the same way, so each kind may also ask for one of some `marks` on the line.
 */
static const struct {
    const char *noun, *ending;
    bool owns_ending;
    const char *openings[12], *marks;
} KINDS[FILE_KINDS] = {
    [FILE_UNKNOWN] = {.noun = "an unfamiliar file"},
    [FILE_RULES] = {.noun = "a rules file",
                    .ending = ".rules",
                    .owns_ending = true,
                    .openings = {"name", "about", "credit", "extends", "format",
                                 "[board", "[piece", "[move", "[turn", "[end"},
                    .marks = "=:]"},
    [FILE_SAVED_GAME] = {.noun = "a saved game",
                         .ending = ".parlour",
                         .owns_ending = true,
                         .openings = {SAVED_GAME_OPENING}},
    [FILE_PLUGIN] = {.noun = "a program",
                     .ending = ".so",
                     .owns_ending = true,
                     .openings = {"\177ELF"}},
    [FILE_LOG] = {.noun = "a log",
                  .ending = ".log",
                  .openings = {"new ", "open "}},
    [FILE_PNG] = {.noun = "a PNG picture",
                  .ending = ".png",
                  .openings = {"\x89PNG"}},
    [FILE_HTML] = {.noun = "a web page",
                   .ending = ".html",
                   .openings = {"<!DOCTYPE html", "<html"}},
    [FILE_SETTINGS] = {.noun = "a settings file",
                       .ending = "/parlour/settings",
                       .openings = {"version"},
                       .marks = "="},
    [FILE_SCORES] = {.noun = "a file of scores",
                     .ending = "/parlour/scores",
                     .openings = {"Parlour scores"}},
    [FILE_STUDY] = {.noun = "a study of a game", .ending = STUDY_ENDING},
};

static bool refuse_binary(const char *path, const Text *bytes, Text *contents,
                          Text *error) {
    const char *start = text_string(bytes), *end = start;
    size_t line = 1;
    for (const char *next = start; *next; end = next) {
        const uint32_t code = utf8_next(&next);
        if (code == REPLACEMENT_CHARACTER)
            break;
        line += code == '\n';
    }
    text_add_decoded(contents, start, (size_t)(end - start));
    return refuse(error,
                  "%s:%zu: this is not a text file%s. Save it as plain text "
                  "(UTF-8).",
                  path, line, line > 1 ? " from here on" : "");
}

bool file_read_text(const char *path, size_t megabytes, Text *contents,
                    Text *error) {
    const PathType type = path_facts(path).type;
    if (type == PATH_DEVICE)
        return refuse(error, "%s: this is a device. Name a file.", path);
    Text bytes = {0};
    bool done = disk_read(path, megabytes * MEGABYTE, &bytes) ||
                refuse_file(error, path, "read");
    /* An empty text would pass for a rules file with every default. */
    if (done && type == PATH_PIPE && bytes.length == 0)
        done = refuse(error,
                      "%s: nothing came through this pipe. Start the program "
                      "that should write to it, or name a file.",
                      path);
    if (done && bytes.length > megabytes * MEGABYTE)
        done = refuse(error,
                      "%s:1: the file is too large: the limit is %zu MB. "
                      "Shorten it, or check that it is the right file.",
                      path, megabytes);
    if (done && !text_add_decoded(contents, text_string(&bytes), bytes.length))
        done = refuse_binary(path, &bytes, contents, error);
    text_free(&bytes);
    return done;
}

bool file_read_bytes(const char *path, size_t limit, Text *bytes) {
    return file_is_regular(path) && disk_read(path, limit, bytes) &&
           bytes->length <= limit;
}

static bool opens_as(FileKind kind, const char *line) {
    const char *const *opening = KINDS[kind].openings;
    while (*opening && !after_prefix(line, *opening))
        opening++;
    /* Nobody edits a log, so a capital letter there means prose. */
    return *opening && (kind != FILE_LOG || *line == **opening) &&
           (!KINDS[kind].marks || strpbrk(line, KINDS[kind].marks));
}

static FileKind kind_of_text(char *rest) {
    const char *line = "";
    while (rest && strchr("#;", *line))
        line = trim(next_piece(&rest, '\n'));
    for (FileKind kind = FILE_RULES; kind < FILE_KINDS; kind++)
        if (opens_as(kind, line))
            return kind;
    return FILE_UNKNOWN;
}

static FileKind kind_of_contents(const char *path) {
    Text bytes = {0}, text = {0};
    disk_read(path, OPENING_BYTES, &bytes);
    const bool is_text =
        text_add_decoded(&text, text_string(&bytes), bytes.length);
    const FileKind kind = kind_of_text(is_text ? text.chars : bytes.chars);
    text_free(&bytes);
    text_free(&text);
    return kind;
}

static FileKind kind_of_name(const char *path) {
    for (FileKind kind = FILE_RULES; kind < FILE_KINDS; kind++)
        if (has_suffix(path, KINDS[kind].ending))
            return kind;
    return FILE_UNKNOWN;
}

/* `target` is where `path` leads. */
static bool check_kind(FileKind kind, const char *path, const char *target,
                       Text *error) {
    const bool is_empty = path_facts(target).size == 0;
    FileKind found = is_empty ? FILE_UNKNOWN : kind_of_contents(target);
    if (!found)
        found = kind_of_name(kind_of_name(target) ? target : path);
    if (found == kind || (is_empty && !KINDS[found].owns_ending))
        return true;
    /* The user never names these, so has no other name to choose. */
    if (!found && (kind == FILE_SETTINGS || kind == FILE_SCORES))
        return true;
    return refuse(error,
                  "%s: this %s %s, not %s. Choose another name, such as one "
                  "that ends in %s.",
                  path, is_empty ? "name is for" : "is", KINDS[found].noun,
                  KINDS[kind].noun, KINDS[kind].ending);
}

/* A rename would replace a read-only file without complaint. */
static bool may_write(const char *target, bool needs_folder) {
    if (file_exists(target) ? !disk_may_write(target) : errno != ENOENT)
        return false;
    char *folder = path_folder(target);
    const bool may = !needs_folder || disk_may_write(folder);
    free(folder);
    return may;
}

bool file_check_output(FileKind kind, const char *path, Text *error) {
    static const char *const NOUNS[] = {[PATH_FOLDER] = "folder",
                                        [PATH_PIPE] = "pipe",
                                        [PATH_DEVICE] = "device"};
    if (!*path)
        return refuse(error, "The file's name is empty. Name a file.");
    char *target = path_absolute(path);
    const PathType type = path_facts(target).type;
    bool is_fit = kind == FILE_LOG && type != PATH_FOLDER;
    if (type == PATH_MISSING || type == PATH_FILE)
        is_fit = check_kind(kind, path, target, error) &&
                 (may_write(target, kind != FILE_LOG || type == PATH_MISSING) ||
                  refuse_file(error, path, "write"));
    else if (!is_fit)
        refuse(error, "%s: this is a %s. Name a file.", path, NOUNS[type]);
    free(target);
    return is_fit;
}

static bool write_whole(const char *path, const Text *contents,
                        bool may_replace, Text *error) {
    char *target = path_absolute(path);
    const bool written =
        disk_write(target, contents, may_replace) ||
        refuse_file(error, path, may_replace ? "write" : "create");
    free(target);
    return written;
}

bool file_write(FileKind kind, const char *path, const Text *contents,
                Text *error) {
    return file_check_output(kind, path, error) &&
           write_whole(path, contents, true, error);
}

bool file_write_new(FileKind kind, const char *path, const Text *contents,
                    Text *error) {
    return file_check_output(kind, path, error) &&
           write_whole(path, contents, false, error);
}

FILE *file_append(FileKind kind, const char *path, Text *error) {
    if (!file_check_output(kind, path, error))
        return NULL;
    char *target = path_absolute(path);
    FILE *file = disk_append(target);
    if (!file)
        refuse_file(error, path, "write");
    free(target);
    return file;
}
