#include "referee/console/seat.h"

#include "base/words.h"
#include "referee/referee.h"

#include <stdlib.h>

bool is_pig(void) {
    return referee_record()->game.kind == GAME_PIG;
}

bool seat_is_shared(const PlayerConsole *player) {
    return player->audience == AUDIENCE_ALL;
}

Side seat_side(const PlayerConsole *player) {
    const Record *record = referee_record();
    if (!seat_is_shared(player))
        return player->audience == AUDIENCE_BLUE ? BLUE : RED;
    if (record_people(record) == 1)
        return record_is_person(record, BLUE) ? BLUE : RED;
    return record_mover(record);
}

Audience seat_audience(const PlayerConsole *player) {
    if (seat_is_shared(player) && record_people(referee_record()) != 1)
        return AUDIENCE_ALL;
    return seat_side(player) == BLUE ? AUDIENCE_BLUE : AUDIENCE_RED;
}

bool seat_has_person(const PlayerConsole *player, Text *why) {
    const Side side = seat_side(player);
    return record_is_person(referee_record(), side) ||
           refuse(why, "The computer plays %s, so it is not your turn here.",
                  side_name(side));
}

void seat_say(const PlayerConsole *player, Tone tone, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&text, format, arguments);
    va_end(arguments);
    console_write(player->console, tone, text_string(&text));
    text_free(&text);
}

void seat_show_picture(const PlayerConsole *player) {
    Text picture = {0};
    player_console_picture(player, referee_record()->length, &picture);
    console_write(player->console, TONE_BOARD, text_string(&picture));
    text_free(&picture);
}

void seat_show_rules(const PlayerConsole *player) {
    Text rules = {0};
    game_describe(&referee_record()->game, &rules);
    char *rest = rules.chars;
    for (const char *line; (line = next_piece(&rest, '\n'));) {
        const char *heading = after_prefix(line, "# ");
        console_write(player->console, heading ? TONE_NEWS : TONE_PLAIN,
                      heading ? heading : line);
    }
    text_free(&rules);
}

void seat_drop_doubt(PlayerConsole *player) {
    free(player->doubt.path);
    record_free(&player->doubt.good_part);
    player->doubt = (Doubt){0};
}
