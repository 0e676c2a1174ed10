#include "referee/catalogue.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/words.h"
#include "grid/file/write.h"
#include "pig/english.h"
#include "referee/plugin.h"

#include <stdlib.h>
#include <string.h>

static void add(Catalogue *catalogue, const char *source, const char *title,
                const char *about, bool is_users) {
    catalogue->entries = reserve(catalogue->entries, &catalogue->capacity,
                                 catalogue->count + 1, sizeof(CatalogueEntry));
    catalogue->entries[catalogue->count++] = (CatalogueEntry){
        .name = is_users ? path_stem(source) : copy_string(source),
        .source = copy_string(source),
        .title = copy_string(title),
        .about = copy_string(about),
        .is_users = is_users};
}

static void add_rules_file(Catalogue *catalogue, const char *source,
                           bool is_users) {
    RuleSpec spec;
    Text error = {0};
    if (spec_load(source, (Overrides){0}, &spec, NULL, &error)) {
        add(catalogue, source, spec.name, spec.about, is_users);
    } else {
        text_truncate(&error, strcspn(text_string(&error), "\n"));
        add(catalogue, source, path_name(source), text_string(&error),
            is_users);
    }
    text_free(&error);
}

static void add_users_games(Catalogue *catalogue) {
    char *folder = user_folder(FOLDER_RULES);
    Listing listing;
    folder_list(folder, &listing, NULL);
    for (size_t i = 0; i < listing.count; i++) {
        const FolderEntry *entry = &listing.entries[i];
        char *path = path_join(folder, entry->name);
        if (!entry->is_folder && has_suffix(path, ".rules"))
            add_rules_file(catalogue, path, true);
        free(path);
    }
    listing_free(&listing);
    free(folder);
}

Catalogue catalogue_read(void) {
    Catalogue catalogue = {0};
    add_rules_file(&catalogue, "basic", false);
    for (const PigForm *form = PIG_FORMS; form < PIG_FORMS + PIG_FORM_COUNT;
         form++)
        add(&catalogue, form->name, pig_title((PigRules){.dice = form->dice}),
            form->about, false);
    for (const EmbeddedFile *file = SHIPPED_RULES; file->name; file++)
        if (strcmp(file->name, "basic") != 0)
            add_rules_file(&catalogue, file->name, false);
    const Rules *rules = NULL;
    for (size_t i = 0; (rules = defined_rules_at(i)); i++)
        add(&catalogue, rules_name(rules), rules_name(rules),
            rules_about(rules), false);
    add_users_games(&catalogue);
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

static char *write_variant(const RuleSpec *spec, const char *folder,
                           Text *error) {
    Text name = {0}, contents = {0};
    char *path = NULL;
    for (unsigned number = 1; !path || file_exists(path); number++) {
        text_truncate(&name, 0);
        text_addf(&name, "My %s", spec->name);
        if (number > 1)
            text_addf(&name, " %u", number);
        free(path);
        path = path_for_title(folder, text_string(&name), ".rules");
    }
    spec_write_starter(spec, text_string(&name), &contents);
    if (!file_create(path, &contents, error)) {
        free(path);
        path = NULL;
    }
    text_free(&name);
    text_free(&contents);
    return path;
}

char *catalogue_add_variant(const Game *game, Text *error) {
    if (game->kind != GAME_GRID || game_is_plugin(game)) {
        refuse(error,
               "%s has no rules file to start from. Choose another "
               "grid game first.",
               game_title(game));
        return NULL;
    }
    char *folder = user_folder(FOLDER_RULES);
    char *path = folder_create(folder, error)
                     ? write_variant(rules_spec(game->grid), folder, error)
                     : NULL;
    free(folder);
    return path;
}
