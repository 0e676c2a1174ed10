#include "referee/console/console_commands.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/console/consent.h"
#include "referee/console/typed_moves.h"
#include "referee/flow.h"
#include "referee/save/transcript.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 4096 };

/* A line that is being carried out. */
typedef struct {
    Viewpoint *view;
    Side side;
    const char *rest; /* what follows the command's name */
    Confirmation *asked, *to_ask;
    Text *why;
} Order;

typedef struct {
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *help;     /* NULL for another name of a command */
    bool (*run)(const Order *order);
} ConsoleCommand;

static bool run_named(const Order *order, const char *name);
static bool command_help(const Order *order);

static const Dialogue *dialogue(void) {
    return referee_record()->game.type->dialogue;
}

/* Ends a refusal with what to type instead. */
static bool suggest_typing(Text *why) {
    Text words = {0};
    dialogue()->what_to_type(&referee_record()->game, &words);
    refuse(why, " Type %s.", text_string(&words));
    text_free(&words);
    return false;
}

static bool has_person(const Order *order) {
    return person_sits_at(order->side, order->why);
}

static bool is_own_turn(const Order *order) {
    return record_may_act(referee_record(), order->side, order->why) &&
           has_person(order);
}

static bool game_goes_on(const Order *order) {
    const Record *record = referee_record();
    return record_may_act(record, record_mover(record), order->why);
}

/* Reads "2 4", "2,4", "24" or "roll:2,4". Anyone may roll for a computer. */
static bool enter_dice(const Order *order, const char *line) {
    const Record *record = referee_record();
    if (record_is_person(record, record_mover(record)) && !is_own_turn(order))
        return false;
    const char *digits = after_prefix(line, "roll");
    uint8_t faces[PIG_MAX_DICE + 1];
    size_t count = 0;
    for (digits = digits ? digits : line; *digits; digits++)
        if (!strchr(" ,:+", *digits) && count < sizeof faces)
            faces[count++] = (uint8_t)(*digits - '0');
    return referee_enter_dice(faces, count, order->why);
}

static bool enter_move(const Order *order, const char *line) {
    if (referee_due() == DUE_DICE)
        return enter_dice(order, line);
    if (after_prefix(line, "roll"))
        return refuse(order->why,
                      "The dice choose their own faces. To type in real "
                      "dice, turn them on at the table or use --dice ask.");
    if (!dialogue()->move_help) {
        refuse(order->why, "That is not a move in %s.", dialogue()->name);
        return suggest_typing(order->why);
    }
    return typed_moves_submit(order->view, line, order->why);
}

static bool command_rules(const Order *order) {
    report_rules(order->view);
    return true;
}

static bool command_board(const Order *order) {
    report_picture(order->view);
    return true;
}

static bool command_moves(const Order *order) {
    if (!game_goes_on(order))
        return false;
    Text list = {0};
    size_t count = 0;
    Action *actions = record_actions(referee_record(), &count);
    if (action_is_roll(actions[0]))
        text_add(&list, " roll");
    for (size_t i = 0; i < count; i++)
        if (!action_is_roll(actions[i]))
            text_addf(&list, " %s", action_name(actions[i]).chars);
    report(order->view, TONE_PLAIN, "%s can play:%s",
           side_name(actions[0].side), text_string(&list));
    free(actions);
    text_free(&list);
    return true;
}

static bool command_flip(const Order *order) {
    order->view->is_turned = !order->view->is_turned;
    return console_pins_picture(order->view->console) || command_board(order);
}

static bool command_hint(const Order *order) {
    return is_own_turn(order) && referee_ask_hint(order->why);
}

static bool request(const Order *order, Request wanted) {
    return consent_request(order->view, wanted, order->why);
}

static bool command_undo(const Order *order) {
    const Record *record = referee_record();
    size_t length = record->length;
    if (!viewpoint_is_shared(order->view) &&
        record_is_person(record, order->side))
        length = referee_undo_target(&order->side);
    if (length == record->length)
        length = referee_undo_target(NULL);
    if (length == record->length)
        return refuse(order->why, "There is nothing to undo.");
    return request(order, (Request){REQUEST_UNDO, .length = length});
}

static bool command_redo(const Order *order) {
    const size_t length = referee_redo_target();
    if (length == referee_record()->length)
        return refuse(order->why, "There is nothing to redo.");
    return request(order, (Request){REQUEST_REDO, .length = length});
}

static bool command_pass(const Order *order) {
    return enter_move(order, "pass");
}

static bool command_roll(const Order *order) {
    if (referee_due() == DUE_CONTINUE)
        return referee_continue(order->why);
    return has_person(order) && referee_roll(order->side, order->why);
}

static bool submit_word(const Order *order, const char *word) {
    Actions actions;
    return has_person(order) &&
           record_parse(referee_record(), order->side, word, &actions,
                        order->why) &&
           referee_submit_all(&actions, order->why);
}

static bool command_hold(const Order *order) {
    return submit_word(order, "hold");
}

