#include "ui/gallery/shelf.h"

#include "base/memory.h"
#include "base/words.h"
#include "referee/plugin.h"
#include "referee/save/autosave_folder.h"
#include "ui/gallery/family.h"

#include <stdlib.h>
#include <string.h>

/* Enough for the shipped games to come in the first frame. */
enum { MOST_READ_AT_ONCE = 32 };

static const unsigned TAB_FAMILIES[TAB_COUNT] = {[TAB_RACES] = FAMILY_RACES,
                                                 [TAB_BATTLES] = FAMILY_BATTLES,
                                                 [TAB_LINES] = FAMILY_LINES,
                                                 [TAB_DICE] = FAMILY_DICE};

static Exhibit *add(Shelf *shelf, ExhibitKind kind, const char *source) {
    Exhibit *exhibit = &shelf->exhibits[shelf->total++];
    *exhibit = (Exhibit){.kind = kind, .source = copy_string(source)};
    return exhibit;
}

static void stock_games(Shelf *shelf) {
    Catalogue catalogue = catalogue_list();
    RecentGames recent = recent_games();
    shelf->exhibits =
        allocate(catalogue.count + 1 + recent.count, sizeof(Exhibit));
    for (size_t i = 0; i < catalogue.count; i++) {
        const CatalogueEntry *entry = &catalogue.entries[i];
        const bool is_own = entry->is_users || defined_rules_named(entry->name);
        Exhibit *exhibit =
            add(shelf, is_own ? EXHIBIT_OWN : EXHIBIT_SHIPPED, entry->source);
        text_add(&exhibit->about, entry->about ? entry->about : "");
    }
    text_add(&add(shelf, EXHIBIT_INVITATION, "")->title, "Invent one");
    for (size_t i = 0; i < recent.count; i++)
        add(shelf, EXHIBIT_SAVED, recent.games[i].path);
    recent_games_free(&recent);
    catalogue_free(&catalogue);
}

void shelf_stock(Shelf *shelf, ShelfTab tab) {
    shelf_free(shelf);
    shelf->tab = tab;
    stock_games(shelf);
    shelf->shown = allocate(shelf->total, sizeof *shelf->shown);
    shelf_sift(shelf);
}

static bool belongs(Exhibit *exhibit, ShelfTab tab) {
    if (tab == TAB_ALL)
        return true;
    if (tab == TAB_SAVED || exhibit->kind == EXHIBIT_SAVED)
        return tab == TAB_SAVED && exhibit->kind == EXHIBIT_SAVED;
    if (tab == TAB_YOURS)
        return exhibit->kind != EXHIBIT_SHIPPED;
    exhibit_read(exhibit);
    return exhibit->families & TAB_FAMILIES[tab];
}

bool shelf_sift(Shelf *shelf) {
    const size_t end =
        TAB_FAMILIES[shelf->tab] ? shelf->sifted + MOST_READ_AT_ONCE : SIZE_MAX;
    for (; shelf->sifted < shelf->total && shelf->sifted < end; shelf->sifted++)
        if (belongs(&shelf->exhibits[shelf->sifted], shelf->tab))
            shelf->shown[shelf->count++] = shelf->sifted;
    return shelf->sifted < shelf->total;
}

Exhibit *shelf_at(const Shelf *shelf, size_t index) {
    return index < shelf->count ? &shelf->exhibits[shelf->shown[index]] : NULL;
}

size_t shelf_find(const Shelf *shelf, const char *source) {
    for (size_t i = 0; source && i < shelf->count; i++)
        if (strcmp(shelf_at(shelf, i)->source, source) == 0)
            return i;
    return 0;
}

/* An autosave is named after its game, which saves replaying them all. */
static const char *title_of(Exhibit *exhibit) {
    if (exhibit->kind == EXHIBIT_SAVED && !exhibit->is_read)
        return path_name(exhibit->source);
    exhibit_read(exhibit);
    return text_string(&exhibit->title);
}

size_t shelf_jump(const Shelf *shelf, size_t from, const char *letter) {
    for (size_t step = 1; step < shelf->count; step++) {
        const size_t index = (from + step) % shelf->count;
        if (after_prefix(title_of(shelf_at(shelf, index)), letter))
            return index;
    }
    return from;
}

void shelf_free(Shelf *shelf) {
    for (size_t i = 0; i < shelf->total; i++)
        exhibit_free(&shelf->exhibits[i]);
    free(shelf->exhibits);
    free(shelf->shown);
    *shelf = (Shelf){0};
}
