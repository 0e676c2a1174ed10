/* All that the Design page remembers, shared by the files that make it up. */
#ifndef UI_DESIGN_DESIGN_STATE_H
#define UI_DESIGN_DESIGN_STATE_H

#include "referee/catalogue.h"
#include "ui/design/board_editor.h"
#include "ui/design/drawer.h"
#include "ui/design/example.h"
#include "ui/design/key_tabs.h"
#include "ui/table/table_state.h"

typedef struct {
    Page page;
    Game game; /* on show; zeroed until the page is first turned to */
    /* These three are zeroed while the game can only be examined. */
    Document *document;
    KeyTabs *tabs;
    BoardEditor board;
    uint64_t revision;      /* of the document, that `game` has */
    bool was_changed;       /* since the page was turned to */
    bool was_gone;          /* its file, in the last frame */
    bool is_chosen;         /* for the coming turn to the page */
    uint64_t live_revision; /* of the live rules, when it was left */

    Drawer drawer;
    Text news;      /* of the files, that has yet to be told */
    double news_at; /* when it is, unless this page is on show */

    Versions versions;
    Example example;
    size_t watched; /* the finding that it shows, or none if beyond them */
    Panel versions_panel;
    Catalogue starts; /* as their menu last listed them */
    Banner note;
    float note_height; /* in the last frame */
    Scroll mends_scroll, findings_scroll;
} Design;

/* Returns the window's controls. */
static inline Widgets *design_widgets(const Design *design) {
    return &design->page.table->widgets;
}

/* Returns the path of the design's file, or NULL while it has none. */
static inline const char *design_path(const Design *design) {
    return design->document ? document_path(design->document) : NULL;
}

/* Tells whether that file does not load, so that other rules are on show. */
static inline bool design_has_errors(const Design *design) {
    return design->document && *document_errors(design->document);
}

/* Shows `game`, to be examined but not changed. */
void design_take_game(Design *design, const Game *game);

/* Shows `game`, to be changed if it can be. */
void design_start_from(Design *design, const Game *game);

/* Does that for what game_load() finds, or with NULL for an empty board. */
void design_start_from_source(Design *design, const char *source);

/* Shows a copy of the design's rules, and leaves its file as it is. */
void design_start_copy(Design *design);

/* Catches up with the document. `change` is as for versions_turn_to(). */
void design_follow_document(Design *design, const char *change);

/* Makes the design play as `spec` does, in one step to undo. */
void design_adopt(Design *design, const RuleSpec *spec, const char *change);

/* Shows `*words`, if there are any, as news or a refusal, and releases them. */
void design_tell(Design *design, bool is_news, Text *words);

/* Puts away the game on show. */
void design_close(Design *design);

#endif
