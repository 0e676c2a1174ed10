/* parlour mend: the smallest changes that make a flawed game sound. */
#include "app/long_run.h"
#include "app/output.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"
#include "lab/mend/mend_file.h"
#include "referee/own_games.h"

#include <inttypes.h>
#include <stdlib.h>

/* What the printed file would be called. */
static const char UNWRITTEN[] = "mended.rules";

/* Returns what a file must extend to start from the game, or NULL. */
static const char *parent_of(const Game *game) {
    const char *shipped =
        game->source ? after_prefix(game->source, SHIPPED_PREFIX) : NULL;
    return shipped ? shipped : game->source;
}

typedef struct {
    LongRun run;
    Text news; /* the last that was told */
} Watch;

/* Says how the search stands: under the bar, or without one, in a line of
 * standard error whenever that changes. */
static void tell_progress(void *context, const Mends *mends) {
    Watch *watch = context;
    const Mend *best = &mends->best[0];
    Text news = {0};
    if (mends->before.grade == GRADE_SOUND)
        return;
    if (mends->count == 0)
        text_addf(&news, "%s Looking for mends.", mends->before.headline);
    else if (!mend_works(best))
        text_addf(&news, "%zu tried, with no mend yet.", mends->played);
    else
        text_addf(&news, "%zu tried. Best so far (%sconfirmed): %s.",
                  mends->played, best->is_confirmed ? "" : "not ", best->title);
    if (watch->run.bar)
        long_run_note(&watch->run, text_string(&news));
    else if (strcmp(text_string(&news), text_string(&watch->news)) != 0)
        print_text(stderr, text_string(&news));
    text_free(&watch->news);
    watch->news = news;
}

static void add_share(double share, int width, Text *out) {
    if (share < 0)
        text_addf(out, "%*s", width, "-");
    else
        text_addf(out, "%*.0f%%", width - 1, 100 * share);
}

static void add_figures(const char *label, const Reading *reading, Text *out) {
    text_addf(out, "  %-7s%7" PRIu64, label, reading->games);
    add_share(reading->finished, 10, out);
    add_share(reading->won[BLUE], 10, out);
    add_share(reading->won[RED], 9, out);
    add_share(reading->drawn, 7, out);
    add_share(reading->skill, 12, out);
    text_addf(out, "%12.0f\n", reading->turns_each);
}

/* Appends the sections of the mend's file, set in. */
static void add_keys(const Mend *mend, const Game *game, Text *out) {
    Text file = {0};
    mend_file_write(mend, parent_of(game), UNWRITTEN, &file);
    char *rest = strstr(file.chars, "\n[");
    text_add(out, "\n");
    for (const char *line; (line = next_piece(&rest, '\n'));)
        if (*line)
            text_addf(out, "  %s\n", line);
    text_free(&file);
}

static void add_mend(const Mends *mends, size_t index, const Game *game,
                     Text *out) {
    const Mend *mend = &mends->best[index];
    if (mend_works(mend))
        text_addf(out, "# %zu. %s\n", index + 1, mend->title);
    else
        text_addf(out, "# The nearest miss: %s\n", mend->title);
    mend_summarise(mend, out);
    if (mend->reading.solved == RESULT_DRAW)
        text_add(out, " With best play it is a draw.");
    else if (mend->reading.solved)
        text_addf(out, " With best play %s wins.",
                  side_name(winner_of(mend->reading.solved)));
    text_add(out, "\n\n           Games  Finished  Blue won  Red won  Drawn  "
                  "Skill wins  Turns each\n");
    add_figures("Before", &mends->before, out);
    add_figures(mend->is_confirmed ? "After" : "Perhaps", &mend->reading, out);
    add_keys(mend, game, out);
}

static bool has_mend(const Mends *mends) {
    return mends->count > 0 && mend_works(&mends->best[0]);
}

static void add_outcome(const Mends *mends, double effort, bool is_interrupted,
                        Text *out) {
    if (mends->before.grade == GRADE_SOUND) {
        text_addf(out, "There is nothing to mend. %s\n",
                  mends->before.scrutiny);
        return;
    }
    text_addf(out, "The lab played %zu changed game%s", mends->played,
              plural(mends->played));
    if (is_interrupted)
        text_add(out, " before it was stopped.\n");
    else if (has_mend(mends))
        text_addf(out, ", then confirmed each mend below with a %s\n",
                  effort < 1 ? "quick check-up on a fresh seed. Run 'parlour "
                               "lab' on your choice for a whole one."
                             : "whole check-up on a fresh seed.");
    else if (mends->count > 0)
        text_add(out, ", and found no mend. Look harder with more --effort, or "
                      "go on from the nearest miss by hand.\n");
    else
        text_add(out, ": no single change gives rules that are fit to play. "
                      "See what 'parlour check' says of them.\n");
}

