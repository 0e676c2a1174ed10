/* Finds the subcommand, and prints its help or its error. */
#include "app/output.h"
#include "app/setup.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/platform/process.h"
#include "base/unicode.h"
#include "base/words.h"
#include "referee/catalogue.h"

#include <errno.h>
#include <string.h>

static const Subcommand *const COMMANDS[] = {
    &LIST_COMMAND,  &RULES_COMMAND, &NEW_COMMAND,   &CHECK_COMMAND,
    &SHOW_COMMAND,  &PERFT_COMMAND, &ODDS_COMMAND,  &MATCH_COMMAND,
    &LAB_COMMAND,   &MEND_COMMAND,  &SHARE_COMMAND, &SOLVE_COMMAND,
    &ENGINE_COMMAND};

static const char COMPUTERS_HELP[] =
    "random; on the grid easy, medium, hard, nodes:N, time:MS,\n"
    "guard, mirror; in Pig hold:N, optimal.\n";

static const Subcommand *find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}

/* Appends "parlour show"; playing has no name of its own. */
static void add_invocation(const Subcommand *command, Text *out) {
    text_addf(out, "parlour%s%s", *command->name ? " " : "", command->name);
}

static void add_usage(const Subcommand *command, Text *out) {
    text_add(out, "Usage: ");
    add_invocation(command, out);
    text_addf(out, "%s%s%s\n", *command->operands ? " " : "", command->operands,
              command->options ? " [OPTIONS]" : "");
}

static void add_command_list(Text *out) {
    text_add(out, "\nOther commands, each with its own --help:\n");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        text_addf(out, "  %-9s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    text_addf(out, "  %-9s %s\n", "--version", "Print the version");
}

static void print_help(const Subcommand *command) {
    Text help = {0};
    add_usage(command, &help);
    text_addf(&help, "%s.\n", command->summary);
    if (command->details)
        text_addf(&help, "\n%s%s", command->details,
                  has_suffix(command->details, "\n") ? "" : "\n");
    if (command == &PLAY_COMMAND)
        add_command_list(&help);
    text_add(&help, "\nOptions:\n");
    options_help(command->options, &help);
    const bool seats_people =
        command == &PLAY_COMMAND || command == &SHARE_COMMAND;
    if (seats_people || command == &MATCH_COMMAND)
        text_addf(&help, "\nPlayers: %s%s", seats_people ? "human, " : "",
                  COMPUTERS_HELP);
    text_addf(&help, "\nExamples:\n%s", command->examples);
    print_text(stdout, text_string(&help));
    text_free(&help);
}

/* Names the operand that comes after the first `given`. */
static void refuse_missing(const Subcommand *command, size_t given,
                           Text *error) {
    const char *name = command->operands;
    for (; given > 0 && strchr(name, ' '); given--)
        name = strchr(name, ' ') + 1;
    refuse(error, "The command is missing %.*s.\n", (int)strcspn(name, " ."),
           name);
}

static bool check_operands(const Subcommand *command, const Arguments *operands,
                           Text *error) {
    if (operands->count < command->least_operands)
        refuse_missing(command, operands->count, error);
    else if (operands->count > command->most_operands)
        refuse(error, "'%s' is one argument too many.\n",
               excerpt(operands->items[command->most_operands]).chars);
    else
        return true;
    add_usage(command, error);
    return false;
}

static Exit run_on_game(const Subcommand *command, const Options *options,
                        Text *error) {
    Record record;
    Exit status =
        setup_record(options, options->operands.items[0], &record, error);
    if (status == EXIT_DONE)
        status = command->run_on_game(options, &record, error);
    record_free(&record);
    return status;
}

static Exit run_command(const Subcommand *command, int count,
                        char *const *arguments, Text *error) {
    Options options;
    Exit status = EXIT_BAD_USAGE;
    const bool parsed =
        options_parse(count, arguments, command->options, &options, error);
    if (parsed && option_given(&options, OPTION_HELP)) {
        print_help(command);
        status = EXIT_DONE;
    } else if (parsed && check_operands(command, &options.operands, error)) {
        status = command->run ? command->run(&options, error)
                              : run_on_game(command, &options, error);
    } else {
        text_add(error, has_suffix(text_string(error), "\n") ? "" : "\n");
        text_add(error, "See '");
        add_invocation(command, error);
        text_add(error, " --help'.");
    }
    options_free(&options);
    return status;
}

/* A word that is no game, but is nearly a command, was meant as that. */
static bool check_first_word(const char *word, Text *error) {
    Guess guess = {.typed = word};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        guess_consider(&guess, COMMANDS[i]->name);
    if (!guess.best || word[0] == '-' || strpbrk(word, "./") ||
        file_exists(word))
        return true;
    Game game;
    const bool is_game = game_load(word, (Changes){0}, &game, NULL);
    game_free(&game);
    if (is_game)
        return true;
    refuse(error, "There is no command '%s'.", excerpt(word).chars);
    guess_suggest(&guess, error);
    return false;
}

static Exit dispatch(int count, char *const *arguments, Text *error) {
    const char *first = count > 0 ? arguments[0] : "";
    const Subcommand *command = find_command(first);
    if (command)
        return run_command(command, count - 1, arguments + 1, error);
    if (strcmp(first, "--version") == 0) {
        print_text(stdout, "parlour " PARLOUR_VERSION);
        return EXIT_DONE;
    }
    if (strcmp(first, "help") == 0) {
        command = count > 1 ? find_command(arguments[1]) : NULL;
        print_help(command ? command : &PLAY_COMMAND);
        return EXIT_DONE;
    }
    return check_first_word(first, error)
               ? run_command(&PLAY_COMMAND, count, arguments, error)
               : EXIT_BAD_USAGE;
}

/* errno has moved on since an earlier write failed, perhaps on another thread,
 * so one more write finds the cause again. */
static bool finish_output(Text *error) {
    errno = EIO;
    if (ferror(stdout))
        putchar('\n');
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           refuse_file(error, "standard output", "write");
}

int main(int count, char **arguments) {
    process_prepare(&count, &arguments);
    Text error = {0};
    Exit status = dispatch(count - 1, arguments + 1, &error);
    if (status == EXIT_DONE && !finish_output(&error))
        status = EXIT_BAD_INPUT;
    fflush(stdout);
    if (status != EXIT_DONE)
        print_text(stderr, text_string(&error));
    text_free(&error);
    return (int)status;
}
