#include "referee/catalogue.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"
#include "pig/english.h"
#include "referee/kinds/grid_type.h"
#include "referee/kinds/pig_type.h"
#include "referee/own_games.h"
#include "referee/plugin.h"

#include <stdlib.h>
#include <string.h>

/* A rules file is added with no title: read_heading() gives it one. */
static void add(Catalogue *catalogue, const char *source, const char *title,
                const char *about, bool is_users) {
    catalogue->entries = reserve(catalogue->entries, &catalogue->capacity,
                                 catalogue->count + 1, sizeof(CatalogueEntry));
    catalogue->entries[catalogue->count++] = (CatalogueEntry){
        .name = is_users ? path_stem(source) : copy_string(source),
        .source = copy_string(source),
        .title = title ? copy_string(title) : NULL,
        .about = title ? copy_string(about) : NULL,
        .is_users = is_users};
}

static void add_shipped_game(Catalogue *catalogue, const char *name) {
    char *source = shipped_game_source(name);
    add(catalogue, source, NULL, NULL, false);
    free(source);
}

static void add_users_games(Catalogue *catalogue) {
    char *folder = user_folder(FOLDER_RULES);
    Listing listing;
    folder_list(folder, &listing, NULL);
    for (size_t i = 0; i < listing.count; i++) {
        char *path = path_join(folder, listing.entries[i].name);
        if (has_suffix(path, ".rules") && file_is_regular(path))
            add(catalogue, path, NULL, NULL, true);
        free(path);
    }
    listing_free(&listing);
    free(folder);
}

Catalogue catalogue_list(void) {
    Catalogue catalogue = {0};
    add_shipped_game(&catalogue, "basic");
    for (const PigForm *form = PIG_FORMS; form < PIG_FORMS + PIG_FORM_COUNT;
         form++)
        add(&catalogue, form->name, pig_title((PigRules){.dice = form->dice}),
            form->about, false);
    for (const EmbeddedFile *file = SHIPPED_RULES; file->name; file++)
        if (strcmp(file->name, "basic") != 0)
            add_shipped_game(&catalogue, file->name);
    const Rules *rules = NULL;
    for (size_t i = 0; (rules = defined_rules_at(i)); i++)
        add(&catalogue, rules_name(rules), rules_name(rules),
            rules_about(rules), false);
    add_users_games(&catalogue);
    return catalogue;
}

static void read_heading(CatalogueEntry *entry) {
    const char *shipped = after_prefix(entry->source, SHIPPED_PREFIX);
    RuleSpec spec;
    Text error = {0};
    const bool loads = spec_load(shipped ? shipped : entry->source,
                                 (Overrides){0}, &spec, NULL, &error);
    text_truncate(&error, strcspn(text_string(&error), "\n"));
    entry->title = copy_string(loads ? spec.name : path_name(entry->source));
    entry->about = copy_string(loads ? spec.about : text_string(&error));
    text_free(&error);
}

Catalogue catalogue_read(void) {
    Catalogue catalogue = catalogue_list();
    for (size_t i = 0; i < catalogue.count; i++)
        if (!catalogue.entries[i].title)
            read_heading(&catalogue.entries[i]);
    return catalogue;
}

void catalogue_free(Catalogue *catalogue) {
    for (size_t i = 0; i < catalogue->count; i++) {
        free(catalogue->entries[i].name);
        free(catalogue->entries[i].source);
        free(catalogue->entries[i].title);
        free(catalogue->entries[i].about);
    }
    free(catalogue->entries);
    *catalogue = (Catalogue){0};
}

char *catalogue_find(const char *name) {
    Catalogue catalogue = catalogue_read();
    const CatalogueEntry *found = NULL;
    for (size_t i = 0; !found && i < catalogue.count; i++)
        if (same_word(name, catalogue.entries[i].name))
            found = &catalogue.entries[i];
    for (size_t i = 0; !found && i < catalogue.count; i++)
        if (same_word(name, catalogue.entries[i].title))
            found = &catalogue.entries[i];
    char *source = found ? copy_string(found->source) : NULL;
    catalogue_free(&catalogue);
    return source;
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
    return grid_type_load_defined(rules, changes, game, error);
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

static bool load_bare_name(const char *name, Changes changes, Game *game,
                           Text *error) {
    char *path = own_game_path(name);
    const bool loaded = path ? grid_type_load(path, true, changes, game, error)
                             : refuse_unknown(name, error);
    free(path);
    return loaded;
}

/* The two names can differ in letter case. */
static bool load_shipped_or_own(const char *typed, const char *shipped,
                                Changes changes, Game *game, Text *error) {
    char *own = own_game_in_place_of(typed);
    own = own ? own : own_game_in_place_of(shipped);
    const bool loaded =
        grid_type_load(own ? own : shipped, own, changes, game, error);
    free(own);
    return loaded;
}

static bool load(const char *name, Changes changes, Game *game, Text *error) {
    const Rules *defined = defined_rules_named(name);
    if (defined)
        return grid_type_load_defined(defined, changes, game, error);
    for (size_t i = 0; i < PIG_FORM_COUNT; i++)
        if (same_word(name, PIG_FORMS[i].name))
            return pig_type_load(&PIG_FORMS[i], changes, game, error);
    const char *shipped = after_prefix(name, SHIPPED_PREFIX);
    for (const EmbeddedFile *file = SHIPPED_RULES; file->name; file++)
        if (same_word(shipped ? shipped : name, file->name))
            return shipped
                       ? grid_type_load(file->name, false, changes, game, error)
                       : load_shipped_or_own(name, file->name, changes, game,
                                             error);
    if (is_plugin_path(name))
        return load_plugin(name, changes, game, error);
    if (has_suffix(name, ".c"))
        return refuse(error,
                      "%s: this is C source. Build it into a plug-in with 'cc "
                      "-shared -fPIC', and name the .so file.",
                      name);
    if (strpbrk(name, "/."))
        return grid_type_load(name, true, changes, game, error);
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
    const bool loaded =
        grid_type_load(game->source, true, changes, fresh, error);
    for (size_t i = 0; looked_at && i < fresh->files.count; i++)
        looked_at->paths[looked_at->count++] =
            copy_string(fresh->files.paths[i]);
    if (!loaded)
        game_free(fresh);
    return loaded;
}

const GameType *game_type_saved_as(const char *kind) {
    static const GameType *const TYPES[] = {&GRID_TYPE, &PIG_TYPE};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        const char *const *words = TYPES[i]->saved_as;
        if (same_word(kind, words[0]) ||
            (words[1] && same_word(kind, words[1])))
            return TYPES[i];
    }
    return NULL;
}
