#include "app/options.h"

#include "base/memory.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_THREADS = 256, MOST_MOVES = 1000000 };
#define MOST_GAMES UINT64_C(1000000000000)

typedef struct {
    const char *name;
    const char *value; /* as help shows it; NULL for a switch */
    const char *help;
    uint64_t least, most; /* both 0 unless the value is a whole number */
} OptionDefinition;

static const OptionDefinition DEFINITIONS[OPTION_COUNT] = {
    [OPTION_BLUE] = {"--blue", "PLAYER", "who plays Blue", 0, 0},
    [OPTION_RED] = {"--red", "PLAYER", "who plays Red", 0, 0},
    [OPTION_SEED] = {"--seed", "N", "repeat the same dice and computer choices",
                     0, UINT64_MAX},
    [OPTION_POSITION] = {"--position", "POSITION",
                         "start from here, such as \"BBB/3/RRR b\"", 0, 0},
    [OPTION_AFTER] = {"--after", "ACTIONS",
                      "play these first, such as \"A2-A3 A7-A6\"", 0, 0},
    [OPTION_SET] = {"--set", "SECTION.KEY=VALUE", "change one rule; repeatable",
                    0, 0},
    [OPTION_GOAL] = {"--goal", "N", "the winning score in Pig", PIG_LEAST_GOAL,
                     PIG_MOST_GOAL},
    [OPTION_DICE] = {"--dice", "FACES",
                     "roll these first (2,4,3), or 'ask' for real dice", 0, 0},
    [OPTION_SPECTATOR] = {"--spectator", NULL,
                          "also open the spectator's window", 0, 0},
    [OPTION_TEXT] = {"--text", NULL, "play in the terminal", 0, 0},
    [OPTION_LOG] = {"--log", "FILE", "append a line for each event", 0, 0},
    [OPTION_SAVE] = {"--save", "FILE", "save here after every action", 0, 0},
    [OPTION_PLUGIN] = {"--plugin", "FILE.so", "load a plug-in; repeatable", 0,
                       0},
    [OPTION_SALVAGE] = {"--salvage", NULL,
                        "use the good part of a damaged saved game", 0, 0},
    [OPTION_FILE] = {"--file", NULL, "print a complete rules file", 0, 0},
    [OPTION_FROM] = {"--from", "GAME", "start from this game's rules", 0, 0},
    [OPTION_PNG] = {"--png", "FILE", "draw the board as a diagram", 0, 0},
    [OPTION_AT] = {"--at", "MINE,THEIRS,TURN", "Blue's chances from this state",
                   0, 0},
    [OPTION_GAMES] = {"--games", "N", "how many games to play", 1, MOST_GAMES},
    [OPTION_FIRST_GAME] = {"--first-game", "I",
                           "the number of the first game (default 0)", 0,
                           MOST_GAMES},
    [OPTION_MAX_MOVES] = {"--max-moves", "N",
                          "stop a game after N actions (default 1000)", 1,
                          MOST_MOVES},
    [OPTION_THREADS] = {"--threads", "N",
                        "threads to use (default: every core)", 1,
                        MOST_THREADS},
    [OPTION_EFFORT] = {"--effort", "X", "do X times the usual work", 0, 0},
    [OPTION_VARY] = {"--vary", "SECTION.KEY=A|B",
                     "try every combination; repeatable", 0, 0},
    [OPTION_HTML] = {"--html", "FILE", "also write it as one web page", 0, 0},
    [OPTION_OUT] = {"--out", "FILE", "write the result to this file", 0, 0},
    [OPTION_JSON] = {"--json", NULL, "print one JSON object", 0, 0},
    [OPTION_CSV] = {"--csv", NULL, "print a table as CSV", 0, 0},
    [OPTION_HELP] = {"--help", NULL, "show this help", 0, 0},
};

static Option find_option(const char *name) {
    if (strcmp(name, "-h") == 0)
        return OPTION_HELP;
    Option option = 0;
    while (option < OPTION_COUNT && strcmp(name, DEFINITIONS[option].name) != 0)
        option++;
    return option;
}

static bool refuse_name(const char *name, unsigned taken, Text *error) {
    if (find_option(name) != OPTION_COUNT)
        return refuse(error, "%s does not go with this command.", name);
    Guess guess = {.typed = name};
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (taken & TAKES(option))
            guess_consider(&guess, DEFINITIONS[option].name);
    refuse(error, "There is no option '%s'.", excerpt(name).chars);
    guess_suggest(&guess, error);
    return false;
}

