#include "referee/own_games.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/words.h"
#include "grid/file/load.h"

#include <stdlib.h>

/* The first release's names have never meant a user's file. This never grows.
 */
static const char *const RESERVED_NAMES[] = {
    "ataxx",     "basic",           "breakthrough", "clobber",
    "dice-dash", "flank",           "sumo",         "knightthrough",
    "leapfrog",  "lines-of-action", "mak-yek"};

char *own_game_path(const char *name) {
    char *folder = user_folder(FOLDER_RULES);
    Text path = {0};
    text_addf(&path, "%s/%s.rules", folder, name);
    free(folder);
    if (!file_exists(text_string(&path))) {
        text_truncate(&path, 0);
        text_addf(&path, "./%s", name);
    }
    if (*name && file_exists(text_string(&path)))
        return text_take(&path);
    text_free(&path);
    return NULL;
}

/* A folder or a program may have a game's name by chance. */
static bool is_rules_file(const char *path) {
    RuleSpec spec;
    Text error = {0};
    const bool is_one = file_is_regular(path) &&
                        (has_suffix(path, ".rules") ||
                         spec_load(path, (Overrides){0}, &spec, NULL, &error));
    text_free(&error);
    return is_one;
}

char *own_game_in_place_of(const char *name) {
    for (size_t i = 0; i < COUNT_OF(RESERVED_NAMES); i++)
        if (same_word(name, RESERVED_NAMES[i]))
            return NULL;
    char *path = own_game_path(name);
    if (path && is_rules_file(path))
        return path;
    free(path);
    return NULL;
}

char *shipped_game_source(const char *name) {
    char *own = own_game_in_place_of(name);
    Text source = {0};
    text_addf(&source, "%s%s", own ? SHIPPED_PREFIX : "", name);
    free(own);
    return text_take(&source);
}
