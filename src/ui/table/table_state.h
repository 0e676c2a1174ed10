/* All that the table remembers, shared by the files that make it up. */
#ifndef UI_TABLE_TABLE_STATE_H
#define UI_TABLE_TABLE_STATE_H

#include "ai/pig/coach.h"
#include "referee/standstill.h"
#include "ui/board/board_layout.h"
#include "ui/board/brush.h"
#include "ui/desk.h"
#include "ui/game_screen.h"
#include "ui/table/ledger.h"
#include "ui/table/page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/panel.h"

/* A page with less height than this is a phone on its side. */
enum { PHONE_HEIGHT = 460 };

typedef enum {
    PANEL_FILES,
    PANEL_RULES,
    PANEL_HELP,
    PANEL_NUMBER,
    PANEL_NAME,
    PANEL_DICE,
    PANEL_SHARE,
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

typedef struct {
    bool has_review;
    PigReview review; /* of the finished game */
    Scroll scroll;
} Coach;

/* The card that announces the ending. Zeroed, it has yet to be shown. */
typedef struct {
    bool is_fresh; /* the game was played to its end, not opened at it */
    bool was_shown, is_dismissed;
    bool is_reviewed; /* so the coach is up, but not for the next game */
    double shown_at;
} Finale;

/* The offer of a way out of a game that is going nowhere. */
typedef struct {
    Headway headway;
    Standstill kind; /* the first that the game came to */
    size_t step;     /* at which it did */
    bool is_answered;
} Lull;

struct Table {
    View view;
    Desk *desk;
    const GameScreen *screen; /* of the live game */
    Widgets widgets;
    Menu menu;
    Page *pages[PAGE_COUNT];
    PageKind page; /* on show */
    Panel *panels[PANEL_COUNT];
    Banner note;    /* passing news, beside the game */
    Banner problem; /* an error that stays, above the game */

    /* Both are renewed before every frame and every input. They differ only
     * while stepping through the game. */
    Scene live, scene;
    Stepping stepping;
    Ledger ledger;
    RealDice real_dice;
    Finale finale;
    Command first_stop; /* of Tab, if the last frame asked a question */

    /* For grid games. */
    BoardLayout layout; /* as last drawn */
    MoveEntry entry;
    SetUp set_up;
    Lull lull;
    bool was_flipped; /* the setting, when the players sat down */
    bool has_hint;
    GridAction hint;

    Coach coach; /* for Pig */
};

/* Returns the rules being played. */
static inline const Game *table_game(const Table *table) {
    return &table->live.record->game;
}

#endif
