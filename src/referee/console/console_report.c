#include "referee/console/console_report.h"

#include "base/paths.h"
#include "base/words.h"
#include "referee/referee.h"

#include <string.h>

static const Game *live_game(void) {
    return &referee_record()->game;
}

static const Dialogue *dialogue(void) {
    return live_game()->type->dialogue;
}

static const State *live_state(void) {
    return referee_state(referee_record()->length);
}

bool viewpoint_is_shared(const Viewpoint *view) {
    return view->audience == AUDIENCE_ALL;
}

Side viewpoint_side(const Viewpoint *view) {
    const Record *record = referee_record();
    if (!viewpoint_is_shared(view))
        return view->audience == AUDIENCE_BLUE ? BLUE : RED;
    if (record_people(record) == 1)
        return record_is_person(record, BLUE) ? BLUE : RED;
    return record_mover(record);
}

Audience viewpoint_audience(const Viewpoint *view) {
    if (viewpoint_is_shared(view) && record_people(referee_record()) != 1)
        return AUDIENCE_ALL;
    return viewpoint_side(view) == BLUE ? AUDIENCE_BLUE : AUDIENCE_RED;
}

static bool serves(const Viewpoint *view, Side side) {
    return viewpoint_is_shared(view) || viewpoint_side(view) == side;
}

bool viewpoint_is_computers(const Viewpoint *view) {
    return !viewpoint_is_shared(view) &&
           !record_is_person(referee_record(), viewpoint_side(view));
}

static Names names_at(const Viewpoint *view, Audience audience) {
    const Record *record = referee_record();
    const Manner *manner = console_manner(view->console);
    Names names = names_for(record, audience);
    for (Side side = BLUE; side <= RED; side++)
        if (record_is_person(record, side))
            names.of[side] = naming_given(
                names.of[side], manner->names[name_slot(record, side)]);
    return names;
}

const char *viewpoint_name(const Viewpoint *view, Side side) {
    return names_at(view, AUDIENCE_ALL).of[side].subject;
}

/* The computer's console asks for nothing, if there is a person's to do so. */
static bool may_prompt(const Viewpoint *view) {
    return !viewpoint_is_computers(view) ||
           record_people(referee_record()) == 0;
}

/* Writes `text` and frees it. */
static void say(const Viewpoint *view, Tone tone, Text *text) {
    console_write(view->console, tone, text_string(text));
    text_free(text);
}

void report(const Viewpoint *view, Tone tone, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&text, format, arguments);
    va_end(arguments);
    say(view, tone, &text);
}

/* Calls the players in `text` what this console calls them. */
static void address(const Viewpoint *view, Text *text) {
    const Names names = names_at(view, viewpoint_audience(view));
    rename_sides(&names, text);
}

/* For a text that has its "you" already, or needs none. */
static void use_given_names(const Viewpoint *view, Text *text) {
    const Names names = names_at(view, AUDIENCE_ALL);
    rename_sides(&names, text);
}

void report_picture(const Viewpoint *view) {
    Text picture = {0};
    game_picture(live_game(), live_state(), view->is_turned, &picture);
    say(view, TONE_BOARD, &picture);
}

void report_rules(const Viewpoint *view) {
    Text rules = {0};
    game_describe(&referee_record()->game, &rules);
    char *rest = rules.chars;
    for (const char *line; (line = next_piece(&rest, '\n'));) {
        const char *heading = after_prefix(line, "# ");
        console_write(view->console, heading ? TONE_NEWS : TONE_PLAIN,
                      heading ? heading : line);
    }
    text_free(&rules);
}

static void report_scores(const Viewpoint *view) {
    const Names names = names_at(view, viewpoint_audience(view));
    Text scores = {0};
    if (dialogue()->scores)
        dialogue()->scores(live_state(), names.of, &scores);
    say(view, TONE_PLAIN, &scores);
}

static void prompt_person(const Viewpoint *view, Side mover) {
    if (serves(view, mover)) {
        const bool is_you = viewpoint_audience(view) != AUDIENCE_ALL;
        Text question = {0};
        dialogue()->prompt(live_game(), live_state(),
                           is_you ? NULL : viewpoint_name(view, mover),
                           &question);
        say(view, TONE_PROMPT, &question);
    } else if (dialogue()->names_awaited_player) {
        report(view, TONE_PLAIN, "Waiting for %s.",
               viewpoint_name(view, mover));
    }
}

