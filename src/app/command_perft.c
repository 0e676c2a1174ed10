/* parlour perft GAME DEPTH */
#include "app/command.h"

#include "app/setup.h"
#include "base/unicode.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>

static uint64_t count_sequences(const Record *record, unsigned depth) {
    const Step *now = record_now(record);
    if (is_over(now->outcome))
        return depth == 0;
    if (record->game.kind == GAME_PIG)
        return pig_perft(record->game.pig, &now->state.pig, depth);
    GridGame game = {0};
    record_to_grid_game(record, record->length, &game);
    const uint64_t count = grid_game_perft(&game, depth);
    grid_game_free(&game);
    return count;
}

static Exit run(const Options *options, Text *error) {
    const char *typed_depth = options->operands.items[1];
    uint64_t depth = 0;
    if (!parse_number(typed_depth, 0, MAX_PERFT_DEPTH, &depth)) {
        refuse(error, "The depth cannot be '%s'. Give a number from 0 to %d.",
               excerpt(typed_depth).chars, MAX_PERFT_DEPTH);
        return EXIT_BAD_USAGE;
    }
    Record record;
    const Exit status =
        setup_record(options, options->operands.items[0], &record, error);
    if (status == EXIT_DONE)
        printf("%" PRIu64 "\n", count_sequences(&record, (unsigned)depth));
    record_free(&record);
    return status;
}

const Command PERFT_COMMAND = {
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
    .run = run,
};
