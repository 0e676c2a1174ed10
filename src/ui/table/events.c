#include "ui/table/events.h"

#include "base/paths.h"
#include "ui/table/state.h"

#include <string.h>

/* Drops what was about the position that has just been left. */
static void move_on(Table *table) {
    table->has_hint = false;
    table->ending_dismissed = false;
    table->real_dice = (RealDice){0};
    table->coach.has_review = false;
    hand_let_go(&table->hand);
    banner_move_on(&table->note);
}

/* Drops what was about actions that may no longer be the game's. */
static void forget_actions(Table *table) {
    move_on(table);
    table->stepping = (Stepping){0};
    table->hand = hand_empty();
    ledger_free(&table->ledger);
    review_free(&table->review);
}

static void begin_game(Table *table) {
    forget_actions(table);
    widgets_focus(&table->widgets, (Command){0});
    table->set_up.active = false;
    menu_close(&table->menu);
    banner_hide(&table->note);
    banner_hide(&table->problem);
    table->rules_wait = false;
}

/* Each error in a rules file starts with its path, where the name will do. */
static void show_problem(Table *table, BannerKind kind, const char *text) {
    const char *file = game_rules_file(table_game(table));
    Text brief = {0};
    for (const char *path; file && (path = strstr(text, file));) {
        text_add_bytes(&brief, text, (size_t)(path - text));
        text_add(&brief, path_name(file));
        text = path + strlen(file);
    }
    text_add(&brief, text);
    /* Earlier news, such as "Reloaded", would now mislead. */
    banner_hide(&table->note);
    banner_show_any(&table->problem, kind, &brief);
}

static void show_message(Table *table, const Event *event) {
    switch (event->kind) {
    case EVENT_HINT:
        table->has_hint = action_is_move(event->hint);
        table->hint = event->hint.grid;
        banner_show(&table->note, BANNER_HINT, event->text);
        break;
    case EVENT_RULES:
        table->rules_wait = false;
        banner_hide(&table->problem);
        banner_show(&table->note, BANNER_NEWS, event->text);
        break;
    case EVENT_BRANCH:
        banner_show(&table->note, BANNER_NEWS,
                    "Playing on from here. The original is kept under Open.");
        break;
    case EVENT_NOTICE:
        banner_show(&table->note, BANNER_NEWS, event->text);
        break;
    case EVENT_PROBLEM:
        show_problem(table, BANNER_ERROR, event->text);
        break;
    case EVENT_CONFLICT:
        table->rules_wait = true;
        show_problem(table, BANNER_CONFLICT, event->text);
        break;
    default:
        break;
    }
}

void table_observe(void *context, const Event *event) {
    Table *table = context;
    switch (event->kind) {
    case EVENT_NEW:
    case EVENT_OPEN:
    case EVENT_BRANCH:
        begin_game(table);
        break;
    case EVENT_UNDO:
    case EVENT_REDO:
    case EVENT_RULES:
        forget_actions(table);
        break;
    case EVENT_ACTION:
    case EVENT_SEATS:
        move_on(table);
        break;
    default:
        break;
    }
    show_message(table, event);
}
