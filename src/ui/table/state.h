/* All that the table remembers, shared by the files that make it up. */
#ifndef UI_TABLE_STATE_H
#define UI_TABLE_STATE_H

#include "referee/catalogue.h"
#include "ui/board/board.h"
#include "ui/desk.h"
#include "ui/table/banner.h"
#include "ui/table/grid/hand.h"
#include "ui/table/grid/review.h"
#include "ui/table/grid/set_up.h"
#include "ui/table/ledger.h"
#include "ui/table/pig/coach.h"
#include "ui/table/real_dice.h"
#include "ui/table/stepping.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/panel.h"

typedef enum {
    PANEL_FILES,
    PANEL_LAB,
    PANEL_RULES,
    PANEL_HELP,
    PANEL_NUMBER,
    PANEL_DICE,
    PANEL_COUNT
} PanelKind;

typedef struct Table {
    View view;
    Desk *desk;
    Widgets widgets;
    Menu menu;
    Catalogue catalogue; /* as the game menu last listed it */
    Panel *panels[PANEL_COUNT];
    Banner note;     /* passing news, beside the game */
    Banner problem;  /* an error that stays, above the game */
    bool rules_wait; /* the file has new rules, which forbid a move made */

    /* Both are renewed before every frame and every input. They differ only
     * while stepping through the game. */
    Scene live, scene;
    Stepping stepping;
    Ledger ledger;
    RealDice real_dice;

    BoardLayout layout; /* as last drawn */
    Hand hand;
    SetUp set_up;
    Review review;
    bool has_hint, ending_dismissed;
    GridAction hint;

    Coach coach;
} Table;

/* Returns the rules being played. */
static inline const Game *table_game(const Table *table) {
    return &table->live.record->game;
}

/* Tells whether the game is Pig. */
static inline bool table_is_pig(const Table *table) {
    return table_game(table)->kind == GAME_PIG;
}

#endif
