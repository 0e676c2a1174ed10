#include "ui/design/design_state.h"

#include "base/files.h"
#include "referee/kinds/grid_type.h"

/* Changes come in runs, and the lab waits for the end of one. */
static const double SETTLING_SECONDS = 0.6;

void design_tell(Design *design, bool is_news, Text *words) {
    banner_show_any(&design->note, is_news ? BANNER_NEWS : BANNER_REFUSAL,
                    words);
}

void design_close(Design *design) {
    example_close(&design->example);
    key_tabs_destroy(design->tabs);
    drawer_put(&design->drawer, design->document, &design->versions);
    game_free(&design->game);
    banner_hide(&design->note);
    design->document = NULL;
    design->tabs = NULL;
    design->board = (BoardEditor){0};
    design->versions_panel.open = design->was_changed = false;
}

static void examine(Design *design, const char *change) {
    versions_turn_to(&design->versions, &design->game, change,
                     desk_now(design->page.table->desk) + SETTLING_SECONDS);
}

static void clear(Design *design) {
    /* The controls of the last frame point into what is about to go. */
    widgets_focus(design_widgets(design), (Command){0});
    widgets_cover(design_widgets(design));
    menu_close(&design->page.table->menu);
    design_close(design);
}

void design_take_game(Design *design, const Game *game) {
    const Game copy = game_copy(game);
    clear(design);
    design->game = copy;
    examine(design, NULL);
}

static void paint_zone(void *context) {
    Design *design = context;
    board_editor_choose_zone(&design->board, key_tabs_zone(design->tabs));
}

static Game game_of(const Document *document) {
    return grid_type_game(rules_share(document_rules(document)));
}

/* Until a copy is made, `original` is what is on show and would be played. */
static void take_document(Design *design, Document *document,
                          const Game *original) {
    Table *table = design->page.table;
    clear(design);
    document = drawer_take(&design->drawer, document, &design->versions);
    design->game = original && !document_path(document) ? game_copy(original)
                                                        : game_of(document);
    examine(design, NULL);
    design->document = document;
    design->revision = document_revision(document);
    design->tabs = key_tabs_create(document, &table->widgets, &table->menu,
                                   command(paint_zone, design));
    design->board = (BoardEditor){document, &table->widgets, &table->menu,
                                  .note = &design->note};
}

void design_start_from(Design *design, const Game *game) {
    Document *document = document_open(game, NULL);
    if (document)
        take_document(design, document, game);
    else
        design_take_game(design, game);
}

void design_start_from_source(Design *design, const char *source) {
    Game game = {0};
    Text why = {0};
    if (!source)
        take_document(design, document_open_empty(), NULL);
    else if (game_load(source, (Changes){0}, &game, &why))
        design_start_from(design, &game);
    else if (file_is_regular(source))
        take_document(design, document_open_file(source), NULL);
    else
        design_tell(design, false, &why);
    text_free(&why);
    game_free(&game);
}

void design_start_copy(Design *design) {
    take_document(design, document_open_copy(document_spec(design->document)),
                  NULL);
}

void design_follow_document(Design *design, const char *change) {
    const Document *document = design->document;
    if (!document || design->revision == document_revision(document))
        return;
    design->revision = document_revision(document);
    design->was_changed = true;
    game_free(&design->game);
    design->game = game_of(document);
    example_close(&design->example);
    banner_move_on(&design->note);
    examine(design, change);
}

void design_adopt(Design *design, const RuleSpec *spec, const char *change) {
    const RuleSpec *now = document_spec(design->document);
    RuleSpec wanted = *spec;
    Text why = {0};
    memcpy(wanted.name, now->name, sizeof wanted.name);
    memcpy(wanted.about, now->about, sizeof wanted.about);
    memcpy(wanted.credit, now->credit, sizeof wanted.credit);
    document_change(design->document, &wanted, &why);
    design_follow_document(design, change);
    design_tell(design, false, &why);
}
