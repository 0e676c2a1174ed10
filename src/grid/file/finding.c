#include "grid/file/finding.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/load.h"
#include "grid/file/spelling.h"
#include "grid/file/values.h"

#include <stdlib.h>
#include <string.h>

static const char *const DICE_GAMES[] = {"pig", "pig-one-die"};

const EmbeddedFile *find_shipped(const char *name) {
    char *folded = fold_keyword(copy_string(name));
    const EmbeddedFile *game = SHIPPED_RULES;
    while (game->name && strcmp(game->name, folded) != 0)
        game++;
    free(folded);
    return game->name ? game : NULL;
}

void explain_unknown_game(const char *name, Text *message) {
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
char *parent_name(const char *value) {
    char *copy = copy_string(value), quote;
    char *extension = strstr(copy, RULES_EXTENSION);
    cut_comment(extension && starts_with_quote(copy, &quote) ? extension
                                                             : copy);
    const char *inside = unquote(copy);
    char *name = has_suffix(inside, RULES_EXTENSION) ? copy_string(inside)
                                                     : value_bare(value);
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

char *parent_path(const char *child, const char *name) {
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

void suggest_parent(const char *child, const char *name, Text *message) {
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