static void prompt_dice(const Viewpoint *view, Side mover) {
    const Record *record = referee_record();
    const bool is_pair = record->game.dice == 2;
    if (serves(view, mover) || !record_is_person(record, mover))
        report(view, TONE_PROMPT, "Roll for %s and type the %s.",
               viewpoint_name(view, mover),
               is_pair ? "two faces, such as 2 4" : "face");
}

static void prompt(const Viewpoint *view) {
    const Record *record = referee_record();
    const Due due = referee_due();
    if (due == DUE_PERSON)
        prompt_person(view, record_mover(record));
    else if (!may_prompt(view))
        return;
    else if (due == DUE_DICE)
        prompt_dice(view, record_mover(record));
    else if (due == DUE_CONTINUE)
        report(view, TONE_PROMPT, "Type y to %s.",
               record->length == 0 ? "start" : "go on");
    else if (due == DUE_PAUSED)
        report(view, TONE_PROMPT, "Paused. Type y to play on.");
}

static void show_state(const Viewpoint *view) {
    if (!console_pins_picture(view->console))
        report_picture(view);
    prompt(view);
}

static void report_end(const Viewpoint *view) {
    Text news = {0};
    narrate_outcome(referee_record(), viewpoint_audience(view), &news);
    use_given_names(view, &news);
    report_scores(view);
    console_write_citing(view->console, TONE_NEWS, text_string(&news));
    text_free(&news);
    if (!viewpoint_is_computers(view))
        report(view, TONE_PLAIN, "Type new to play again%s.",
               game_has_board(live_game()) ? ", or coach for a review" : "");
}

static void show_heading(const Viewpoint *view) {
    const Game *game = &referee_record()->game;
    Text aims[SIDE_COUNT] = {{0}};
    for (Side side = BLUE; side <= RED; side++)
        game_aim(game, side, &aims[side]);
    address(view, &aims[viewpoint_side(view)]);
    const char *blues = text_string(&aims[BLUE]),
               *reds = text_string(&aims[RED]);
    if (viewpoint_audience(view) == AUDIENCE_ALL && strcmp(blues, reds) != 0)
        report(view, TONE_NEWS, "%s.\nBlue: %s\nRed: %s", game_title(game),
               blues, reds);
    else
        report(view, TONE_NEWS, "%s. %s", game_title(game),
               viewpoint_side(view) == BLUE ? blues : reds);
    text_free(&aims[BLUE]);
    text_free(&aims[RED]);
}

static void show_how_to_type(const Viewpoint *view) {
    const Record *record = referee_record();
    const Side side = viewpoint_side(view);
    Text words = {0};
    if (record_is_person(record, side))
        dialogue()->how_to_type(live_game(), live_state(), side, &words);
    else
        text_addf(&words, "The computer plays %s.",
                  record_people(record) ? "this side" : "both sides");
    say(view, TONE_PLAIN, &words);
}

/* A game that is resumed would otherwise look like a strange new one. */
static void show_last_action(const Viewpoint *view) {
    const Record *record = referee_record();
    if (record->length == 0 || action_concedes(record_now(record)->action))
        return;
    const Audience audience = viewpoint_audience(view);
    const Naming who =
        naming_of(record, record_now(record)->action.side, audience);
    Text last = {0}, words = {0};
    narrate_action(record, record->length, audience, &last);
    text_addf(&words, "Where the game left off: %s%s", who.object,
              text_string(&last) + strlen(who.subject));
    text_free(&last);
    use_given_names(view, &words);
    say(view, TONE_PLAIN, &words);
}

static void welcome(const Viewpoint *view) {
    const Names names = names_at(view, viewpoint_audience(view));
    Text words = {0};
    dialogue()->welcome(referee_record()->seats, names.of, &words);
    report(view, TONE_NEWS, "Welcome to %s.", game_title(live_game()));
    report_rules(view);
    say(view, TONE_PLAIN, &words);
}

static void introduce(const Viewpoint *view) {
    if (dialogue()->welcome && referee_record()->length == 0) {
        welcome(view);
        prompt(view);
    } else {
        show_heading(view);
        show_how_to_type(view);
        show_last_action(view);
        show_state(view);
    }
}

