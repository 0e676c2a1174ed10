#include "referee/console/player_console.h"

#include "base/memory.h"
#include "referee/console/consent.h"
#include "referee/console/report.h"
#include "referee/referee.h"
#include "referee/status.h"
#include "referee/text_board.h"

#include <stdlib.h>

static size_t console_count;

static void release(void *context) {
    console_count--;
    observers_detach(report_event, context);
    consent_withdraw();
    seat_drop_doubt(context);
    free(context);
}

PlayerConsole *player_console_attach(Console *console, Audience audience,
                                     bool pins_board) {
    PlayerConsole *player = allocate(1, sizeof *player);
    *player = (PlayerConsole){.console = console,
                              .audience = audience,
                              .pins_board = pins_board,
                              .is_turned = audience == AUDIENCE_BLUE};
    console_specialise(console,
                       (LineReader){commands_read_line, release, player});
    console_count++;
    observers_attach(report_event, player);
    if (referee_record())
        report_game(player);
    return player;
}

bool player_consoles_exist(void) {
    return console_count > 0;
}

parlour_status parlour_console_set_player(parlour_console *console,
                                          int player) {
    static const Audience AUDIENCES[] = {AUDIENCE_ALL, AUDIENCE_BLUE,
                                         AUDIENCE_RED};
    if (!console || player < 0 || player > 2) {
        refuse(status_error(), "Give a console, and player 0, 1 or 2.");
        return PARLOUR_INVALID;
    }
    player_console_attach(console, AUDIENCES[player],
                          console_pins_picture(console));
    return PARLOUR_OK;
}

void player_console_picture(const PlayerConsole *player, size_t length,
                            Text *out) {
    const Record *record = referee_record();
    const State *state = &record->steps[length].state;
    if (record->game.kind == GAME_PIG)
        text_scores(record->game.pig, &state->pig, out);
    else
        text_board(length == record->length ? parlour_board() : &state->grid,
                   player->is_turned, out);
}

void player_console_draw(const Console *console, size_t step, Text *out) {
    player_console_picture(console_specialisation(console), step, out);
}
