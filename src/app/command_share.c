/* parlour share: a game as one web page that plays it. */
#include "app/long_run.h"
#include "app/output.h"
#include "app/setup.h"
#include "base/files.h"
#include "ui/share/share.h"

static Exit write_page(const Record *opening, bool is_seeded, const char *path,
                       Text *error) {
    if (!share_is_possible(&opening->game, error) ||
        !file_check_output(FILE_HTML, path, error))
        return EXIT_BAD_INPUT;
    LongRun run = {.parts = SHARED_STUDIES};
    share_study(&opening->game, &run.progress, &run.parts_done,
                long_run_start(&run, true));
    if (long_run_end(&run)) {
        refuse(error, "Interrupted. Nothing was written to %s.", path);
        return EXIT_INTERRUPTED;
    }
    Text page = {0};
    share_page(opening, is_seeded, &page);
    const bool is_written = file_write(FILE_HTML, path, &page, error);
    if (is_written)
        print_line("Wrote %s (%.1f MB). It plays %s in a browser.", path,
                   (double)page.length / 1e6, game_title(&opening->game));
    text_free(&page);
    return is_written ? EXIT_DONE : EXIT_BAD_INPUT;
}

static Exit run_share(const Options *options, const Record *record,
                      Text *error) {
    const char *path = option_text(options, OPTION_OUT);
    if (!path) {
        refuse(error, "Say where to write the page, with --out FILE.html.");
        return EXIT_BAD_USAGE;
    }
    const bool is_seeded = option_given(options, OPTION_SEED);
    Record opening = share_opening(&record->game);
    opening.seed = is_seeded ? record->seed : 0;
    Exit status =
        setup_seats(options, &record->game, true, opening.seats, error);
    if (status == EXIT_DONE)
        status = write_page(&opening, is_seeded, path, error);
    record_free(&opening);
    return status;
}

const Subcommand SHARE_COMMAND = {
    .name = "share",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GAME_OPTIONS | TAKES(OPTION_OUT) | TAKES(OPTION_BLUE) |
               TAKES(OPTION_RED) | TAKES(OPTION_SEED),
    .summary = "Write a game as one web page that anyone can play",
    .details = "The page needs no server and no network, and fits a phone. "
               "--blue and --red\nsay who sits down first; the player can "
               "change that.",
    .examples = "  parlour share checkers --out checkers.html\n"
                "  parlour share pig --goal 50 --red optimal --out pig.html\n",
    .run_on_game = run_share};
