/* Finding the game that a name or a path means. */
#include "referee/game.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/catalogue.h"
#include "referee/plugin.h"

#include <stdlib.h>
#include <string.h>

const PigForm PIG_FORMS[PIG_FORM_COUNT] = {
    {"pig", "Roll two dice as often as you dare. A 1 loses the turn.", 2},
    {"pig-one-die", "The classic form of Pig, with a single die.", 1},
};

bool game_takes_changes(GameKind kind, bool is_plugin, Changes changes,
                        Text *error) {
    if (kind == GAME_GRID && changes.goal)
        return refuse(error, "--goal is for Pig. In a grid game, change the "
                             "goal with --set end.goal=SQUARES.");
    if (kind == GAME_PIG && changes.overrides.count > 0)
        return refuse(error, "--set is for grid games. In Pig, change the "
                             "winning score with --goal.");
    if (is_plugin && changes.overrides.count > 0)
        return refuse(error, "--set cannot change rules that are written in "
                             "C. Edit the plug-in instead.");
    return true;
}

Game game_of_pig(PigRules rules) {
    const PigForm *form = &PIG_FORMS[PIG_FORMS[0].dice == rules.dice ? 0 : 1];
    return (Game){
        .kind = GAME_PIG, .pig = rules, .source = copy_string(form->name)};
}

static bool load_pig(const PigForm *form, Changes changes, Game *game,
                     Text *error) {
    if (!game_takes_changes(GAME_PIG, false, changes, error))
        return false;
    const int goal = changes.goal ? changes.goal : PIG_USUAL_GOAL;
    *game = game_of_pig((PigRules){.dice = form->dice, .goal = goal});
    return true;
}

static bool load_defined(const Rules *rules, Changes changes, Game *game,
                         Text *error) {
    if (!game_takes_changes(GAME_GRID, true, changes, error))
        return false;
    game->grid = rules_share(rules);
    game->source = copy_string(rules_name(rules));
    return true;
}

static bool load_plugin(const char *path, Changes changes, Game *game,
                        Text *error) {
    const Rules *rules = NULL;
    if (!plugin_load(path, &rules, error))
        return false;
    if (!rules)
        return refuse(error,
                      "%s: this plug-in defines no rules. To use its "
                      "observers, name a game and add --plugin %s.",
                      path, path);
    return load_defined(rules, changes, game, error);
}

static bool load_spec(const char *name, bool is_file, Changes changes,
                      Game *game, Text *error) {
    if (!game_takes_changes(GAME_GRID, false, changes, error))
        return false;
    const Overrides overrides = changes.overrides;
    RuleSpec spec;
    if (strcmp(name, "basic") == 0 && overrides.count == 0)
        game->grid = rules_basic();
    else if (spec_load(name, overrides, &spec, &game->files, error))
        game->grid = rules_from_spec(&spec);
    else
        return false;
    game->source = is_file ? path_absolute(name) : copy_string(name);
    game->files_stamp = sources_stamp(&game->files);
    game->overrides = allocate(overrides.count, sizeof(char *));
    for (size_t i = 0; i < overrides.count; i++)
        game->overrides[game->override_count++] =
            copy_string(overrides.items[i]);
    return true;
}

static bool refuse_unknown(const char *name, Text *error) {
    Catalogue catalogue = catalogue_read();
    Guess guess = {.typed = name};
    for (size_t i = 0; i < catalogue.count; i++)
        guess_consider(&guess, catalogue.entries[i].name);
    Text file = {0};
    text_addf(&file, "%s.rules", name);
    if (file_exists(text_string(&file)))
        guess.best = text_string(&file);
    refuse(error, "There is no game called '%s'.", excerpt(name).chars);
    guess_suggest(&guess, error);
    text_free(&file);
    catalogue_free(&catalogue);
    return refuse(error, " 'parlour list' shows them all.");
}

/* A bare name is first looked for in the user's rules folder. */
static bool load_bare_name(const char *name, Changes changes, Game *game,
                           Text *error) {
    char *folder = user_folder(FOLDER_RULES);
    Text path = {0};
    text_addf(&path, "%s/%s.rules", folder, name);
    if (!file_exists(text_string(&path))) {
        text_truncate(&path, 0);
        text_addf(&path, "./%s", name);
    }
    const bool loaded =
        *name && file_exists(text_string(&path))
            ? load_spec(text_string(&path), true, changes, game, error)
            : refuse_unknown(name, error);
    text_free(&path);
    free(folder);
    return loaded;
}

static bool load(const char *name, Changes changes, Game *game, Text *error) {
    const Rules *defined = defined_rules_named(name);
    if (defined)
        return load_defined(defined, changes, game, error);
    for (size_t i = 0; i < PIG_FORM_COUNT; i++)
        if (same_word(name, PIG_FORMS[i].name))
            return load_pig(&PIG_FORMS[i], changes, game, error);
    for (const EmbeddedFile *file = SHIPPED_RULES; file->name; file++)
        if (same_word(name, file->name))
            return load_spec(file->name, false, changes, game, error);
    if (is_plugin_path(name))
        return load_plugin(name, changes, game, error);
    if (has_suffix(name, ".c"))
        return refuse(error,
                      "%s: this is C source. Build it into a plug-in with 'cc "
                      "-shared -fPIC', and name the .so file.",
                      name);
    if (strpbrk(name, "/."))
        return load_spec(name, true, changes, game, error);
    return load_bare_name(name, changes, game, error);
}

bool game_load(const char *name, Changes changes, Game *game, Text *error) {
    *game = (Game){0};
    if (load(name, changes, game, error))
        return true;
    game_free(game);
    return false;
}

bool game_reload(const Game *game, Game *fresh, RuleSources *looked_at,
                 Text *error) {
    if (!game_rules_file(game)) {
        *fresh = game_copy(game);
        return true;
    }
    const Changes changes = {.overrides = {(const char *const *)game->overrides,
                                           game->override_count}};
    *fresh = (Game){0};
    const bool loaded = load_spec(game->source, true, changes, fresh, error);
    for (size_t i = 0; looked_at && i < fresh->files.count; i++)
        looked_at->paths[looked_at->count++] =
            copy_string(fresh->files.paths[i]);
    if (!loaded)
        game_free(fresh);
    return loaded;
}
