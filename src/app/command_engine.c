/* `parlour engine`: a computer player for other programs to run. */
#include "app/setup.h"
#include "app/ugi/engine.h"

static Exit run_engine(const Options *options, Text *error) {
    Record record;
    Exit status =
        setup_record(options, options->operands.items[0], &record, error);
    if (status != EXIT_DONE)
        return status;
    if (record.game.kind == GAME_GRID) {
        GridGame game = {0};
        record_to_grid_game(&record, record.length, &game);
        ugi_serve(&game, record.seed, stdin, stdout);
        grid_game_free(&game);
    } else {
        refuse(error, "The engine plays grid games. For the best play in Pig, "
                      "use 'parlour odds pig --at MINE,THEIRS,TURN'.");
        status = EXIT_BAD_USAGE;
    }
    record_free(&record);
    return status;
}

const Command ENGINE_COMMAND = {
    .name = "engine",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GAME_OPTIONS | TAKES(OPTION_SEED),
    .summary = "Play on standard input and output, for other programs (UGI)",
    .details = "It speaks the Universal Game Interface. Player 1 is Blue.\n"
               "  ugi, isready, uginewgame, stop, quit\n"
               "  setoption name Seed value N\n"
               "  position startpos|fen POS [moves A2-A3 A7-A6 ...]\n"
               "  go movetime MS|nodes N|depth N|infinite\n"
               "  go p1time MS p2time MS [p1inc MS p2inc MS] [movestogo N]\n"
               "  query p1turn|gameover|result\n",
    .examples = "  parlour engine breakthrough\n"
                "  parlour engine my-game.rules --seed 1\n",
    .run = run_engine};
