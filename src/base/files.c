#include "base/files.h"

#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Enough to get past the comments at the top of a file. */
enum { OPENING_BYTES = 8192 };

static const struct {
    const char *noun, *ending;
    bool owns_ending;
    const char *openings[12]; /* of the first line that is not a comment */
} KINDS[FILE_KINDS] = {
    [FILE_UNKNOWN] = {"a file of another kind", NULL, false, {NULL}},
    [FILE_RULES] = {"a rules file",
                    ".rules",
                    true,
                    {"name", "about", "credit", "extends", "format", "[board",
                     "[move", "[turn", "[end", "[piece"}},
    [FILE_SAVED_GAME] = {"a saved game",
                         ".parlour",
                         true,
                         {SAVED_GAME_OPENING}},
    [FILE_PLUGIN] = {"a program", ".so", true, {"\177ELF"}},
    [FILE_LOG] = {"a log", ".log", false, {"new ", "open ", "blue ", "red "}},
    [FILE_PNG] = {"a PNG picture", ".png", false, {"\x89PNG"}},
    [FILE_HTML] = {"a web page", ".html", false, {"<!DOCTYPE html", "<html"}},
    [FILE_SETTINGS] = {"a settings file",
                       "/parlour/settings",
                       false,
                       {"version = "}},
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
    if (path_facts(path).type == PATH_DEVICE)
        return refuse(error, "%s: this is a device. Name a file.", path);
    Text bytes = {0};
    bool done = disk_read(path, megabytes * MEGABYTE, &bytes) ||
                refuse_file(error, path, "read");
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

static FileKind kind_of_opening(const char *opening) {
    for (FileKind kind = FILE_UNKNOWN; kind < FILE_KINDS; kind++)
        for (size_t i = 0; KINDS[kind].openings[i]; i++)
            if (after_prefix(opening, KINDS[kind].openings[i]))
                return kind;
    return FILE_UNKNOWN;
}

static FileKind kind_of_text(char *rest) {
    for (char *line; (line = next_piece(&rest, '\n'));) {
        line = trim(line);
        if (!strchr("#;", *line))
            return kind_of_opening(line);
    }
    return FILE_UNKNOWN;
}

static FileKind kind_of_contents(const char *path) {
    Text bytes = {0}, text = {0};
    disk_read(path, OPENING_BYTES, &bytes);
    FileKind kind = kind_of_opening(text_string(&bytes));
    if (!kind && text_add_decoded(&text, text_string(&bytes), bytes.length))
        kind = kind_of_text(text.chars);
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

/* `target` is where `path` leads: a link's own name says little. */
static bool check_kind(FileKind kind, const char *path, const char *target,
                       Text *error) {
    const bool is_empty = path_facts(target).size == 0;
    FileKind found = is_empty ? FILE_UNKNOWN : kind_of_contents(target);
    if (!found)
        found = kind_of_name(target);
    if (found == kind || (is_empty && !KINDS[found].owns_ending))
        return true;
    /* The user never names the settings, so has no other name to choose. */
    if (!found && kind == FILE_SETTINGS)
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

bool file_write(FileKind kind, const char *path, const Text *contents,
                Text *error) {
    return file_check_output(kind, path, error) &&
           file_replace(path, contents, error);
}

bool file_replace(const char *path, const Text *contents, Text *error) {
    char *target = path_absolute(path);
    const bool written =
        disk_replace(target, contents) || refuse_file(error, path, "write");
    free(target);
    return written;
}

bool file_write_new(FileKind kind, const char *path, const Text *contents,
                    Text *error) {
    return file_check_output(kind, path, error) &&
           file_create(path, contents, error);
}

bool file_create(const char *path, const Text *contents, Text *error) {
    char *target = path_absolute(path);
    const bool written =
        disk_create(target, contents) || refuse_file(error, path, "create");
    free(target);
    return written;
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