void report_game(const Viewpoint *view) {
    introduce(view);
    if (referee_due() == DUE_NOTHING)
        report_end(view);
}

static void report_action(const Viewpoint *view) {
    const Record *record = referee_record();
    const Action action = record_now(record)->action;
    Text words = {0};
    narrate_action(record, record->length, viewpoint_audience(view), &words);
    use_given_names(view, &words);
    if (!action_concedes(action)) /* the ending will say so */
        console_write(view->console, TONE_PLAIN, text_string(&words));
    text_free(&words);
    if (action_is_move(action))
        show_state(view);
    else
        prompt(view);
}

static void report_change(const Viewpoint *view, const Event *event) {
    Text news = {0};
    if (event->kind == EVENT_RULES)
        text_add(&news, event->text);
    else if (event->kind == EVENT_BRANCH)
        text_add(&news, "Playing on from an earlier position.");
    else
        narrate_seek(event->record, event->kind == EVENT_UNDO, event->count,
                     &news);
    say(view, TONE_NEWS, &news);
    show_state(view);
}

static void report_request(const Viewpoint *view, const Event *event) {
    if (serves(view, event->side))
        report(view, TONE_NEWS, "You asked %s to %s.",
               viewpoint_name(view, other_side(event->side)), event->text);
    else if (viewpoint_is_computers(view))
        report(view, TONE_NEWS, "%s asks me to %s.",
               viewpoint_name(view, event->side), event->text);
    else
        report(view, TONE_NEWS, "%s asks you to %s. Type accept or decline.",
               viewpoint_name(view, event->side), event->text);
}

/* The computer's thoughts are not forced on a person who shares its console. */
static void report_privately(const Viewpoint *view, const Event *event) {
    if (!serves(view, event->side) ||
        (event->kind == EVENT_THOUGHT && viewpoint_is_shared(view)))
        return;
    Text words = {0};
    text_add(&words, event->text);
    address(view, &words);
    say(view, TONE_NEWS, &words);
}

static void report_answer(const Viewpoint *view, const Event *event) {
    Text words = {0};
    text_add(&words, event->text);
    use_given_names(view, &words);
    say(view, TONE_NEWS, &words);
}

/* Events that change nothing in the game, and bring their own words. */
static void report_message(const Viewpoint *view, const Event *event) {
    if (event->kind == EVENT_ASK)
        report_request(view, event);
    else if (event->kind == EVENT_ANSWER)
        report_answer(view, event);
    else if (event->kind == EVENT_SAY)
        report(view, TONE_NEWS, "%s says: %s",
               viewpoint_name(view, event->side), event->text);
    else if (event->kind == EVENT_PROBLEM)
        report(view, TONE_REFUSAL, "%s", event->text);
    else if (event->kind == EVENT_CONFLICT)
        report(view, TONE_REFUSAL,
               "The rules file has changed. %s\nType new to restart under "
               "the new rules.",
               event->text);
    else if (event->kind == EVENT_THOUGHT || event->kind == EVENT_COACH ||
             event->kind == EVENT_HINT)
        report_privately(view, event);
    else
        report(view, TONE_NEWS, "%s", event->text);
}

static void report_seat(const Viewpoint *view, const Event *event) {
    report(view, TONE_NEWS, "%s is now: %s.", side_name(event->side),
           player_label(event->record->seats[event->side]).chars);
    prompt(view);
}

void report_event(const Viewpoint *view, const Event *event) {
    switch (event->kind) {
    case EVENT_OPEN:
        report(view, TONE_PLAIN, "Opened %s.", path_name(event->text));
        introduce(view);
        break;
    case EVENT_NEW:
        introduce(view);
        break;
    case EVENT_ACTION:
        report_action(view);
        break;
    case EVENT_END:
        report_end(view);
        break;
    case EVENT_BRANCH:
    case EVENT_UNDO:
    case EVENT_REDO:
    case EVENT_RULES:
        report_change(view, event);
        break;
    case EVENT_SEATS:
        report_seat(view, event);
        break;
    case EVENT_DUE:
        prompt(view);
        break;
    case EVENT_CONTINUE:
        if (event->record->length > 0)
            report_scores(view);
        break;
    default:
        report_message(view, event);
    }
}
