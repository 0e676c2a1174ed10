#include "referee/console/commands.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/console/file_commands.h"
#include "referee/console/play_commands.h"
#include "referee/live.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 4096 };

typedef struct {
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *help;     /* NULL for another name of a command */
    ConsoleCommand *run;
} Entry;

static ConsoleCommand command_help;

static bool command_rules(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest, (void)why;
    seat_show_rules(player);
    return true;
}

static bool command_board(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest, (void)why;
    seat_show_picture(player);
    return true;
}

static bool command_flip(PlayerConsole *player, const char *rest, Text *why) {
    if (is_pig())
        return refuse(why, "Pig has no board to flip.");
    player->is_turned = !player->is_turned;
    return player->pins_board || command_board(player, rest, why);
}

static bool command_say(PlayerConsole *player, const char *rest, Text *why) {
    if (!*rest)
        return refuse(why, "Add your words: say TEXT.");
    live_announce(
        (Event){.kind = EVENT_SAY, .side = seat_side(player), .text = rest});
    return true;
}

static bool command_quit(PlayerConsole *player, const char *rest, Text *why) {
    (void)player, (void)rest, (void)why;
    live_announce((Event){.kind = EVENT_QUIT});
    return true;
}

static const Entry COMMANDS[] = {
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

static bool command_help(PlayerConsole *player, const char *rest, Text *why) {
    (void)rest, (void)why;
    if (!is_pig())
        seat_say(player, TONE_PLAIN, "%-12s %s", "A2-A3", "move from A2 to A3");
    for (const Entry *entry = COMMANDS; entry->help; entry++)
        seat_say(player, TONE_PLAIN, "%s %-*s %s", entry->name,
                 11 - (int)strlen(entry->name),
                 entry->argument ? entry->argument : "", entry->help);
    return true;
}

static const Entry *find_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (same_word(word, COMMANDS[i].name))
            return &COMMANDS[i];
    return NULL;
}

/* Every move has a digit in it, so a line without one was meant as a word. */
static bool refuse_word(const char *word, const char *line, Text *why) {
    Guess guess = {.typed = word};
    for (const Entry *entry = COMMANDS; entry->help; entry++)
        guess_consider(&guess, entry->name);
    refuse(why, "'%s' is not a move or a command.", excerpt(line).chars);
    guess_suggest(&guess, why);
    return refuse(why, is_pig() ? " Type y, n or help."
                                : " Type a move, such as A2-A3, or help.");
}

/* `line` is tidied; `typed` is not, so that names and words stay as typed. */
static bool run_line(PlayerConsole *player, const char *line, char *typed,
                     Text *why) {
    char *words = copy_string(line), *rest = words;
    const char *word = next_word(&rest);
    const Entry *entry = find_command(word);
    if (!entry || !is_answer(entry->run))
        seat_drop_doubt(player);
    bool done = false;
    if (entry && entry->argument) {
        next_word(&typed);
        done = entry->run(player, *typed ? trim(typed) : trim(rest), why);
    } else if (entry && !*rest) {
        done = entry->run(player, "", why);
    } else if (strpbrk(line, "0123456789") &&
               (!entry || entry->run == command_roll)) {
        done = command_move(player, line, why);
    } else if (entry) {
        done = refuse(why, "Type %s by itself.", entry->name);
    } else {
        done = refuse_word(word, line, why);
    }
    free(words);
    return done;
}

static bool may_read(const char *text, Text *why) {
    if (!live.has_begun)
        return refuse(why, "There is no game yet.");
    if (strlen(text) > LONGEST_LINE)
        return refuse(why,
                      "That is not a move: a line may have at most %d "
                      "bytes.",
                      LONGEST_LINE);
    return live_may_change(why);
}

void commands_read_line(void *context, const char *text) {
    PlayerConsole *player = context;
    Text plain = {0}, why = {0};
    text_add_plain(&plain, text);
    const char *line = plain.chars ? trim(plain.chars) : "";
    char *typed = copy_string(text);
    if (*line && !(may_read(text, &why) && run_line(player, line, typed, &why)))
        console_write(player->console, TONE_REFUSAL, text_string(&why));
    free(typed);
    text_free(&plain);
    text_free(&why);
}
