#include "referee/console/report.h"

#include "base/paths.h"
#include "grid/notation.h"
#include "referee/console/pig_person.h"
#include "referee/flow.h"

#include <string.h>

static bool serves(const PlayerConsole *player, Side side) {
    return seat_is_shared(player) || seat_side(player) == side;
}

static bool may_pass(const Position *position) {
    GridAction pass = {.kind = GRID_PASS};
    return rules_allow(referee_record()->game.grid, position, &pass, NULL);
}

static void prompt_move(const PlayerConsole *player, Side mover) {
    const Position *position = &record_now(referee_record())->state.grid;
    Text prompt = {0};
    if (seat_audience(player) == AUDIENCE_ALL)
        text_addf(&prompt, "%s to move", side_name(mover));
    else
        text_add(&prompt, "Your move");
    if (position->chain != NO_SQUARE)
        text_addf(&prompt, ": %s %s", square_name(position->chain).chars,
                  may_pass(position) ? "can capture again, or pass"
                                     : "must capture again");
    else if (position->moves_made > 0)
        text_add(&prompt, " again");
    else if (position->die > 0)
        text_addf(&prompt, ", with a %d on the die", position->die);
    seat_say(player, TONE_PROMPT, "%s.", text_string(&prompt));
    text_free(&prompt);
}

static void prompt_person(const PlayerConsole *player, Side mover) {
    if (!serves(player, mover)) {
        if (!is_pig())
            seat_say(player, TONE_PLAIN, "Waiting for %s.", side_name(mover));
    } else if (!is_pig()) {
        prompt_move(player, mover);
    } else if (seat_audience(player) == AUDIENCE_ALL) {
        seat_say(player, TONE_PROMPT, "%s, roll again? (y/n)",
                 side_name(mover));
    } else {
        seat_say(player, TONE_PROMPT, "Roll again? (y/n)");
    }
}

static void prompt_dice(const PlayerConsole *player, Side mover) {
    const Record *record = referee_record();
    unsigned highest = 0;
    const bool is_pair = referee_dice(&highest) == 2;
    if (serves(player, mover) || !record_is_person(record, mover))
        seat_say(player, TONE_PROMPT, "Roll for %s and type the %s.",
                 naming_of(record, mover, AUDIENCE_ALL).object,
                 is_pair ? "two faces, such as 2 4" : "face");
}

static void prompt(const PlayerConsole *player) {
    const Record *record = referee_record();
    const Due due = referee_due();
    if (due == DUE_PERSON)
        prompt_person(player, record_mover(record));
    else if (due == DUE_DICE)
        prompt_dice(player, record_mover(record));
    else if (due == DUE_CONTINUE)
        seat_say(player, TONE_PROMPT, "Type y to %s.",
                 record->length == 0 ? "start" : "go on");
    else if (due == DUE_PAUSED)
        seat_say(player, TONE_PROMPT, "Paused. Type y to play on.");
}

static void show_state(const PlayerConsole *player) {
    if (!player->pins_board)
        seat_show_picture(player);
    prompt(player);
}

static void report_end(const PlayerConsole *player) {
    const Record *record = referee_record();
    Text news = {0};
    if (is_pig())
        pig_person_show_scores(player);
    narrate_outcome(record, seat_audience(player), &news);
    console_write(player->console, TONE_NEWS, text_string(&news));
    seat_say(player, TONE_PLAIN, "Type new to play again.");
    text_free(&news);
}

static void show_heading(const PlayerConsole *player) {
    const Game *game = &referee_record()->game;
    Text aims[SIDE_COUNT] = {{0}};
    for (Side side = BLUE; side <= RED; side++)
        game_aim(game, side, &aims[side]);
    const char *blues = text_string(&aims[BLUE]),
               *reds = text_string(&aims[RED]);
    if (seat_audience(player) == AUDIENCE_ALL && strcmp(blues, reds) != 0)
        seat_say(player, TONE_NEWS, "%s.\nBlue: %s\nRed: %s", game_title(game),
                 blues, reds);
    else
        seat_say(player, TONE_NEWS, "%s. %s", game_title(game),
                 seat_side(player) == BLUE ? blues : reds);
    text_free(&aims[BLUE]);
    text_free(&aims[RED]);
}

