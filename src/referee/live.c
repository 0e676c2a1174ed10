#include "referee/live.h"

#include "base/paths.h"
#include "referee/board.h"

#include <stdlib.h>
#include <string.h>

Live live;

/* Pig waits at its welcome, after a 1, and when the computer hands over. */
static bool calls_for_y(const Record *record) {
    if (record->game.kind != GAME_PIG || record_people(record) == 0)
        return false;
    if (record->length == 0)
        return true;
    const Action last = record_now(record)->action;
    const PigEffect effect = pig_effect(last.pig);
    return effect == PIG_HELD ? !record_is_person(record, last.side)
                              : effect != PIG_SCORED;
}

void live_commit(Event event) {
    const Step *now = record_now(&live.record);
    board_commit(live.record.game.kind == GAME_GRID ? &now->state.grid : NULL);
    live.revision++;
    live.waits_for_y = calls_for_y(&live.record);
    live.waits_for_dice = false;
    live_announce(event);
    if (is_over(now->outcome))
        live_announce((Event){.kind = EVENT_END});
}

void live_announce(Event event) {
    event.record = &live.record;
    Text *held = &live.held_problems;
    if (event.kind == EVENT_PROBLEM && live.holds_problems)
        text_addf(held, "%s%s", held->length > 0 ? "\n" : "", event.text);
    else
        observers_notify(event);
}

bool live_is_kept_in(const char *path) {
    char *absolute = path_absolute(path);
    const bool same = live.path && strcmp(live.path, absolute) == 0;
    free(absolute);
    return same;
}

bool live_may_change(Text *why) {
    return !observers_are_busy() ||
           refuse(why, "An observer may only watch: it cannot change the game "
                       "while it is being called.");
}