static bool command_resign(const Order *order) {
    return submit_word(order, "resign");
}

static bool command_draw(const Order *order) {
    return game_goes_on(order) &&
           (viewpoint_is_shared(order->view) || has_person(order)) &&
           request(order, (Request){.kind = REQUEST_DRAW});
}

static bool command_say(const Order *order) {
    if (!*order->rest)
        return refuse(order->why, "Add your words: say TEXT.");
    referee_announce(
        (Event){.kind = EVENT_SAY, .side = order->side, .text = order->rest});
    return true;
}

/* Takes `*game` over. */
static bool request_game(const Order *order, OpenedGame *game) {
    const Request wanted = {REQUEST_NEW, .game = *game};
    *game = (OpenedGame){0};
    return request(order, wanted);
}

static bool conclude_opening(const Order *order, FileAnswer answer,
                             OpenedGame *opened) {
    if (answer == FILE_DONE)
        return request_game(order, opened);
    if (answer == FILE_REFUSED) {
        opened_game_free(opened);
        return false;
    }
    order->to_ask->good_part = *opened;
    return refuse(order->why,
                  "\nType accept to open the good part (%zu action%s), or "
                  "decline.",
                  opened->record.length, plural(opened->record.length));
}

/* A pasted record comes a line at a time, and most of its tags change nothing.
 */
static bool enter_tags(const Order *order, const char *line) {
    OpenedGame opened;
    const FileAnswer answer = game_text_open(line, &opened, order->why);
    const Record *record = &opened.record;
    if (answer != FILE_DONE || record->length > 0 ||
        !record_starts_as_usual(record) ||
        strcmp(game_title(&record->game),
               game_title(&referee_record()->game)) != 0)
        return conclude_opening(order, answer, &opened);
    opened_game_free(&opened);
    return true;
}

static bool command_new(const Order *order) {
    if (has_suffix(order->rest, SAVE_EXTENSION))
        return refuse(order->why, "That is a saved game. Type open %s.",
                      order->rest);
    OpenedGame opened = {0};
    char *name = path_as_typed(order->rest);
    const FileAnswer answer =
        *name ? game_open(name, (Changes){0}, &opened, order->why) : FILE_DONE;
    free(name);
    return conclude_opening(order, answer, &opened);
}

static char *typed_save_path(const char *typed) {
    char *bare = path_as_typed(typed);
    if (strchr(path_name(bare), '.') || file_exists(bare))
        return bare;
    Text path = {0};
    text_addf(&path, "%s" SAVE_EXTENSION, bare);
    free(bare);
    return text_take(&path);
}

static bool command_open(const Order *order) {
    if (!*order->rest)
        return refuse(order->why, "Name the file: open FILE.");
    OpenedGame opened;
    char *path = typed_save_path(order->rest);
    const FileAnswer answer = game_file_open(path, &opened, order->why);
    free(path);
    return conclude_opening(order, answer, &opened);
}

static bool save_to(const Order *order, const char *path, bool is_confirmed) {
    const FileAnswer answer = game_file_save(path, is_confirmed, order->why);
    if (answer == FILE_DONE)
        report(order->view, TONE_PLAIN, "Saved in %s", referee_file());
    if (answer == FILE_NEEDS_CONFIRMING) {
        order->to_ask->path_to_replace = copy_string(path);
        report(order->view, TONE_PROMPT,
               "%s Type accept to replace it, or decline.",
               text_string(order->why));
    }
    return answer != FILE_REFUSED;
}

static bool command_save(const Order *order) {
    char *path =
        *order->rest ? typed_save_path(order->rest) : game_file_usual_path("");
    const bool saved = save_to(order, path, false);
    free(path);
    return saved;
}

static bool command_accept(const Order *order) {
    if (order->asked->path_to_replace)
        return save_to(order, order->asked->path_to_replace, true);
    if (order->asked->good_part.is_part)
        return request_game(order, &order->asked->good_part);
    return consent_answer(order->view, true, order->why);
}

static bool command_decline(const Order *order) {
    if (!order->asked->path_to_replace && !order->asked->good_part.is_part)
        return consent_answer(order->view, false, order->why);
    report(order->view, TONE_PLAIN, "Nothing was changed.");
    return true;
}

static bool command_yes(const Order *order) {
    if (referee_due() != DUE_PAUSED)
        return run_named(order, dialogue()->yes);
    referee_pause(false);
    return true;
}

static bool command_no(const Order *order) {
    return run_named(order, dialogue()->no);
}

static bool command_quit(const Order *order) {
    referee_announce((Event){.kind = EVENT_QUIT, .side = order->side});
    return true;
}