/* The example is a move that this player could make, where there is one. */
static void show_how_to_type(const PlayerConsole *player) {
    const Record *record = referee_record();
    GridActionList list = {0};
    if (!is_pig()) {
        const Position turn = rules_set_up(
            record->game.grid, record_now(record)->state.grid.pieces,
            seat_side(player));
        rules_actions(record->game.grid, &turn, &list);
    }
    if (!record_is_person(record, seat_side(player)))
        seat_say(player, TONE_PLAIN, "The computer plays %s.",
                 record_people(record) ? "this side" : "both sides");
    else if (list.count > 0 && list.actions[0].kind == GRID_MOVE)
        seat_say(player, TONE_PLAIN, "Type a move, such as %s, or help.",
                 grid_action_name(list.actions[0]).chars);
    else if (is_pig())
        seat_say(player, TONE_PLAIN, "Type help for the commands.");
    else
        seat_say(player, TONE_PLAIN, "Type a move in the form A2-A3, or help.");
}

/* A game that is resumed would otherwise look like a strange new one. */
static void show_last_action(const PlayerConsole *player) {
    const Record *record = referee_record();
    if (record->length > 0)
        seat_say(player, TONE_PLAIN, "%zu action%s so far, ending with %s.",
                 record->length, plural(record->length),
                 action_name(record_now(record)->action).chars);
}

static void introduce(const PlayerConsole *player) {
    if (is_pig() && referee_record()->length == 0) {
        pig_person_welcome(player);
        prompt(player);
    } else {
        show_heading(player);
        show_how_to_type(player);
        show_last_action(player);
        show_state(player);
    }
}

void report_game(const PlayerConsole *player) {
    introduce(player);
    if (referee_due() == DUE_NOTHING)
        report_end(player);
}

static void report_action(const PlayerConsole *player) {
    const Record *record = referee_record();
    const Action action = record_now(record)->action;
    Text words = {0};
    narrate_action(record, record->length, seat_audience(player), &words);
    if (!action_concedes(action)) /* the ending will say so */
        console_write(player->console, TONE_PLAIN, text_string(&words));
    text_free(&words);
    if (action_is_move(action))
        show_state(player);
    else
        prompt(player);
}

static void report_change(const PlayerConsole *player, const Event *event) {
    const Record *record = event->record;
    if (event->kind == EVENT_RULES)
        seat_say(player, TONE_NEWS, "%s", event->text);
    else if (event->kind == EVENT_BRANCH)
        seat_say(player, TONE_NEWS, "Playing on after %zu action%s.",
                 record->length, plural(record->length));
    else
        seat_say(player, TONE_NEWS, "%s %zu action%s.",
                 event->kind == EVENT_UNDO ? "Took back" : "Played again",
                 event->count, plural(event->count));
    show_state(player);
}

static void report_request(const PlayerConsole *player, const Event *event) {
    if (serves(player, event->side))
        seat_say(player, TONE_NEWS, "You asked %s to %s.",
                 side_name(other_side(event->side)), event->text);
    else
        seat_say(player, TONE_NEWS,
                 "%s asks you to %s. Type accept or decline.",
                 side_name(event->side), event->text);
}

/* Events that change nothing in the game, and bring their own words. */
static void report_message(const PlayerConsole *player, const Event *event) {
    if (event->kind == EVENT_ASK)
        report_request(player, event);
    else if (event->kind == EVENT_SAY)
        seat_say(player, TONE_NEWS, "%s says: %s", side_name(event->side),
                 event->text);
    else if (event->kind == EVENT_PROBLEM)
        seat_say(player, TONE_REFUSAL, "%s", event->text);
    else if (event->kind == EVENT_CONFLICT)
        seat_say(player, TONE_REFUSAL,
                 "The rules file has changed. %s\nType new to restart under "
                 "the new rules.",
                 event->text);
    else if (event->kind != EVENT_HINT || serves(player, event->side))
        seat_say(player, TONE_NEWS, "%s", event->text);
}

static void report_seat(const PlayerConsole *player, const Event *event) {
    seat_say(player, TONE_NEWS, "%s is now: %s.", side_name(event->side),
             player_label(event->record->seats[event->side]).chars);
    prompt(player);
}

void report_event(void *context, const Event *event) {
    const PlayerConsole *player = context;
    switch (event->kind) {
    case EVENT_OPEN:
        seat_say(player, TONE_PLAIN, "Opened %s.", path_name(event->text));
        introduce(player);
        break;
    case EVENT_NEW:
        introduce(player);
        break;
    case EVENT_ACTION:
        report_action(player);
        break;
    case EVENT_END:
        report_end(player);
        break;
    case EVENT_BRANCH:
    case EVENT_UNDO:
    case EVENT_REDO:
    case EVENT_RULES:
        report_change(player, event);
        break;
    case EVENT_SEATS:
        report_seat(player, event);
        break;
    case EVENT_DUE:
        prompt(player);
        break;
    case EVENT_CONTINUE:
        if (event->record->length > 0)
            pig_person_show_scores(player);
        break;
    default:
        report_message(player, event);
    }
}
