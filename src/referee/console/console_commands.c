#include "referee/console/console_commands.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/coach/coaching.h"
#include "referee/console/consent.h"
#include "referee/console/typed_moves.h"
#include "referee/flow.h"
#include "referee/save/transcript.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 4096 };

/* A typed line, while it is being carried out. */
typedef struct {
    Viewpoint *view;
    Side side;
    const char *rest; /* what follows the command's name */
    Confirmation *asked, *to_ask;
    Text *why;
} Call;

typedef struct {
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *help;     /* NULL for another name of a command */
    bool (*run)(const Call *call);
} ConsoleCommand;

static bool run_named(const Call *call, const char *name);
static bool command_help(const Call *call);

static const Dialogue *dialogue(void) {
    return referee_record()->game.type->dialogue;
}

/* Ends a refusal with what to type instead. */
static bool suggest_typing(const Call *call) {
    if (viewpoint_is_computers(call->view))
        return refuse(call->why, " Type help for the commands.");
    Text words = {0};
    dialogue()->what_to_type(&referee_record()->game, &words);
    refuse(call->why, " Type %s.", text_string(&words));
    text_free(&words);
    return false;
}

static bool has_person(const Call *call) {
    return person_sits_at(call->side, call->why);
}

static bool is_own_turn(const Call *call) {
    return has_person(call) &&
           record_may_act(referee_record(), call->side, call->why);
}

static bool game_goes_on(const Call *call) {
    const Record *record = referee_record();
    return record_may_act(record, record_mover(record), call->why);
}

/* Reads "2 4", "2,4", "24" or "roll:2,4". Anyone may roll for a computer. */
static bool enter_dice(const Call *call, const char *line) {
    const Record *record = referee_record();
    if (record_is_person(record, record_mover(record)) && !is_own_turn(call))
        return false;
    const char *digits = after_prefix(line, "roll");
    uint8_t faces[PIG_MAX_DICE + 1];
    size_t count = 0;
    for (digits = digits ? digits : line; *digits; digits++)
        if (!strchr(" ,:+", *digits) && count < sizeof faces)
            faces[count++] = (uint8_t)(*digits - '0');
    return referee_enter_dice(faces, count, call->why);
}

static bool enter_move(const Call *call, const char *line) {
    if (referee_due() == DUE_DICE)
        return enter_dice(call, line);
    if (after_prefix(line, "roll"))
        return refuse(call->why,
                      "The dice choose their own faces. To type in real "
                      "dice, turn them on at the table or use --dice ask.");
    if (!dialogue()->move_help) {
        refuse(call->why, "That is not a move in %s.", dialogue()->name);
        return suggest_typing(call);
    }
    return typed_moves_submit(call->view, line, call->why);
}

static bool command_rules(const Call *call) {
    report_rules(call->view);
    return true;
}

static bool command_board(const Call *call) {
    report_picture(call->view);
    return true;
}

static bool command_moves(const Call *call) {
    if (!game_goes_on(call))
        return false;
    Text list = {0};
    size_t count = 0;
    Action *actions = record_actions(referee_record(), &count);
    if (action_is_roll(actions[0]))
        text_add(&list, " roll");
    for (size_t i = 0; i < count; i++)
        if (!action_is_roll(actions[i]))
            text_addf(&list, " %s", action_name(actions[i]).chars);
    report(call->view, TONE_PLAIN, "%s can play:%s",
           viewpoint_name(call->view, actions[0].side), text_string(&list));
    free(actions);
    text_free(&list);
    return true;
}

static bool command_flip(const Call *call) {
    call->view->is_turned = !call->view->is_turned;
    return console_pins_picture(call->view->console) || command_board(call);
}

static bool command_hint(const Call *call) {
    return is_own_turn(call) && referee_ask_hint(call->why);
}

static bool command_coach(const Call *call) {
    bool *shows_coach = console_manner(call->view->console)->shows_coach;
    const bool hides = same_word(call->rest, "off");
    if (*call->rest && !hides && !same_word(call->rest, "on"))
        return refuse(call->why, "Type coach, or coach off.");
    if (shows_coach)
        *shows_coach = !hides;
    if (hides)
        report(call->view, TONE_PLAIN, "The coach is quiet until you ask.");
    else
        coaching_ask(call->side, viewpoint_audience(call->view));
    return true;
}

static bool command_why(const Call *call) {
    const char *keys = console_citations(call->view->console);
    if (!*keys)
        return refuse(call->why, "There is no rule to cite. Type why when a "
                                 "rule has refused a move or ended the game.");
    report(call->view, TONE_PLAIN, "The rule behind that: %s", keys);
    return true;
}

static bool request(const Call *call, Request wanted) {
    return consent_request(call->view, wanted, call->why);
}

static bool command_undo(const Call *call) {
    const Record *record = referee_record();
    size_t length = record->length;
    if (!viewpoint_is_shared(call->view) &&
        record_is_person(record, call->side))
        length = referee_undo_target(&call->side);
    if (length == record->length)
        length = referee_undo_target(NULL);
    if (length == record->length)
        return refuse(call->why, "There is nothing to undo.");
    return request(call, (Request){REQUEST_UNDO, .length = length});
}

