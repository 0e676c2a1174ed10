#include "grid/file/load.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/conflicts.h"
#include "grid/file/sections.h"
#include "grid/file/setting.h"
#include "grid/file/spelling.h"

#include <stdlib.h>
#include <string.h>

static const char RULES_EXTENSION[] = ".rules";

enum { PATH_SIZE = 4096 };

/* Parents take the layers below the game's own, with room to spare for shipped
 * ones, and each --set takes one above. */
enum { GAME_LAYER = 4 * MAX_PARENTS };

typedef struct {
    Draft *draft;
    RuleSources sources; /* the game's file, then its parents in turn */
    bool reads_files;
} Loader;

static void load_text(Loader *loader, const char *text, Place start);

static const char *const DICE_GAMES[] = {"pig", "pig-one-die"};

/* Returns the shipped game called `name`, however it is spelt, or NULL. */
static const EmbeddedFile *find_shipped(const char *name) {
    char *folded = fold_keyword(copy_string(name));
    const EmbeddedFile *game = SHIPPED_RULES;
    while (game->name && strcmp(game->name, folded) != 0)
        game++;
    free(folded);
    return game->name ? game : NULL;
}

/* `message` may be NULL. */
static void explain_unknown_game(const char *name, Text *message) {
    Guess guess = {.typed = name};
    for (const EmbeddedFile *game = SHIPPED_RULES; game->name; game++)
        guess_consider(&guess, game->name);
    for (size_t i = 0; i < COUNT_OF(DICE_GAMES); i++)
        guess_consider(&guess, DICE_GAMES[i]);
    if (guess.best && guess.distance == 0) {
        refuse(message,
               "'%s' is a dice game, and has no rules file. Name a grid game, "
               "such as basic.",
               guess.best);
        return;
    }
    refuse(message, "no game is called '%s'.", excerpt(name).chars);
    guess_suggest(&guess, message);
    refuse(message, " Name one that 'parlour list' shows, or a file ending in "
                    ".rules.");
}

/* A file's name keeps its own dashes and, within quotes, any #. */
static char *parent_name(const char *value) {
    char *copy = copy_string(value), quote;
    char *extension = strstr(copy, RULES_EXTENSION);
    cut_comment(extension && starts_with_quote(copy, &quote) ? extension
                                                             : copy);
    const char *inside = unquote(copy);
    char *name = has_suffix(inside, RULES_EXTENSION) ? copy_string(inside)
                                                     : bare_value(value);
    free(copy);
    return name;
}

static char *path_beside(const char *child, const char *name) {
    char *folder = strchr(child, '/') ? path_folder(child) : copy_string("");
    char *path = path_join(folder, name);
    free(folder);
    return path;
}

/* Returns the name of the file that is at most one slip from `path`, for the
 * caller to free(), or NULL. */
static char *nearest_file(const char *path) {
    char *folder = path_folder(path);
    Listing listing = {0};
    folder_list(folder, &listing, NULL);
    Guess guess = {.typed = path_name(path)};
    for (size_t i = 0; i < listing.count; i++)
        guess_consider(&guess, listing.entries[i].name);
    char *name =
        guess.best && guess.distance <= 1 ? copy_string(guess.best) : NULL;
    listing_free(&listing);
    free(folder);
    return name;
}

/* Failing an exact match, the name is read as Windows would read it. */
static char *parent_path(const char *child, const char *name) {
    char *path = path_beside(child, name);
    if (file_exists(path))
        return path;
    char *written = path + strlen(path) - strlen(name);
    while ((written = strchr(written, '\\')))
        *written = '/';
    char *nearest = nearest_file(path);
    if (nearest && same_word(nearest, path_name(path))) {
        char *actual = path_beside(path, nearest);
        free(path);
        path = actual;
    }
    free(nearest);
    return path;
}

