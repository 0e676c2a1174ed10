#include "referee/referee.h"

#include "base/memory.h"
#include "referee/board.h"
#include "referee/dice_cup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct Live {
    Record record;
    bool has_begun, was_opened;
    /* The seats came with the record, so the next game does not keep them. */
    bool has_guests;
    State off_board; /* how a game that has no board stands */
    char *file;
    uint64_t revision, rules_revision;
    bool waits_for_y, waits_for_dice, is_paused;
    bool holds_problems;
    Text held_problems;
    /* Who last sat at each kind of game, for when it is played again. */
    struct {
        bool is_known;
        Player seats[SIDE_COUNT];
    } last_seated[GAME_KIND_COUNT];
} live;

const Record *referee_record(void) {
    return live.has_begun ? &live.record : NULL;
}

static State *present_state(void) {
    return game_has_board(&live.record.game) ? board_state() : &live.off_board;
}

const State *referee_state(size_t step) {
    return step == live.record.length ? present_state()
                                      : &live.record.steps[step].state;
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
    Action forced;
    return game_forces(&live.record.game, present_state(), &forced)
               ? DUE_AUTOMATIC
               : DUE_PERSON;
}

uint64_t referee_revision(void) {
    return live.revision;
}

uint64_t referee_rules_revision(void) {
    return live.rules_revision;
}

bool referee_may_change(Text *why) {
    return !observers_are_busy() ||
           refuse(why, "An observer may only watch: it cannot change the game "
                       "while it is being called.");
}

void referee_announce(Event event) {
    event.record = &live.record;
    Text *held = &live.held_problems;
    if (event.kind == EVENT_PROBLEM && live.holds_problems)
        text_addf(held, "%s%s", held->length > 0 ? "\n" : "", event.text);
    else
        observers_notify(event);
}

void referee_tell(EventKind kind, const char *text) {
    referee_announce((Event){.kind = kind, .text = text});
}

void referee_hold_problems(void) {
    live.holds_problems = true;
}

void referee_release_problems(void) {
    live.holds_problems = false;
    if (live.held_problems.length > 0)
        referee_tell(EVENT_PROBLEM, text_string(&live.held_problems));
    text_free(&live.held_problems);
}

static bool calls_for_y(const Record *record) {
    const Dialogue *dialogue = record->game.type->dialogue;
    const Action *last = &record_now(record)->action;
    return dialogue->waits_after && record_people(record) > 0 &&
           dialogue->waits_after(record->length > 0 ? last : NULL,
                                 record_is_person(record, last->side));
}

/* Tells the observers of `event`, and of the end if the game is over. */
static void announce_change(Event event) {
    live.revision++;
    live.waits_for_y = calls_for_y(&live.record);
    live.waits_for_dice = false;
    referee_announce(event);
    if (is_over(record_now(&live.record)->outcome))
        referee_announce((Event){.kind = EVENT_END});
}

/* Sets the board out afresh, after anything but an action. */
static void set_out(Event event) {
    memset(board_state(), 0, sizeof(State));
    *present_state() = record_now(&live.record)->state;
    announce_change(event);
}

/* Makes room for another game, or another line of this one. */
static void leave(void) {
    if (live.has_begun)
        referee_announce((Event){.kind = EVENT_LEAVE});
    free(live.file);
    live.file = NULL;
    live.is_paused = false;
}

static void remember_seats(void) {
    if (!live.has_begun || live.has_guests)
        return;
    live.last_seated[live.record.game.kind].is_known = true;
    memcpy(live.last_seated[live.record.game.kind].seats, live.record.seats,
           sizeof live.record.seats);
}

static void take_over(Record *record) {
    record_free(&live.record);
    live.record = *record;
    *record = (Record){0};
    live.has_begun = true;
    live.rules_revision++;
}

/* An example, or a game that was pasted or saved, unseats no computer that the
 * user chose, unless it is itself a game against the computer. */