static bool check_value(const OptionDefinition *definition, const char *value,
                        Text *error) {
    uint64_t number = 0;
    if (!definition->value)
        return !value || refuse(error, "%s takes no value.", definition->name);
    if (!value)
        return refuse(error, "%s needs a value: %s %s.", definition->name,
                      definition->name, definition->value);
    return definition->most == 0 ||
           parse_number(value, definition->least, definition->most, &number) ||
           refuse(error,
                  "%s cannot be '%s'. Give a whole number from %" PRIu64
                  " to %" PRIu64 ".",
                  definition->name, excerpt(value).chars, definition->least,
                  definition->most);
}

static void add_word(Arguments *words, const char *word) {
    words->items[words->count++] = word;
}

/* Shells leave the ~ of "--save=~/game" alone, though it is meant as home. */
static const char *with_home_spelt_out(const char *value, Options *options) {
    if (!value || !after_prefix(value, "~/"))
        return value;
    const char *path = path_absolute(value);
    add_word(&options->made, path);
    return path;
}

/* Reads "--name", "--name VALUE" or "--name=VALUE", and steps past it. */
static bool read_option(char *const **next, char *const *end, unsigned taken,
                        Options *options, Text *error) {
    const char *argument = *(*next)++;
    const size_t length = strcspn(argument, "=");
    const char *value = argument[length] ? argument + length + 1 : NULL;
    Text name = {0};
    text_add_bytes(&name, argument, length);
    const Option option = find_option(text_string(&name));
    const bool is_taken = option != OPTION_COUNT && taken & TAKES(option);
    if (!is_taken)
        refuse_name(text_string(&name), taken, error);
    text_free(&name);
    if (!is_taken)
        return false;
    if (!value && DEFINITIONS[option].value && *next < end &&
        !after_prefix(**next, "--"))
        value = *(*next)++;
    add_word(&options->values[option], with_home_spelt_out(value, options));
    return check_value(&DEFINITIONS[option], value, error);
}

bool options_parse(int count, char *const *arguments, unsigned taken,
                   Options *options, Text *error) {
    *options = (Options){0};
    options->operands.items = allocate((size_t)count, sizeof(char *));
    options->made.items = allocate((size_t)count, sizeof(char *));
    for (Option option = 0; option < OPTION_COUNT; option++)
        options->values[option].items = allocate((size_t)count, sizeof(char *));
    bool only_operands = false;
    char *const *end = arguments + count;
    for (char *const *next = arguments; next < end;) {
        if (only_operands || (*next)[0] != '-') {
            add_word(&options->operands, *next++);
        } else if (strcmp(*next, "--") == 0) {
            only_operands = true;
            next++;
        } else if (!read_option(&next, end, taken | TAKES(OPTION_HELP), options,
                                error)) {
            return false;
        }
    }
    return !option_given(options, OPTION_JSON) ||
           !option_given(options, OPTION_CSV) ||
           refuse(error, "--json and --csv both write to standard output. "
                         "Choose one of them.");
}

void options_free(Options *options) {
    for (size_t i = 0; i < options->made.count; i++)
        free((char *)options->made.items[i]);
    free(options->made.items);
    free(options->operands.items);
    for (Option option = 0; option < OPTION_COUNT; option++)
        free(options->values[option].items);
}

bool option_given(const Options *options, Option option) {
    return options->values[option].count > 0;
}

const char *option_text(const Options *options, Option option) {
    const Arguments *values = &options->values[option];
    return values->count > 0 ? values->items[values->count - 1] : NULL;
}

uint64_t option_number(const Options *options, Option option,
                       uint64_t otherwise) {
    const char *text = option_text(options, option);
    if (text)
        parse_number(text, 0, UINT64_MAX, &otherwise);
    return otherwise;
}

void options_help(unsigned taken, Text *out) {
    enum { NAME_WIDTH = 23 };
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionDefinition *definition = &DEFINITIONS[option];
        if ((taken | TAKES(OPTION_HELP)) & TAKES(option))
            text_addf(out, "  %s %-*s %s\n", definition->name,
                      NAME_WIDTH - (int)strlen(definition->name),
                      definition->value ? definition->value : "",
                      definition->help);
    }
}