static void suggest_parent(const char *child, const char *name, Text *message) {
    const bool is_file = has_suffix(name, RULES_EXTENSION);
    Text wanted = {0};
    text_addf(&wanted, "%s%s", name, is_file ? "" : RULES_EXTENSION);
    char *path = parent_path(child, wanted.chars), *stem = path_stem(path);
    char *nearest = nearest_file(path);
    const EmbeddedFile *shipped = find_shipped(stem);
    Guess guess = {.best = shipped ? shipped->name : NULL};
    if (nearest && strcmp(nearest, path_name(child)) != 0)
        guess.best = nearest;
    if (!is_file || !file_exists(path))
        guess_suggest(&guess, message);
    free(nearest);
    free(stem);
    free(path);
    text_free(&wanted);
}

static bool is_loading(const Loader *loader, const char *path) {
    char *wanted = path_absolute(path);
    bool found = false;
    for (size_t i = 0; i < loader->sources.count && !found; i++) {
        char *other = path_absolute(loader->sources.paths[i]);
        found = strcmp(wanted, other) == 0;
        free(other);
    }
    free(wanted);
    return found;
}

/* Takes over `path`. */
static bool load_file(Loader *loader, char *path, size_t layer, Text *error) {
    loader->sources.paths[loader->sources.count++] = path;
    Text text = {0};
    const bool is_read =
        file_read_text(path, MAX_RULES_MEGABYTES, &text, error);
    if (is_read)
        load_text(loader, text_string(&text), (Place){path, 1, layer});
    text_free(&text);
    return is_read;
}

static bool load_parent_file(Loader *loader, const char *name, Place child,
                             Text *error) {
    if (!loader->reads_files)
        return refuse(error, "these rules cannot extend a file. Copy in what "
                             "'parlour rules --file' prints for it.");
    if (strlen(name) >= PATH_SIZE)
        return refuse(error,
                      "'%s' cannot be a path: it is too long. Shorten it.",
                      excerpt(name).chars);
    char *path = parent_path(child.source, name);
    if (is_loading(loader, path))
        refuse(error,
               "'%s' leads back to this file, so the parents go round in a "
               "circle. Make one of them extend a shipped game.",
               excerpt(name).chars);
    else if (loader->sources.count > MAX_PARENTS)
        refuse(error,
               "the parents are more than %d deep. Merge some: 'parlour rules "
               "--file' prints a file that needs none.",
               MAX_PARENTS);
    else
        return load_file(loader, path, child.layer - 1, error);
    free(path);
    return false;
}

static void load_parent(Loader *loader, const Line *line) {
    char *name = parent_name(line->value);
    const EmbeddedFile *shipped = find_shipped(name);
    Text error = {0};
    if (shipped)
        load_text(loader, shipped->contents,
                  (Place){shipped->name, 1, line->place.layer - 1});
    else if (has_suffix(name, RULES_EXTENSION))
        load_parent_file(loader, name, line->place, &error);
    else
        explain_unknown_game(name, &error);
    if (error.length > 0 && loader->reads_files)
        suggest_parent(line->place.source, name, &error);
    if (error.length > 0) {
        problem_at(&loader->draft->problems, line->place, "extends: %s",
                   text_string(&error));
        draft_lose_parent(loader->draft);
    }
    text_free(&error);
    free(name);
}

/* The rest of a newer file would give errors that are not its author's. */
static bool check_format(Draft *draft, const Lines *lines) {
    const Line *line = lines_find_top(lines, "format");
    if (!line)
        return true;
    char *value = bare_value(line->value);
    const bool is_newer = strtoull(value, NULL, 10) > RULES_FORMAT &&
                          !value[strspn(value, "0123456789.")];
    if (is_newer) {
        problem_at(&draft->problems, line->place,
                   "this file is in format %s, and this Parlour reads none "
                   "above %d. Install a newer Parlour.",
                   excerpt(value).chars, RULES_FORMAT);
        draft_lose_parent(draft);
    }
    free(value);
    return !is_newer;
}

