#include "referee/console/play_commands.h"

#include "base/words.h"
#include "referee/console/consent.h"
#include "referee/console/file_commands.h"
#include "referee/console/pig_person.h"
#include "referee/flow.h"
#include "referee/hints.h"

#include <stdlib.h>
#include <string.h>

static bool is_own_turn(const PlayerConsole *player, Text *why) {
    return record_may_act(referee_record(), seat_side(player), why) &&
           seat_has_person(player, why);
}

/* Reads "2 4", "2,4", "24" or "roll:2,4". Anyone may roll for a computer. */
static bool enter_dice(const PlayerConsole *player, const char *line,
                       Text *why) {
    const Record *record = referee_record();
    if (record_is_person(record, record_mover(record)) &&
        !is_own_turn(player, why))
        return false;
    const char *digits = after_prefix(line, "roll");
    uint8_t faces[PIG_MAX_DICE + 1];
    size_t count = 0;
    for (digits = digits ? digits : line; *digits; digits++)
        if (!strchr(" ,:+", *digits) && count < sizeof faces)
            faces[count++] = (uint8_t)(*digits - '0');
    return referee_enter_dice(faces, count, why);
}

bool command_move(PlayerConsole *player, const char *rest, Text *why) {
    if (referee_due() == DUE_DICE)
        return enter_dice(player, rest, why);
    if (after_prefix(rest, "roll"))
        return refuse(why,
                      "The dice choose their own faces. To type in real "
                      "dice, turn them on at the table or use --dice ask.");
    if (is_pig())
        return refuse(why, "That is not a move in Pig. Type y, n or help.");
    Actions actions;
    if (!record_parse(referee_record(), seat_side(player), rest, &actions,
                      why) ||
        !is_own_turn(player, why))
        return false;
    /* A quick typist may be ahead of the turn's opening roll. */
    if (referee_due() == DUE_AUTOMATIC && action_is_move(actions.actions[0]))
        referee_roll(seat_side(player), NULL);
    return referee_submit_all(&actions, why);
}

bool command_pass(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    if (is_pig())
        return refuse(why, "There is no pass in Pig. Type n to hold.");
    return command_move(player, "pass", why);
}

bool command_roll(PlayerConsole *player, const char *rest, Text *why) {
    if (is_pig())
        return pig_person_yes(player, rest, why);
    return seat_has_person(player, why) && referee_roll(seat_side(player), why);
}

bool command_hold(PlayerConsole *player, const char *rest, Text *why) {
    return is_pig() ? pig_person_no(player, rest, why)
                    : refuse(why, "That is not a move here: hold is for Pig.");
}

bool command_moves(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    const Record *record = referee_record();
    const Side mover = record_mover(record);
    if (!record_may_act(record, mover, why))
        return false;
    Text list = {0};
    size_t count = 0;
    Action *actions = record_actions(record, &count);
    if (action_is_roll(actions[0]))
        text_add(&list, " roll");
    for (size_t i = 0; i < count; i++)
        if (!action_is_roll(actions[i]))
            text_addf(&list, " %s", action_name(actions[i]).chars);
    seat_say(player, TONE_PLAIN, "%s can play:%s", side_name(mover),
             text_string(&list));
    free(actions);
    text_free(&list);
    return true;
}

bool command_hint(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    return is_own_turn(player, why) && advice_ask_hint(why);
}

bool command_undo(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    const Record *record = referee_record();
    const Side side = seat_side(player);
    size_t length = record->length;
    if (!seat_is_shared(player) && record_is_person(record, side))
        length = referee_undo_target(&side);
    if (length == record->length)
        length = referee_undo_target(NULL);
    if (length == record->length)
        return refuse(why, "There is nothing to undo.");
    return consent_request(
        player, (Request){.kind = REQUEST_UNDO, .length = length}, why);
}

bool command_redo(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    const size_t length = referee_redo_target();
    if (length == referee_record()->length)
        return refuse(why, "There is nothing to redo.");
    return consent_request(
        player, (Request){.kind = REQUEST_REDO, .length = length}, why);
}

bool command_resign(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    const Action action = {.kind = ACTION_RESIGN, .side = seat_side(player)};
    return seat_has_person(player, why) && referee_submit(action, why);
}

bool command_draw(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    const Record *record = referee_record();
    return record_may_act(record, record_mover(record), why) &&
           (seat_is_shared(player) || seat_has_person(player, why)) &&
           consent_request(player, (Request){.kind = REQUEST_DRAW}, why);
}

static bool answer(PlayerConsole *player, bool accepts, Text *why) {
    if (player->doubt.kind == DOUBT_NONE)
        return consent_answer(player, accepts, why);
    const bool done = !accepts || doubt_accept(player, why);
    if (!accepts)
        seat_say(player, TONE_PLAIN, "Nothing was changed.");
    seat_drop_doubt(player);
    return done;
}

bool command_accept(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    return answer(player, true, why);
}

bool command_decline(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    return answer(player, false, why);
}

bool command_yes(PlayerConsole *player, const char *rest, Text *why) {
    if (referee_due() == DUE_PAUSED) {
        referee_pause(false);
        return true;
    }
    return is_pig() ? pig_person_yes(player, rest, why)
                    : answer(player, true, why);
}

bool command_no(PlayerConsole *player, const char *rest, Text *why) {
    return is_pig() ? pig_person_no(player, rest, why)
                    : answer(player, false, why);
}

bool is_answer(ConsoleCommand *command) {
    return command == command_accept || command == command_decline ||
           (!is_pig() && (command == command_yes || command == command_no));
}
