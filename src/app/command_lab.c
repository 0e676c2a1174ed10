/* parlour lab: a designer's check-up of one or more rule sets. */
#include "ai/pig/solver.h"
#include "app/long_run.h"
#include "app/output.h"
#include "app/variants.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/words.h"
#include "lab/report/lab_report.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const double LEAST_EFFORT = 0.01, MOST_EFFORT = 1000;

static bool read_effort(const Options *options, double *effort, Text *error) {
    const char *typed = option_text(options, OPTION_EFFORT);
    char *end = NULL;
    *effort = typed ? strtod(typed, &end) : 1;
    if (!typed || (!*end && *effort >= LEAST_EFFORT && *effort <= MOST_EFFORT))
        return true;
    return refuse(error,
                  "--effort takes a number from %g to %g, such as 0.5 or 4, "
                  "not '%s'.",
                  LEAST_EFFORT, MOST_EFFORT, excerpt(typed).chars);
}

/* Half a minute's work should not end in a file that cannot be written, nor in
 * a report written over a game. */
static bool check_report_path(const char *path, Text *error) {
    if (has_suffix(path, ".rules") || has_suffix(path, ".parlour") ||
        has_suffix(path, ".so"))
        return refuse(error,
                      "%s: --html names the report to write, and this is a "
                      "game's name. Use one that ends in .html.",
                      path);
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return refuse(error,
                      "%s: this is a folder. Give --html the name of a file.",
                      path);
    char *folder = path_folder(path);
    const bool is_writable =
        access(file_exists(path) ? path : folder, W_OK) == 0 ||
        refuse_file(error, path, "write");
    free(folder);
    return is_writable;
}

static bool check_games(const Variants *variants, Text *error) {
    for (size_t i = 0; i < variants->count; i++) {
        const Game *game = &variants->items[i].record.game;
        if (game->kind != variants->items[0].record.game.kind)
            return refuse(error, "Pig cannot be ranked against a grid game. "
                                 "Run the lab once for each.");
        if (game->kind == GAME_PIG && game->pig.goal > PIG_MOST_SOLVED_GOAL)
            return refuse(error,
                          "The lab solves Pig for goals up to %d. Lower "
                          "--goal, or use 'parlour match'.",
                          PIG_MOST_SOLVED_GOAL);
    }
    return true;
}

/* Stops at Ctrl-C, with the check-ups that are done. */
static void run_checkups(const Variants *variants, CheckupPlan plan,
                         Comparison *comparison) {
    LongRun run = {.parts = variants->count};
    const atomic_bool *cancel = long_run_start(&run, true);
    for (size_t i = 0; i < variants->count; i++) {
        const Variant *variant = &variants->items[i];
        plan.name = text_string(&variant->name);
        plan.rules = variant->record.game.grid;
        plan.pig = variant->record.game.pig;
        if (plan.rules)
            plan.start = record_now(&variant->record)->state.grid;
        Checkup *checkup = checkup_run(&plan, &run.progress, cancel);
        if (!checkup)
            break;
        comparison->checkups[comparison->count++] = checkup;
        progress_set(&run.progress, 0);
        run.parts_done++;
    }
    long_run_end(&run);
}

static void print_report(const Options *options, const Comparison *comparison) {
    Text text = {0};
    if (option_given(options, OPTION_JSON)) {
        print_json(lab_json(comparison));
    } else if (option_given(options, OPTION_CSV)) {
        lab_csv(comparison, &text);
        print_text(stdout, text_string(&text));
    } else {
        lab_write(comparison, &text);
        print_paragraphs(text_string(&text), 0);
    }
    text_free(&text);
}

static bool save_report(const char *path, const Comparison *comparison,
                        Text *error) {
    Text page = {0};
    lab_html(comparison, &page);
    const bool saved = file_write(FILE_HTML, path, &page, error);
    text_free(&page);
    return saved;
}

static Exit examine(const Options *options, const Variants *variants,
                    const CheckupPlan *plan, Text *error) {
    const char *path = option_text(options, OPTION_HTML);
    Comparison comparison = {0};
    Exit status = EXIT_DONE;
    if (option_given(options, OPTION_CSV))
        announce_seed(options, plan->seed);
    run_checkups(variants, *plan, &comparison);
    if (comparison.count > 0) {
        print_report(options, &comparison);
        if (path && !save_report(path, &comparison, error))
            status = EXIT_BAD_INPUT;
    }
    if (status == EXIT_DONE && comparison.count < variants->count) {
        refuse(error,
               "Interrupted with %zu of %zu check-ups done. For a quicker "
               "look, try --effort 0.1.",
               comparison.count, variants->count);
        status = EXIT_INTERRUPTED;
    }
    for (size_t i = 0; i < comparison.count; i++)
        checkup_free(comparison.checkups[i]);
    return status;
}

static Exit run_lab(const Options *options, Text *error) {
    const char *path = option_text(options, OPTION_HTML);
    CheckupPlan plan = {
        .seed = option_number(options, OPTION_SEED, random_fresh_seed()),
        .max_moves = (uint32_t)option_number(options, OPTION_MAX_MOVES, 0),
        .threads = (unsigned)option_number(options, OPTION_THREADS, 0)};
    if (!check_one_format(options, error) ||
        !read_effort(options, &plan.effort, error))
        return EXIT_BAD_USAGE;
    if (path && !check_report_path(path, error))
        return EXIT_BAD_INPUT;
    Variants variants = {0};
    Exit status = variants_load(options, &variants, error);
    if (status == EXIT_DONE)
        status = check_games(&variants, error)
                     ? examine(options, &variants, &plan, error)
                     : EXIT_BAD_USAGE;
    variants_free(&variants);
    return status;
}

const Command LAB_COMMAND = {
    .name = "lab",
    .operands = "GAME...",
    .least_operands = 1,
    .most_operands = MAX_COMPARED,
    .options = LONG_RUN_OPTIONS | TAKES(OPTION_EFFORT) | TAKES(OPTION_VARY) |
               TAKES(OPTION_HTML),
    .summary = "Find out whether a set of rules makes a good game",
    .details =
        "Computer players look for stalls, fortresses, mirror strategies,\n"
        "forced wins, an unfair side, draws, shallow play and unused rules.\n"
        "Each rule set takes about 30 seconds on two cores; several are\n"
        "ranked. For Pig, the lab gives exact chances for holding at each\n"
        "total.\n",
    .examples = "  parlour lab basic --html basic.html\n"
                "  parlour lab flank leapfrog --effort 0.2\n"
                "  parlour lab breakthrough --vary 'turn.moves=1|1,2'\n",
    .run = run_lab};
