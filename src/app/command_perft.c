/* parlour perft: a count by which two programs' rules can be compared. */
#include "app/subcommand.h"
#include "base/unicode.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>

static Exit run_perft(const Options *options, const Record *record,
                      Text *error) {
    const char *typed_depth = options->operands.items[1];
    uint64_t depth = 0;
    if (!parse_number(typed_depth, 0, MAX_PERFT_DEPTH, &depth)) {
        refuse(error, "The depth cannot be '%s'. Give a number from 0 to %d.",
               excerpt(typed_depth).chars, MAX_PERFT_DEPTH);
        return EXIT_BAD_USAGE;
    }
    printf("%" PRIu64 "\n", record_perft(record, (unsigned)depth));
    return EXIT_DONE;
}

const Subcommand PERFT_COMMAND = {
    .name = "perft",
    .operands = "GAME DEPTH",
    .least_operands = 2,
    .most_operands = 2,
    .options = GAME_OPTIONS | TAKES(OPTION_POSITION) | TAKES(OPTION_AFTER),
    .summary = "Count the sequences of actions that are DEPTH long",
    .details = "Each roll and each pass is an action. The time grows very fast "
               "with DEPTH.",
    .examples = "  parlour perft basic 4\n"
                "  parlour perft breakthrough 3 --after \"A2-A3 A7-A6\"\n",
    .run_on_game = run_perft};
