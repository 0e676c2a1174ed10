#include "referee/referee.h"

#include "base/memory.h"
#include "base/paths.h"
#include "referee/board.h"
#include "referee/computer.h"
#include "referee/dice_cup.h"
#include "referee/hints.h"
#include "referee/live.h"
#include "referee/operations.h"
#include "referee/save/recent.h"
#include "referee/watch.h"

#include <stdlib.h>

/* Who last sat at each kind of game, for when it is played again. */
static struct {
    bool is_known;
    Player seats[SIDE_COUNT];
} last_seated[GAME_PIG + 1];

const Record *referee_record(void) {
    return live.has_begun ? &live.record : NULL;
}

/* Makes room for another game, or another line of this one. */
static void leave(void) {
    computer_stop();
    if (live.has_begun)
        live_announce((Event){.kind = EVENT_LEAVE});
    free(live.path);
    live.path = NULL;
    live.is_paused = false;
    live.unattended_actions = 0;
}

void referee_begin(Record *record, const char *path) {
    leave();
    if (live.has_begun) {
        last_seated[live.record.game.kind].is_known = true;
        for (Side side = BLUE; side <= RED; side++)
            last_seated[live.record.game.kind].seats[side] =
                live.record.seats[side];
    }
    record_free(&live.record);
    live.record = *record;
    *record = (Record){0};
    live.has_begun = true;
    live.path = path && !is_autosave(path) ? path_absolute(path) : NULL;
    live.rules_revision++;
    dice_cup_fill(&live.record);
    live_commit((Event){.kind = path ? EVENT_OPEN : EVENT_NEW, .text = path});
}

void referee_begin_part(Record *record, const char *path) {
    referee_begin(record, path);
    free(live.path);
    live.path = NULL;
}

static const Player *seats_for(GameKind kind) {
    if (live.has_begun && live.record.game.kind == kind)
        return live.record.seats;
    return last_seated[kind].is_known ? last_seated[kind].seats : NULL;
}

void referee_new_from(const Game *game, const State *start) {
    /* Each seed leads to the next, so that --seed repeats a whole sitting. */
    const uint64_t seed = live.has_begun ? random_next_seed(live.record.seed)
                                         : random_fresh_seed();
    Record record = record_start(game, start, seed);
    const Player *seats = seats_for(game->kind);
    for (Side side = BLUE; seats && side <= RED; side++)
        if (game_suits_player(game, seats[side], NULL))
            record.seats[side] = seats[side];
    referee_begin(&record, NULL);
}

/* A file that has been spoilt leaves its last good rules in play. */
static void play_again(void) {
    Game fresh;
    Text problem = {0};
    if (game_reload(&live.record.game, &fresh, NULL, &problem)) {
        referee_new_from(&fresh, NULL);
    } else {
        referee_new_from(&live.record.game, NULL);
        live_announce(
            (Event){.kind = EVENT_PROBLEM, .text = text_string(&problem)});
    }
    game_free(&fresh);
    text_free(&problem);
}

bool referee_new(const char *name, Text *error) {
    if (!live_may_change(error))
        return false;
    if (!name && live.has_begun) {
        play_again();
        return true;
    }
    Game game;
    if (!game_load(name ? name : "basic", (Changes){0}, &game, error))
        return false;
    referee_new_from(&game, NULL);
    game_free(&game);
    return true;
}

void referee_branch(size_t length) {
    leave();
    record_seek(&live.record, length);
    live.record.stored = live.record.length;
    live_commit((Event){.kind = EVENT_BRANCH});
}

bool referee_submit(Action action, Text *why) {
    if (!live_may_change(why) || !record_play(&live.record, action, why))
        return false;
    computer_stop();
    live_commit((Event){.kind = EVENT_ACTION, .side = action.side});
    return true;
}

/* Tries a chain on a copy of the state. */
static bool rehearse(const Actions *actions, Text *why) {
    const Game *game = &live.record.game;
    State state = record_now(&live.record)->state;
    for (size_t i = 0; i < actions->count; i++) {
        Action action = actions->actions[i];
        if (operations_of(game)->mover(&state) != action.side)
            return refuse(why, "Your turn ends with %s, so %s cannot follow.",
                          action_name(actions->actions[i ? i - 1 : 0]).chars,
                          action_name(action).chars);
        if (!operations_of(game)->play(game, &state, &action, why))
            return false;
    }
    return true;
}

bool referee_submit_all(const Actions *actions, Text *why) {
    if (actions->count > 1 &&
        !(record_may_act(&live.record, actions->actions[0].side, why) &&
          rehearse(actions, why)))
        return false;
    for (size_t i = 0; i < actions->count; i++)
        if (!referee_submit(actions->actions[i], why))
            return false;
    return true;
}

bool referee_seat(Side side, Player player, Text *why) {
    if (!live_may_change(why) ||
        !game_suits_player(&live.record.game, player, why))
        return false;
    computer_stop();
    live.record.seats[side] = player;
    live.revision++;
    live.is_paused = false;
    live.unattended_actions = 0;
    live.waits_for_y &= record_people(&live.record) > 0;
    live_announce((Event){.kind = EVENT_SEATS, .side = side});
    return true;
}

void referee_seek(size_t length) {
    const size_t before = live.record.length;
    if (length == before || length > live.record.stored)
        return;
    computer_stop();
    record_seek(&live.record, length);
    /* Two computers would at once play again what was just taken back. */
    live.is_paused = record_people(&live.record) == 0;
    live_commit(length < before
                    ? (Event){.kind = EVENT_UNDO, .count = before - length}
                    : (Event){.kind = EVENT_REDO, .count = length - before});
}

void referee_close(void) {
    leave();
    advice_close();
    watch_close();
    dice_cup_empty();
    record_free(&live.record);
    board_commit(NULL);
    live.has_begun = live.holds_problems = false;
    text_free(&live.held_problems);
    live.revision++;
    for (size_t i = 0; i < COUNT_OF(last_seated); i++)
        last_seated[i].is_known = false;
}