static void name_after_file(RuleSpec *spec, const char *path) {
    char *stem = path_stem(path);
    spec_rename(spec, stem);
    free(stem);
}

/* Once a layer changes a rule, what those below said is about another game. */
static void drop_earlier_words(RuleSpec *spec) {
    memset(spec->about, 0, sizeof spec->about);
    memset(spec->credit, 0, sizeof spec->credit);
}

static bool has_section(const Lines *lines) {
    for (size_t i = 0; i < lines->count; i++)
        if (lines->items[i].kind == LINE_HEADING)
            return true;
    return false;
}

static bool names_section(Overrides overrides) {
    for (size_t i = 0; i < overrides.count; i++)
        if (overrides.items[i][strcspn(overrides.items[i], ".=")] == '.')
            return true;
    return false;
}

static void load_text(Loader *loader, const char *text, Place start) {
    Lines lines = lines_split(text, start);
    if (check_format(loader->draft, &lines)) {
        const Line *parent = lines_find_top(&lines, "extends");
        if (parent)
            load_parent(loader, parent);
        name_after_file(&loader->draft->spec, start.source);
        if (has_section(&lines))
            drop_earlier_words(&loader->draft->spec);
        sections_read(loader->draft, &lines);
    }
    lines_free(&lines);
}

static void judge(Draft *draft, Overrides overrides) {
    if (names_section(overrides))
        drop_earlier_words(&draft->spec);
    for (size_t i = 0; i < overrides.count; i++)
        override_read(draft,
                      (Place){overrides.items[i], 0, GAME_LAYER + 1 + i});
    draft_settle(draft);
    conflicts_find(draft);
}

static bool finish(Draft *draft, Overrides overrides, RuleSpec *spec,
                   Text *error) {
    judge(draft, overrides);
    return draft_finish(draft, spec, error);
}

static bool load_game(Loader *loader, const char *game, Text *error) {
    const EmbeddedFile *shipped = find_shipped(game);
    if (shipped) {
        load_text(loader, shipped->contents,
                  (Place){shipped->name, 1, GAME_LAYER});
        return true;
    }
    if (strpbrk(game, "./") || file_exists(game))
        return load_file(loader, copy_string(game), GAME_LAYER, error);
    explain_unknown_game(game, error);
    return false;
}

bool spec_load(const char *game, Overrides overrides, RuleSpec *spec,
               RuleSources *sources, Text *error) {
    Loader loader = {.draft = draft_start(), .reads_files = true};
    bool is_loaded = load_game(&loader, game, error);
    if (is_loaded)
        is_loaded = finish(loader.draft, overrides, spec, error);
    else
        free(loader.draft); /* nothing was read into it */
    if (sources)
        *sources = loader.sources;
    else
        rule_sources_free(&loader.sources);
    return is_loaded;
}

bool spec_parse(const char *text, const char *origin, size_t first_line,
                Overrides overrides, RuleSpec *spec, Text *error) {
    Loader loader = {.draft = draft_start()};
    load_text(&loader, text, (Place){origin, first_line, GAME_LAYER});
    return finish(loader.draft, overrides, spec, error);
}

Draft *draft_load(const char *text, const char *path, RuleSources *sources) {
    Loader loader = {draft_start(), {{copy_string(path)}, 1}, true};
    Text lines = {0};
    text_add_with_newlines(&lines, text);
    load_text(&loader, text_string(&lines),
              (Place){loader.sources.paths[0], 1, GAME_LAYER});
    judge(loader.draft, (Overrides){0});
    text_free(&lines);
    *sources = loader.sources;
    return loader.draft;
}

void spec_default(RuleSpec *spec) {
    spec_parse("", "Basic", 1, (Overrides){0}, spec, NULL);
}

void rule_sources_free(RuleSources *sources) {
    for (size_t i = 0; i < sources->count; i++)
        free(sources->paths[i]);
    *sources = (RuleSources){0};
}