static bool brings_guests(const Record *record, const char *path) {
    return live.last_seated[record->game.kind].is_known &&
           record_people(record) != 1 &&
           (path || record->stored > 0 || !record_starts_as_usual(record));
}

static void begin(Record *record, const char *path, bool has_guests) {
    take_over(record);
    live.has_guests = has_guests;
    live.was_opened = path != NULL;
    dice_cup_fill(&live.record);
    set_out((Event){.kind = path ? EVENT_OPEN : EVENT_NEW, .text = path});
}

void referee_begin(Record *record, const char *path) {
    leave();
    remember_seats();
    begin(record, path, brings_guests(record, path));
}

static void seat_where_suited(Record *record, const Player *seats) {
    for (Side side = BLUE; side <= RED; side++)
        if (game_suits_player(&record->game, seats[side], NULL))
            record->seats[side] = seats[side];
}

void referee_new_seated(const Game *game, const State *start,
                        const Player seats[SIDE_COUNT]) {
    /* Each seed leads to the next, so that --seed repeats a whole sitting. A
     * saved game would lead to the same one every time that it was opened. */
    const uint64_t seed = live.has_begun && !live.was_opened
                              ? random_next_seed(live.record.seed)
                              : random_fresh_seed();
    Record record = record_start(game, start, seed);
    seat_where_suited(&record, seats);
    leave();
    remember_seats();
    begin(&record, NULL, false);
}

void referee_new_from(const Game *game, const State *start) {
    remember_seats();
    referee_new_seated(game, start,
                       live.last_seated[game->kind].is_known
                           ? live.last_seated[game->kind].seats
                           : game->type->usual_seats);
}

/* A file that has been spoilt leaves its last good rules in play. */
static void play_again(void) {
    Game fresh;
    Text problem = {0};
    if (game_reload(&live.record.game, &fresh, NULL, &problem)) {
        referee_new_from(&fresh, NULL);
    } else {
        referee_new_from(&live.record.game, NULL);
        referee_tell(EVENT_PROBLEM, text_string(&problem));
    }
    game_free(&fresh);
    text_free(&problem);
}

bool referee_new(const char *name, Text *error) {
    if (!referee_may_change(error))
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
    if (live.has_guests && !live.was_opened) {
        seat_where_suited(&live.record,
                          live.last_seated[live.record.game.kind].seats);
        live.has_guests = false;
    }
    set_out((Event){.kind = EVENT_BRANCH});
}

void referee_change_rules(Record *replayed, const char *news) {
    take_over(replayed);
    set_out((Event){.kind = EVENT_RULES, .text = news});
}

bool referee_submit(Action action, Text *why) {
    if (!referee_may_change(why) ||
        !record_play_on(&live.record, present_state(), action, why))
        return false;
    /* People who play on in a saved game have made its seats their own. */
    if (live.was_opened && record_is_person(&live.record, action.side))
        live.has_guests = false;
    announce_change((Event){.kind = EVENT_ACTION, .side = action.side});
    return true;
}

bool referee_submit_all(const Actions *actions, Text *why) {
    State copy = *present_state();
    if (actions->count > 1 &&
        !(record_may_act(&live.record, actions->actions[0].side, why) &&
          game_rehearse(&live.record.game, &copy, actions, why)))
        return false;
    for (size_t i = 0; i < actions->count; i++)
        if (!referee_submit(actions->actions[i], why))
            return false;
    return true;
}

static bool submit_roll(const uint8_t faces[PIG_MAX_DICE], Text *why) {
    char name[sizeof "roll:255,255"];
    snprintf(name, sizeof name, faces[1] ? "roll:%d,%d" : "roll:%d", faces[0],
             faces[1]);
    Actions roll;
    return record_parse(&live.record, record_mover(&live.record), name, &roll,
                        why) &&
           referee_submit_all(&roll, why);
}

