#include "referee/console/pig_person.h"

#include "referee/flow.h"

static void tell_policy(const PlayerConsole *player, Side side) {
    const Record *record = referee_record();
    const Player seat = record->seats[side];
    const char *who = naming_of(record, side, seat_audience(player)).subject;
    if (seat.kind == PLAYER_HOLD)
        seat_say(player, TONE_PLAIN,
                 "%s hands over as soon as its turn's total is %u or more.",
                 who, (unsigned)seat.amount);
    else if (seat.kind == PLAYER_OPTIMAL)
        seat_say(player, TONE_PLAIN,
                 "%s always makes the choice that is likeliest to win.", who);
    else if (seat.kind == PLAYER_RANDOM)
        seat_say(player, TONE_PLAIN, "%s rolls or holds at random.", who);
}

void pig_person_welcome(const PlayerConsole *player) {
    seat_say(player, TONE_NEWS, "Welcome to %s.",
             game_title(&referee_record()->game));
    seat_show_rules(player);
    tell_policy(player, BLUE);
    tell_policy(player, RED);
}

void pig_person_show_scores(const PlayerConsole *player) {
    const Record *record = referee_record();
    const int *scores = record_now(record)->state.pig.scores;
    const Audience audience = seat_audience(player);
    seat_say(player, TONE_PLAIN, "Scores: %s %d, %s %d.",
             naming_of(record, BLUE, audience).object, scores[BLUE],
             naming_of(record, RED, audience).object, scores[RED]);
}

bool pig_person_yes(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    if (referee_due() == DUE_CONTINUE)
        return referee_continue(why);
    return seat_has_person(player, why) && referee_roll(seat_side(player), why);
}

bool pig_person_no(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest;
    if (referee_due() == DUE_CONTINUE)
        return refuse(why, "There is nothing to hold now. Type y to go on.");
    if (referee_due() == DUE_DICE)
        return refuse(why, "The dice are being rolled. Type their faces.");
    const Action hold = {.kind = ACTION_PIG, .side = seat_side(player)};
    return seat_has_person(player, why) && referee_submit(hold, why);
}
