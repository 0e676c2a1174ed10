/* The functions of parlour/game.h that run a game. */
#include "parlour/game.h"

#include "base/words.h"
#include "referee/console/player_console.h"
#include "referee/flow.h"
#include "referee/live.h"
#include "referee/status.h"

static bool has_game(Text *error) {
    return referee_record() ||
           refuse(error, "There is no game yet. Call parlour_new_game().");
}

static bool is_given(const char *argument, Text *error) {
    return argument || refuse(error, "A string was NULL.");
}

static bool is_player(int player, Text *error) {
    return player == 1 || player == 2 ||
           refuse(error, "There is no player %d. Blue is 1 and Red is 2.",
                  player);
}

static Side side_of(int player) {
    return player == 1 ? BLUE : RED;
}

parlour_status parlour_new_game(const char *game) {
    Text error = {0}; /* a plug-in that starts would clear the shared one */
    parlour_status status = PARLOUR_OK;
    if (!live_may_change(&error))
        status = PARLOUR_REFUSED;
    else if (!is_given(game, &error) || !referee_new(game, &error))
        status = PARLOUR_INVALID;
    text_add(status_error(), text_string(&error));
    text_free(&error);
    return status;
}

parlour_status parlour_seat(int player, const char *who) {
    Text *error = status_error();
    Player seated;
    if (!has_game(error))
        return PARLOUR_REFUSED;
    if (!is_player(player, error) || !is_given(who, error) ||
        !player_parse(who, referee_record()->game.kind, &seated, error))
        return PARLOUR_INVALID;
    return referee_seat(side_of(player), seated, error) ? PARLOUR_OK
                                                        : PARLOUR_REFUSED;
}

parlour_status parlour_play(int player, const char *action) {
    Text *error = status_error();
    Actions actions;
    if (!has_game(error))
        return PARLOUR_REFUSED;
    if (!is_player(player, error) || !is_given(action, error))
        return PARLOUR_INVALID;
    if (same_word(action, "roll"))
        return referee_roll(side_of(player), error) ? PARLOUR_OK
                                                    : PARLOUR_REFUSED;
    if (!record_parse(referee_record(), side_of(player), action, &actions,
                      error))
        return PARLOUR_INVALID;
    return referee_submit_all(&actions, error) ? PARLOUR_OK : PARLOUR_REFUSED;
}

parlour_status parlour_advance(void) {
    Text *error = status_error();
    if (!has_game(error) || !live_may_change(error))
        return PARLOUR_REFUSED;
    if (referee_due() == DUE_PAUSED)
        referee_pause(false);
    referee_settle();
    /* Without a console, nobody could type the `y` that Pig waits for. */
    while (!player_consoles_exist() && referee_continue(NULL))
        referee_settle();
    return PARLOUR_OK;
}

char parlour_result(void) {
    static const char LETTERS[] = {[RESULT_NONE] = '-',
                                   [RESULT_BLUE] = 'B',
                                   [RESULT_RED] = 'R',
                                   [RESULT_DRAW] = 'D'};
    const Record *record = referee_record();
    return LETTERS[record ? record_now(record)->outcome.result : RESULT_NONE];
}
