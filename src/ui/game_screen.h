/* How each kind of game is shown and played. Code that serves every kind goes
 * through this table, and never asks which kind it has. */
#ifndef UI_GAME_SCREEN_H
#define UI_GAME_SCREEN_H

#include "lab/checkup/plan.h"
#include "ui/scene.h"
#include "ui/table/page.h"

typedef struct {
    /* Draws the board or the felt for someone who only watches. */
    void (*draw_watched)(Canvas *canvas, Rect room, const Scene *scene);
    /* Words the status of a game that is not over. */
    void (*tell_turn)(const Scene *scene, Status *status);
    /* Returns the number on a player's card. */
    int (*figure)(const Scene *scene, Side side);
    /* Draws a bar along the bottom of that card. May be NULL. */
    void (*draw_bar)(Canvas *canvas, Rect bar, const Scene *scene, Side side);
    float figure_size, card_height; /* at their largest, when watched */
    bool has_die_tray; /* dice, if the game has any, lie beside the stage */

    /* The rest is for the table. */
    bool can_be_drawn; /* by agreement */
    /* Fills the room below the toolbar. */
    void (*draw)(Table *table, Rect area);
    /* Takes the input that no control used. */
    void (*input)(Table *table, const Input *input);
    /* Tells whether `input` would stake something on dice still in the air.
     * May be NULL. */
    bool (*is_decision)(const Input *input);
    /* Adds the game's own items to the More menu. */
    void (*add_menu_items)(Table *table);
    /* Draws the Rules panel's way to other rules, at the right of `*row`. */
    void (*draw_rules_button)(Table *table, Rect *row);
    /* Fills in what the lab is to examine, from `start` unless that is NULL.
     * The plan points into `game`. */
    bool (*plan_checkup)(const Game *game, const Position *start,
                         CheckupPlan *plan, Text *why);
} GameScreen;

extern const GameScreen GRID_SCREEN, PIG_SCREEN;

/* Returns the table's row for a kind of game. */
static inline const GameScreen *screen_for(GameKind kind) {
    static const GameScreen *const SCREENS[] = {
        [GAME_GRID] = &GRID_SCREEN, [GAME_PIG] = &PIG_SCREEN};
    return SCREENS[kind];
}

/* Returns the row for the game that `scene` is of. */
static inline const GameScreen *screen_of(const Scene *scene) {
    return screen_for(scene->record->game.kind);
}

#endif
