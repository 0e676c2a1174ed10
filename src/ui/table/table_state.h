/* All that the table remembers, shared by the files that make it up. */
#ifndef UI_TABLE_TABLE_STATE_H
#define UI_TABLE_TABLE_STATE_H

#include "ai/grid/review.h"
#include "ai/pig/coach.h"
#include "referee/catalogue.h"
#include "ui/board/board_layout.h"
#include "ui/board/brush.h"
#include "ui/desk.h"
#include "ui/game_screen.h"
#include "ui/table/ledger.h"
#include "ui/table/page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/panel.h"

typedef enum {
    PANEL_FILES,
    PANEL_RULES,
    PANEL_HELP,
    PANEL_NUMBER,
    PANEL_DICE,
    PANEL_COUNT
} PanelKind;

/* Zeroed, the table shows the live game. */
typedef struct {
    bool looks_back;
    size_t step;
    Motion motion;
} Stepping;

/* The faces of this roll that have been entered so far. */
typedef struct {
    uint8_t faces[PIG_MAX_DICE];
    size_t count;
} RealDice;

/* The move that is being clicked, dragged or typed. */
typedef struct {
    Square chosen;  /* the piece about to move, or NO_SQUARE */
    Square pressed; /* where the button went down, while it is held */
    Square hovered;
    unsigned held;     /* the bit of the kind taken from the hand, or 0 */
    bool pressed_hand; /* the button went down there, and is still held */
    Point pointer, press_point;
    bool has_travelled;  /* far enough since the press to be a drag */
    bool has_left;       /* its square: so coming back puts the piece back */
    bool was_chosen;     /* before the press: so a click puts the piece back */
    size_t dropped_step; /* a move that was dragged, and so need not slide */
    Square cursor;
    bool shows_cursor;
    char typed_column;  /* a letter that awaits its digit, or 0 */
    char typed_letter;  /* the last character, which "@" makes a kind */
    bool typed_in_vain; /* the last square typed had nothing to move */
    bool lacks_kind;    /* the last kind typed could not be placed */
    bool is_typing;     /* so Space and Enter are only punctuation */
} MoveEntry;

typedef struct {
    bool active;
    Position position; /* not yet judged */
    Brush brush;
} SetUp;

typedef struct ReviewJob ReviewJob;

/* Zeroed, nothing has been reviewed. */
typedef struct {
    ReviewJob *job; /* while it runs */
    GridReview found;
    size_t length; /* of the game that was reviewed */
} Review;

typedef struct {
    bool has_review;
    PigReview review; /* of the finished game */
    Scroll scroll;
} Coach;

struct Table {
    View view;
    Desk *desk;
    const GameScreen *screen; /* of the live game */
    Widgets widgets;
    Menu menu;
    Catalogue catalogue; /* as the game menu last listed it */
    Page *pages[PAGE_COUNT];
    PageKind page; /* on show */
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

    /* For grid games. */
    BoardLayout layout; /* as last drawn */
    MoveEntry entry;
    SetUp set_up;
    Review review;
    bool has_hint, ending_dismissed;
    GridAction hint;

    Coach coach; /* for Pig */
};

/* Returns the rules being played. */
static inline const Game *table_game(const Table *table) {
    return &table->live.record->game;
}

#endif
