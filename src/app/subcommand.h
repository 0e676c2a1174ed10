/* What can follow "parlour". Each lives in its own command_NAME.c, and is
 * listed in main.c. */
#ifndef APP_SUBCOMMAND_H
#define APP_SUBCOMMAND_H

#include "app/options.h"
#include "referee/record.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2,
    EXIT_INTERRUPTED = 130 /* as shells report a program that Ctrl-C ended */
} Exit;

typedef struct {
    const char *name;
    const char *operands; /* as help shows them: "GAME DEPTH" */
    size_t least_operands, most_operands;
    unsigned options;     /* TAKES() of each; --help goes without saying */
    const char *summary;  /* one line, without a full stop */
    const char *details;  /* wrapped lines for --help, or NULL */
    const char *examples; /* lines that each start with "  parlour" */
    /* Give one of these. The second is handed the game that the first operand
     * names, as setup_record() loads it. On failure `error` is printed. */
    Exit (*run)(const Options *options, Text *error);
    Exit (*run_on_game)(const Options *options, const Record *record,
                        Text *error);
} Subcommand;

extern const Subcommand PLAY_COMMAND, LIST_COMMAND, RULES_COMMAND, NEW_COMMAND,
    CHECK_COMMAND, SHOW_COMMAND, PERFT_COMMAND, ODDS_COMMAND, MATCH_COMMAND,
    LAB_COMMAND, MEND_COMMAND, SHARE_COMMAND, SOLVE_COMMAND, ENGINE_COMMAND;

#endif