static bool command_redo(const Call *call) {
    const size_t length = referee_redo_target();
    if (length == referee_record()->length)
        return refuse(call->why, "There is nothing to redo.");
    return request(call, (Request){REQUEST_REDO, .length = length});
}

static bool command_pass(const Call *call) {
    return enter_move(call, "pass");
}

static bool command_roll(const Call *call) {
    if (referee_due() == DUE_CONTINUE)
        return referee_continue(call->why);
    return has_person(call) && referee_roll(call->side, call->why);
}

static bool submit_word(const Call *call, const char *word) {
    Actions actions;
    return has_person(call) &&
           record_parse(referee_record(), call->side, word, &actions,
                        call->why) &&
           referee_submit_all(&actions, call->why);
}

static bool command_hold(const Call *call) {
    return submit_word(call, "hold");
}

static bool command_resign(const Call *call) {
    return submit_word(call, "resign");
}

static bool command_draw(const Call *call) {
    return game_goes_on(call) &&
           (viewpoint_is_shared(call->view) || has_person(call)) &&
           request(call, (Request){.kind = REQUEST_DRAW});
}

static bool command_say(const Call *call) {
    if (!*call->rest)
        return refuse(call->why, "Add your words: say TEXT.");
    referee_announce(
        (Event){.kind = EVENT_SAY, .side = call->side, .text = call->rest});
    return true;
}

/* Takes `*game` over. */
static bool request_game(const Call *call, OpenedGame *game) {
    const Request wanted = {REQUEST_NEW, .game = *game};
    *game = (OpenedGame){0};
    return request(call, wanted);
}

static bool conclude_opening(const Call *call, FileAnswer answer,
                             OpenedGame *opened) {
    if (answer == FILE_DONE)
        return request_game(call, opened);
    if (answer == FILE_REFUSED) {
        opened_game_free(opened);
        return false;
    }
    call->to_ask->good_part = *opened;
    return refuse(call->why,
                  "\nType accept to open the good part (%zu action%s), or "
                  "decline.",
                  opened->record.length, plural(opened->record.length));
}

/* A pasted record comes a line at a time, and most of its tags change nothing.
 */
static bool enter_tags(const Call *call, const char *line) {
    OpenedGame opened;
    const FileAnswer answer = game_text_open(line, &opened, call->why);
    const Record *record = &opened.record;
    if (answer != FILE_DONE || record->length > 0 ||
        !record_starts_as_usual(record) ||
        strcmp(game_title(&record->game),
               game_title(&referee_record()->game)) != 0)
        return conclude_opening(call, answer, &opened);
    opened_game_free(&opened);
    return true;
}

