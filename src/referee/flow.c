#include "referee/flow.h"

#include "base/clock.h"
#include "referee/computer.h"
#include "referee/dice_cup.h"
#include "referee/hints.h"
#include "referee/live.h"
#include "referee/operations.h"
#include "referee/save/autosave.h"
#include "referee/watch.h"

#include <math.h>

static Forced forced_now(void) {
    const Game *game = &live.record.game;
    return operations_of(game)->forced(game, &record_now(&live.record)->state);
}

static bool person_moves(void) {
    return record_is_person(&live.record, record_mover(&live.record));
}

Due referee_due(void) {
    if (is_over(record_now(&live.record)->outcome))
        return DUE_NOTHING;
    if (live.waits_for_y)
        return DUE_CONTINUE;
    if (live.waits_for_dice && dice_cup_uses_real_dice())
        return DUE_DICE;
    if (!person_moves())
        return live.is_paused ? DUE_PAUSED : DUE_AUTOMATIC;
    return forced_now() == FORCED_NOTHING ? DUE_PERSON : DUE_AUTOMATIC;
}

size_t referee_dice(unsigned *faces) {
    return operations_of(&live.record.game)->dice(&live.record.game, faces);
}

static bool submit_roll(const uint8_t faces[PIG_MAX_DICE], Text *why) {
    Action roll = operations_of(&live.record.game)->roll(faces);
    roll.side = record_mover(&live.record);
    return referee_submit(roll, why);
}

static bool roll_or_ask(Text *why) {
    unsigned highest = 0;
    const size_t count = referee_dice(&highest);
    uint8_t faces[PIG_MAX_DICE] = {0};
    if (dice_cup_shake(&live.record, count, highest, faces))
        return submit_roll(faces, why);
    live.waits_for_dice = true;
    live_announce((Event){.kind = EVENT_DUE});
    return true;
}

bool referee_roll(Side side, Text *why) {
    unsigned highest = 0;
    if (referee_dice(&highest) == 0)
        return refuse(why, "This game has no dice.");
    if (!live_may_change(why) || !record_may_act(&live.record, side, why))
        return false;
    if (live.waits_for_y)
        return referee_continue(why);
    if (live.record.game.kind == GAME_GRID && forced_now() != FORCED_ROLL)
        return refuse(why, "The die has been rolled for this turn.");
    return roll_or_ask(why);
}

bool referee_enter_dice(const uint8_t *faces, size_t count, Text *why) {
    if (referee_due() != DUE_DICE)
        return refuse(why, "No roll of real dice is awaited now.");
    unsigned highest = 0;
    const size_t wanted = referee_dice(&highest);
    uint8_t checked[PIG_MAX_DICE] = {0};
    bool fits = count == wanted;
    for (size_t i = 0; fits && i < count; i++) {
        checked[i] = faces[i];
        fits = faces[i] >= 1 && faces[i] <= highest;
    }
    if (!fits)
        return refuse(why, "Give %s from 1 to %u, such as %s.",
                      wanted == 1 ? "one face" : "two faces", highest,
                      wanted == 1 ? "2" : "2 4");
    return submit_roll(checked, why);
}

bool referee_continue(Text *why) {
    if (!live_may_change(why))
        return false;
    if (referee_due() != DUE_CONTINUE)
        return refuse(why, "Nothing is waiting to go on.");
    live.waits_for_y = false;
    live_announce((Event){.kind = EVENT_CONTINUE});
    return !person_moves() || roll_or_ask(why);
}

void referee_pause(bool paused) {
    live.is_paused = paused;
    live.unattended_actions = 0;
    if (paused)
        computer_stop();
    live_announce((Event){.kind = EVENT_DUE});
}

void referee_prepare(void) {
    Action unused;
    if (referee_due() == DUE_AUTOMATIC && forced_now() == FORCED_NOTHING)
        computer_choose(false, &unused);
}

static void stop_with_notice(const char *notice) {
    live_announce((Event){.kind = EVENT_NOTICE, .text = notice});
    referee_pause(true);
}

static void count_unattended_action(void) {
    if (record_people(&live.record) > 0 || referee_due() == DUE_NOTHING ||
        ++live.unattended_actions < AUTOMATIC_GAME_LIMIT)
        return;
    Text notice = {0};
    text_addf(&notice,
              "The game is unfinished after %zu actions, so the computers "
              "have paused.",
              live.record.length);
    stop_with_notice(text_string(&notice));
    text_free(&notice);
}

static bool advance(bool wait) {
    if (referee_due() != DUE_AUTOMATIC || !live_may_change(NULL))
        return false;
    const Forced forced = forced_now();
    Action action = {.kind = ACTION_GRID,
                     .side = record_mover(&live.record),
                     .grid.kind = GRID_PASS};
    ComputerChoice choice =
        forced == FORCED_ROLL ? COMPUTER_ROLLS : COMPUTER_ACTS;
    if (forced == FORCED_NOTHING)
        choice = computer_choose(wait, &action);
    if (choice == COMPUTER_THINKS)
        return false;
    Text why = {0};
    const bool acted = choice == COMPUTER_ROLLS ? roll_or_ask(&why)
                                                : referee_submit(action, &why);
    if (acted)
        count_unattended_action();
    else if (!live.is_paused)
        stop_with_notice(text_string(&why));
    text_free(&why);
    return acted;
}

bool referee_advance(void) {
    return advance(false);
}

bool referee_advance_waiting(void) {
    advice_poll(true);
    return advance(true);
}

void referee_settle(void) {
    while (referee_advance_waiting())
        continue;
}

void referee_hold_problems(void) {
    live.holds_problems = true;
}

static void tell_held_problems(void) {
    live.holds_problems = false;
    if (live.held_problems.length > 0)
        live_announce((Event){.kind = EVENT_PROBLEM,
                              .text = text_string(&live.held_problems)});
    text_free(&live.held_problems);
}

double referee_poll(void) {
    tell_held_problems();
    advice_poll(false);
    const double until_watch = watch_poll(clock_seconds());
    return fmin(until_watch, autosave_poll());
}
