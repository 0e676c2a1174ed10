/* The functions of parlour/game.h that run and observe a game. */
#include "parlour/game.h"

#include "base/words.h"
#include "grid/notation.h"
#include "referee/console/player_console.h"
#include "referee/flow.h"
#include "referee/log.h"
#include "referee/public_error.h"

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
    if (!referee_may_change(&error))
        status = PARLOUR_REFUSED;
    else if (!is_given(game, &error) || !referee_new(game, &error))
        status = PARLOUR_INVALID;
    text_add(public_error(), text_string(&error));
    text_free(&error);
    return status;
}

parlour_status parlour_seat(int player, const char *who) {
    Text *error = public_error();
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
    Text *error = public_error();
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
    Text *error = public_error();
    if (!has_game(error) || !referee_may_change(error))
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

const char *parlour_board_kind(char col, char row) {
    const Position *board = parlour_board();
    const char piece = parlour_position_get(board, col, row);
    if (piece != 'B' && piece != 'R')
        return NULL;
    const unsigned kind = position_kind(board, square_at(col - 'A', row - '1'));
    return kind == MAN
               ? "man"
               : rules_spec(referee_record()->game.grid)->kinds[kind].name;
}

/* The observer being called, unless it has detached itself, and so may be gone.
 */
static const parlour_observer *being_called;

static void tell_move(const parlour_observer *observer, Action move) {
    const Notation from = square_name(move.grid.from);
    const Notation to = square_name(move.grid.to);
    observer->on_move(observer->context, move.side == BLUE ? 1 : 2,
                      from.chars[0], from.chars[1], to.chars[0], to.chars[1]);
}

static void relay(void *context, const Event *event) {
    const Record *record = event->record;
    being_called = context;
    for (size_t i = event_first_action(event); i <= record->length; i++)
        if (being_called && being_called->on_move &&
            action_is_move(record->steps[i].action))
            tell_move(being_called, record->steps[i].action);
    Text lines = {0};
    event_lines(event, &lines);
    char *rest = lines.chars;
    for (const char *line; (line = next_piece(&rest, '\n')) && *line;)
        if (being_called && being_called->on_event)
            being_called->on_event(being_called->context, line);
    text_free(&lines);
    being_called = NULL;
}

parlour_status parlour_attach(const parlour_observer *observer) {
    if (!public_struct_fits("parlour_observer",
                            observer ? observer->version : 0,
                            observer ? observer->size : 0, sizeof *observer))
        return PARLOUR_INVALID;
    observers_detach(relay, observer); /* attaching twice is attaching once */
    observers_attach(relay, (void *)observer);
    return PARLOUR_OK;
}

void parlour_detach(const parlour_observer *observer) {
    observers_detach(relay, observer);
    if (observer == being_called)
        being_called = NULL;
}
