#include "referee/console/player_console.h"

#include "base/memory.h"
#include "referee/console/consent.h"
#include "referee/console/console_commands.h"
#include "referee/public_error.h"
#include "referee/referee.h"

#include <stdlib.h>

typedef struct {
    Viewpoint view;
    Confirmation confirmation;
} PlayerConsole;

static size_t console_count;

static void line_read(void *context, const char *text) {
    PlayerConsole *player = context;
    console_obey(&player->view, &player->confirmation, text);
}

static void observe(void *context, const Event *event) {
    const PlayerConsole *player = context;
    Console *console = player->view.console;
    console_hold(console);
    report_event(&player->view, event);
    console_let_go(console);
}

static void release(void *context) {
    PlayerConsole *player = context;
    console_count--;
    observers_detach(observe, player);
    consent_withdraw();
    confirmation_free(&player->confirmation);
    free(player);
}

static PlayerConsole *specialise(Console *console) {
    PlayerConsole *player = console_specialisation(console);
    if (player) {
        consent_withdraw();
        confirmation_free(&player->confirmation);
        return player;
    }
    player = allocate(1, sizeof *player);
    console_specialise(console, (LineReader){line_read, release, player});
    console_count++;
    observers_attach(observe, player);
    return player;
}

parlour_status parlour_console_set_player(parlour_console *console,
                                          int player) {
    static const Audience AUDIENCES[] = {AUDIENCE_ALL, AUDIENCE_BLUE,
                                         AUDIENCE_RED};
    if (!console || player < 0 || player > 2) {
        refuse(public_error(), "Give a console, and player 0, 1 or 2.");
        return PARLOUR_INVALID;
    }
    Viewpoint *view = &specialise(console)->view;
    *view = (Viewpoint){console, AUDIENCES[player], .is_turned = player == 1};
    console_hold(console);
    if (referee_record())
        report_game(view);
    console_let_go(console);
    return PARLOUR_OK;
}

bool player_consoles_exist(void) {
    return console_count > 0;
}

void player_console_draw(const Console *console, size_t step, Text *out) {
    const PlayerConsole *player = console_specialisation(console);
    game_picture(&referee_record()->game, referee_state(step),
                 player->view.is_turned, out);
}