static bool command_new(const Call *call) {
    if (has_suffix(call->rest, SAVE_EXTENSION))
        return refuse(call->why, "That is a saved game. Type open %s.",
                      call->rest);
    OpenedGame opened = {0};
    char *name = path_as_typed(call->rest);
    const FileAnswer answer =
        *name ? game_open(name, (Changes){0}, &opened, call->why) : FILE_DONE;
    free(name);
    return conclude_opening(call, answer, &opened);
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

static bool command_open(const Call *call) {
    if (!*call->rest)
        return refuse(call->why, "Name the file: open FILE.");
    OpenedGame opened;
    char *path = typed_save_path(call->rest);
    const FileAnswer answer = game_file_open(path, &opened, call->why);
    free(path);
    return conclude_opening(call, answer, &opened);
}

static bool save_to(const Call *call, const char *path, bool is_confirmed) {
    const FileAnswer answer = game_file_save(path, is_confirmed, call->why);
    if (answer == FILE_DONE)
        report(call->view, TONE_PLAIN, "Saved in %s", referee_file());
    if (answer == FILE_NEEDS_CONFIRMING) {
        call->to_ask->path_to_replace = copy_string(path);
        report(call->view, TONE_PROMPT,
               "%s Type accept to replace it, or decline.",
               text_string(call->why));
    }
    return answer != FILE_REFUSED;
}

static bool command_save(const Call *call) {
    char *path =
        *call->rest ? typed_save_path(call->rest) : game_file_usual_path("");
    const bool saved = save_to(call, path, false);
    free(path);
    return saved;
}

static bool command_accept(const Call *call) {
    if (call->asked->path_to_replace)
        return save_to(call, call->asked->path_to_replace, true);
    if (call->asked->good_part.is_part)
        return request_game(call, &call->asked->good_part);
    return consent_answer(call->side, true, call->why);
}

static bool command_decline(const Call *call) {
    if (!call->asked->path_to_replace && !call->asked->good_part.is_part)
        return consent_answer(call->side, false, call->why);
    report(call->view, TONE_PLAIN, "Nothing was changed.");
    return true;
}

static bool command_yes(const Call *call) {
    if (referee_due() != DUE_PAUSED)
        return run_named(call, dialogue()->yes);
    referee_pause(false);
    return true;
}

static bool command_no(const Call *call) {
    return run_named(call, dialogue()->no);
}

static bool command_quit(const Call *call) {
    referee_announce((Event){.kind = EVENT_QUIT, .side = call->side});
    return true;
}

static const ConsoleCommand COMMANDS[] = {
    {"help", "[WORD]", "explain the commands", command_help},
    {"rules", NULL, "explain the rules", command_rules},
    {"board", NULL, "show the board or scores", command_board},
    {"moves", NULL, "list the legal moves", command_moves},
    {"flip", NULL, "turn the board round", command_flip},
    {"hint", NULL, "suggest a move, and say why", command_hint},
    {"coach", "[off]", "give the chances and mistakes", command_coach},
    {"why", NULL, "cite the rule last applied", command_why},
    {"undo", NULL, "take back your move", command_undo},
    {"redo", NULL, "play it again", command_redo},
    {"pass", NULL, "end a chain of captures", command_pass},
    {"roll", NULL, "roll the dice", command_roll},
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

static const ConsoleCommand *find_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (same_word(word, COMMANDS[i].name))
            return &COMMANDS[i];
    return NULL;
}

/* Returns why the command cannot be used when `due` is, or NULL if it can. */
static const char *bar_on(const char *name, Due due) {
    for (const BarredCommand *row = dialogue()->barred; row->command; row++)
        if (same_word(name, row->command) &&
            (row->when == DUE_NOTHING || row->when == due))
            return row->refusal;
    return NULL;
}

static bool run_named(const Call *call, const char *name) {
    const char *bar = bar_on(name, referee_due());
    return bar ? refuse(call->why, "%s", bar) : find_command(name)->run(call);
}

static bool is_of_use(const ConsoleCommand *command) {
    return !bar_on(command->name, DUE_NOTHING) &&
           (command->run != command_roll || referee_record()->game.dice > 0);
}

static void explain_command(const Call *call, const ConsoleCommand *command) {
    report(call->view, TONE_PLAIN, "%s%s%s: %s", command->name,
           command->argument ? " " : "",
           command->argument ? command->argument : "", command->help);
}

/* A window has room for few lines, so it gets only the commonest commands. */
static void list_commands(const Call *call, bool is_brief) {
    if (is_brief)
        report(call->view, TONE_PLAIN,
               "Try rules, hint, coach, undo, new, save or help all.");
    for (const ConsoleCommand *command = COMMANDS; !is_brief && command->help;
         command++)
        if (is_of_use(command))
            explain_command(call, command);
}

static bool command_help(const Call *call) {
    const ConsoleCommand *command = find_command(call->rest);
    if (command && command->help) {
        explain_command(call, command);
        return true;
    }
    Text moves = {0};
    if (dialogue()->move_help && !viewpoint_is_computers(call->view))
        dialogue()->move_help(&referee_record()->game, &moves);
    else if (!viewpoint_is_computers(call->view))
        text_addf(&moves, "y: %s\nn: %s", dialogue()->yes, dialogue()->no);
    console_write(call->view->console, TONE_PLAIN, text_string(&moves));
    text_free(&moves);
    list_commands(call,
                  !*call->rest && console_pins_picture(call->view->console));
    return true;
}

/* Every move has a digit in it, so a line without one was meant as a word. */
static bool refuse_word(const Call *call, const char *word, const char *line) {
    Guess guess = {.typed = word};
    for (const ConsoleCommand *command = COMMANDS; command->help; command++)
        guess_consider(&guess, command->name);
    refuse(call->why, "'%s' is not a move or a command.", excerpt(line).chars);
    guess_suggest(&guess, call->why);
    return suggest_typing(call);
}

/* `line` is tidied; `typed` is not, so that names and words stay as typed. */
static bool run_line(Call call, const char *line, char *typed) {
    char *words = copy_string(line), *rest = words;
    const char *word = next_word(&rest);
    const ConsoleCommand *command = find_command(word);
    bool done = false;
    if (command && (command->argument || !*rest)) {
        next_word(&typed);
        call.rest = *typed ? trim(typed) : trim(rest);
        done = run_named(&call, command->name);
    } else if (*line == '[' && is_transcript(line)) {
        done = enter_tags(&call, line);
    } else if ((strpbrk(line, "0123456789") || strchr("{;*", *line)) &&
               (!command || command->run == command_roll ||
                command->run == command_pass)) {
        done = enter_move(&call, line);
    } else if (command) {
        done = refuse(call.why, "Type %s by itself.", command->name);
    } else {
        done = refuse_word(&call, word, line);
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
    const Call call = {.view = view,
                       .side = viewpoint_side(view),
                       .asked = &asked,
                       .to_ask = confirmation,
                       .why = why};
    const bool done = run_line(call, line, typed);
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
        console_write_citing(view->console, TONE_REFUSAL, text_string(&why));
    text_free(&plain);
    text_free(&why);
}

void confirmation_free(Confirmation *confirmation) {
    free(confirmation->path_to_replace);
    opened_game_free(&confirmation->good_part);
    *confirmation = (Confirmation){0};
}