static const ConsoleCommand COMMANDS[] = {
    {"help", NULL, "show this list", command_help},
    {"rules", NULL, "explain the rules", command_rules},
    {"board", NULL, "show the board or scores", command_board},
    {"moves", NULL, "list the legal moves", command_moves},
    {"flip", NULL, "turn the board round", command_flip},
    {"hint", NULL, "suggest a move", command_hint},
    {"undo", NULL, "take back your move", command_undo},
    {"redo", NULL, "play it again", command_redo},
    {"pass", NULL, "end a chain of captures", command_pass},
    {"roll", NULL, "roll again in Pig (or y)", command_roll},
    {"hold", NULL, "hand over the dice (or n)", command_hold},
    {"resign", NULL, "give up the game", command_resign},
    {"draw", NULL, "offer a draw", command_draw},
    {"accept", NULL, "agree to a request", command_accept},
    {"decline", NULL, "turn a request down", command_decline},
    {"say", "TEXT", "talk to the other player", command_say},
    {"new", "[GAME]", "start a game", command_new},
    {"save", "[FILE]", "save this game", command_save},
    {"open", "FILE", "open a saved game", command_open},
    {"quit", NULL, "leave Parlour", command_quit},
    {"y", NULL, NULL, command_yes},
    {"yes", NULL, NULL, command_yes},
    {"n", NULL, NULL, command_no},
    {"no", NULL, NULL, command_no},
    {"?", NULL, NULL, command_help},
    {"exit", NULL, NULL, command_quit},
};

static bool command_help(const Order *order) {
    if (dialogue()->move_help) {
        Text moves = {0};
        dialogue()->move_help(&referee_record()->game, &moves);
        report(order->view, TONE_PLAIN, "%s", text_string(&moves));
        text_free(&moves);
    }
    for (const ConsoleCommand *command = COMMANDS; command->help; command++)
        report(order->view, TONE_PLAIN, "%s %-*s %s", command->name,
               11 - (int)strlen(command->name),
               command->argument ? command->argument : "", command->help);
    return true;
}

static const ConsoleCommand *find_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (same_word(word, COMMANDS[i].name))
            return &COMMANDS[i];
    return NULL;
}

static bool run_named(const Order *order, const char *name) {
    for (const BarredCommand *row = dialogue()->barred; row->command; row++)
        if (same_word(name, row->command) &&
            (row->when == DUE_NOTHING || row->when == referee_due()))
            return refuse(order->why, "%s", row->refusal);
    return find_command(name)->run(order);
}

/* Every move has a digit in it, so a line without one was meant as a word. */
static bool refuse_word(const char *word, const char *line, Text *why) {
    Guess guess = {.typed = word};
    for (const ConsoleCommand *command = COMMANDS; command->help; command++)
        guess_consider(&guess, command->name);
    refuse(why, "'%s' is not a move or a command.", excerpt(line).chars);
    guess_suggest(&guess, why);
    return suggest_typing(why);
}

/* `line` is tidied; `typed` is not, so that names and words stay as typed. */
static bool run_line(Order order, const char *line, char *typed) {
    char *words = copy_string(line), *rest = words;
    const char *word = next_word(&rest);
    const ConsoleCommand *command = find_command(word);
    bool done = false;
    if (command && (command->argument || !*rest)) {
        next_word(&typed);
        order.rest = *typed ? trim(typed) : trim(rest);
        done = run_named(&order, command->name);
    } else if (*line == '[' && is_transcript(line)) {
        done = enter_tags(&order, line);
    } else if ((strpbrk(line, "0123456789") || strchr("{;*", *line)) &&
               (!command || command->run == command_roll ||
                command->run == command_pass)) {
        done = enter_move(&order, line);
    } else if (command) {
        done = refuse(order.why, "Type %s by itself.", command->name);
    } else {
        done = refuse_word(word, line, order.why);
    }
    free(words);
    return done;
}

static bool may_read(const char *text, Text *why) {
    if (!referee_record())
        return refuse(why, "There is no game yet.");
    if (strlen(text) > LONGEST_LINE)
        return refuse(why,
                      "That is not a move: a line may have at most %d "
                      "bytes.",
                      LONGEST_LINE);
    return referee_may_change(why);
}

static bool answer_line(Viewpoint *view, Confirmation *confirmation,
                        const char *line, const char *text, Text *why) {
    Confirmation asked = *confirmation;
    *confirmation = (Confirmation){0};
    char *typed = copy_string(text);
    const Order order = {.view = view,
                         .side = viewpoint_side(view),
                         .asked = &asked,
                         .to_ask = confirmation,
                         .why = why};
    const bool done = run_line(order, line, typed);
    free(typed);
    confirmation_free(&asked);
    return done;
}

void console_obey(Viewpoint *view, Confirmation *confirmation,
                  const char *text) {
    Text plain = {0}, why = {0};
    text_add_plain(&plain, text);
    const char *line = plain.chars ? trim(plain.chars) : "";
    if (*line && !(may_read(text, &why) &&
                   answer_line(view, confirmation, line, text, &why)))
        console_write(view->console, TONE_REFUSAL, text_string(&why));
    text_free(&plain);
    text_free(&why);
}

void confirmation_free(Confirmation *confirmation) {
    free(confirmation->path_to_replace);
    opened_game_free(&confirmation->good_part);
    *confirmation = (Confirmation){0};
}
