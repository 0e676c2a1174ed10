/* The commands of the program. Each lives in its own command_NAME.c. */
#ifndef APP_COMMAND_H
#define APP_COMMAND_H

#include "app/options.h"

typedef enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 } Exit;

typedef struct {
    const char *name;
    const char *operands; /* as help shows them: "GAME DEPTH" */
    size_t least_operands, most_operands;
    unsigned options;     /* TAKES() of each; --help goes without saying */
    const char *summary;  /* one line, without a full stop */
    const char *details;  /* wrapped lines for --help, or NULL */
    const char *examples; /* lines that each start with "  parlour" */
    /* On failure `error` is printed to standard error. */
    Exit (*run)(const Options *options, Text *error);
} Command;

extern const Command PLAY_COMMAND, LIST_COMMAND, RULES_COMMAND, NEW_COMMAND,
    CHECK_COMMAND, SHOW_COMMAND, PERFT_COMMAND, ODDS_COMMAND, MATCH_COMMAND,
    LAB_COMMAND, ENGINE_COMMAND;

/* Runs a whole command line, as main() gets it, and prints any error. */
Exit run_command_line(int count, char *const *arguments);

#endif