static void print_mends(const Mends *mends, const Game *game,
                        const MendPlan *plan, bool is_interrupted) {
    Text text = {0};
    text_addf(&text, "# %s\n%s\n", game_title(game), mends->before.headline);
    add_outcome(mends, plan->effort, is_interrupted, &text);
    for (size_t i = 0; i < mends->count; i++)
        add_mend(mends, i, game, &text);
    text_addf(&text, "\nTo repeat this search, add --seed %" PRIu64 ".\n",
              plan->seed);
    print_paragraphs(text_string(&text), 0);
    text_free(&text);
}

/* Prints the file where there is no `path`, and also if it cannot be written.
 */
static bool deliver(const Mend *mend, const Game *game, const char *path,
                    Text *error) {
    Text file = {0};
    mend_file_write(mend, parent_of(game), path ? path : UNWRITTEN, &file);
    /* An empty file loses nothing, and scripts make one to reserve a name. */
    const bool is_reserved =
        path && file_exists(path) && !path_facts(path).size;
    const bool is_written =
        path && (is_reserved ? file_write(FILE_RULES, path, &file, error)
                             : file_write_new(FILE_RULES, path, &file, error));
    if (is_written) {
        print_line("Wrote the first mend%s to %s.",
                   mend->is_confirmed ? "" : ", which is not confirmed,", path);
    } else {
        print_text(stdout, "The first mend as a file, which --out FILE would "
                           "write:\n\n");
        print_text(stdout, text_string(&file));
    }
    text_free(&file);
    return is_written || !path;
}

static bool check_out(const char *path, Text *error) {
    if (!path)
        return true;
    if (!file_check_output(FILE_RULES, path, error))
        return false;
    return !path_facts(path).size ||
           refuse(error,
                  "%s: there is already such a file, and a mend replaces "
                  "nothing. Give --out a new name.",
                  path);
}

static Exit search(const MendPlan *plan, const Game *game, const char *path,
                   Text *error) {
    Watch watch = {.run = {.parts = 1}};
    const atomic_bool *cancel = long_run_start(&watch.run, true);
    Mends *mends = mend_search(plan, (MendListener){tell_progress, &watch},
                               &watch.run.progress, cancel);
    const bool is_interrupted = long_run_end(&watch.run);
    Exit status = is_interrupted ? EXIT_INTERRUPTED : EXIT_DONE;
    if (*mends->before.headline)
        print_mends(mends, game, plan, is_interrupted);
    if (has_mend(mends) && !deliver(&mends->best[0], game, path, error))
        status = EXIT_BAD_INPUT;
    else if (!has_mend(mends) && path)
        print_line("Nothing was written to %s.", path);
    if (status == EXIT_INTERRUPTED)
        refuse(error, "Interrupted%s. For a quicker search, lower --effort.",
               mends->count ? ", with the best so far"
                            : " before any change was played");
    text_free(&watch.news);
    free(mends);
    return status;
}

static Exit run_mend(const Options *options, const Record *record,
                     Text *error) {
    const Game *game = &record->game;
    const char *path = option_text(options, OPTION_OUT);
    MendPlan plan = {
        game_spec(game, NULL),
        .seed = option_number(options, OPTION_SEED, random_fresh_seed()),
        .threads = (unsigned)option_number(options, OPTION_THREADS, 0)};
    if (!read_effort(options, &plan.effort, error))
        return EXIT_BAD_USAGE;
    if (!plan.spec) {
        refuse(error,
               "%s is %s, so it has no rules file to change. 'parlour lab' "
               "can still examine it.",
               game_title(game), game->grid ? "written in C" : "a dice game");
        return EXIT_BAD_USAGE;
    }
    return check_out(path, error) ? search(&plan, game, path, error)
                                  : EXIT_BAD_INPUT;
}

const Subcommand MEND_COMMAND = {
    .name = "mend",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GRID_OPTIONS | TAKES(OPTION_SEED) | TAKES(OPTION_THREADS) |
               TAKES(OPTION_EFFORT) | TAKES(OPTION_OUT),
    .summary = "Find the smallest changes that make a flawed game sound",
    .details =
        "Plays many games with one to three changes to the keys or the board,\n"
        "and confirms the best with a whole check-up each. It takes up to "
        "five\n"
        "minutes on two cores; Ctrl-C gives the best so far.\n",
    .examples = "  parlour mend basic --out mended.rules\n"
                "  parlour mend tic-tac-toe --set end.stuck=lose --seed 1\n",
    .run_on_game = run_mend};