static bool roll_or_ask(Text *why) {
    uint8_t faces[PIG_MAX_DICE] = {0};
    if (dice_cup_shake(&live.record, faces))
        return submit_roll(faces, why);
    live.waits_for_dice = true;
    referee_announce((Event){.kind = EVENT_DUE});
    return true;
}

bool referee_roll(Side side, Text *why) {
    if (live.record.game.dice == 0)
        return refuse(why, "This game has no dice.");
    if (!referee_may_change(why) || !record_may_act(&live.record, side, why))
        return false;
    if (live.waits_for_y)
        return referee_continue(why);
    Action first;
    game_forces(&live.record.game, present_state(), &first);
    if (!action_is_roll(first))
        return refuse(why, "The die has been rolled for this turn.");
    return roll_or_ask(why);
}

bool referee_enter_dice(const uint8_t *faces, size_t count, Text *why) {
    if (referee_due() != DUE_DICE)
        return refuse(why, "No roll of real dice is awaited now.");
    const unsigned highest = live.record.game.highest_face;
    const size_t wanted = live.record.game.dice;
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
    if (!referee_may_change(why))
        return false;
    if (referee_due() != DUE_CONTINUE)
        return refuse(why, "Nothing is waiting to go on.");
    live.waits_for_y = false;
    referee_announce((Event){.kind = EVENT_CONTINUE});
    return !person_moves() || roll_or_ask(why);
}

void referee_pause(bool paused) {
    live.is_paused = paused;
    live.revision++;
    referee_announce((Event){.kind = EVENT_DUE});
}

bool referee_seat(Side side, Player player, Text *why) {
    if (!referee_may_change(why) ||
        !game_suits_player(&live.record.game, player, why))
        return false;
    live.record.seats[side] = player;
    live.has_guests = false;
    live.revision++;
    live.is_paused = false;
    live.waits_for_y &= record_people(&live.record) > 0;
    referee_announce((Event){.kind = EVENT_SEATS, .side = side});
    return true;
}

/* Tells whether steps[index] was chosen by the person at `*side`; with NULL, by
 * any person, or by anyone at all where there are none. */
static bool was_decided(const Record *record, size_t index, const Side *side) {
    Action action = record->steps[index].action;
    /* Typed dice can be mistyped, so each roll can be taken back by itself. */
    if (action_concedes(action) ||
        (dice_cup_uses_real_dice() && action_is_roll(action)))
        return true;
    if (side ? action.side != *side
             : record_people(record) > 0 &&
                   !record_is_person(record, action.side))
        return false;
    return !game_forces(&record->game, &record->steps[index - 1].state,
                        &action);
}

size_t referee_undo_target(const Side *side) {
    const Record *record = referee_record();
    for (size_t index = record->length; index > 0; index--)
        if (was_decided(record, index, side))
            return index - 1;
    return record->length;
}

size_t referee_redo_target(void) {
    const Record *record = referee_record();
    if (record->length == record->stored)
        return record->length;
    size_t length = record->length + 1;
    while (length < record->stored && !was_decided(record, length + 1, NULL))
        length++;
    return length;
}

void referee_seek(size_t length) {
    const size_t before = live.record.length;
    if (length == before || length > live.record.stored)
        return;
    record_seek(&live.record, length);
    /* Two computers would at once play again what was just taken back. */
    live.is_paused = record_people(&live.record) == 0;
    set_out(length < before
                ? (Event){.kind = EVENT_UNDO, .count = before - length}
                : (Event){.kind = EVENT_REDO, .count = length - before});
}

const char *referee_file(void) {
    return live.file;
}

void referee_set_file(const char *path) {
    char *absolute = path_absolute(path);
    free(live.file);
    live.file = absolute;
}

void referee_clear(void) {
    leave();
    dice_cup_empty();
    record_free(&live.record);
    text_free(&live.held_problems);
    memset(board_state(), 0, sizeof(State));
    live = (struct Live){.revision = live.revision + 1,
                         .rules_revision = live.rules_revision};
}
