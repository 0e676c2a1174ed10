/* parlour lab: a designer's check-up of one or more rule sets. */
#include "ai/pig/solver.h"
#include "app/long_run.h"
#include "app/output.h"
#include "app/setup.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "lab/report/lab_report.h"

#include <stdlib.h>
#include <string.h>

/* One GAME, under one combination of --vary. */
typedef struct {
    Record record;
    const char *operand; /* the GAME that it came from */
    Text name;           /* tells it from the others */
} Variant;

typedef struct {
    size_t count;
    Variant items[MAX_COMPARED];
} Variants;

static size_t count_values(const char *vary) {
    size_t count = 1;
    for (const char *next = strchr(vary, '='); *next; next++)
        count += *next == '|';
    return count;
}

/* Returns "SECTION.KEY=VALUE" with value number `index` of a --vary. */
static char *pick_value(const char *vary, size_t index) {
    char *copy = copy_string(vary), *rest = copy;
    const char *key = trim(next_piece(&rest, '='));
    for (size_t i = 0; i < index; i++)
        next_piece(&rest, '|');
    Text change = {0};
    text_addf(&change, "%s=%s", key, rest ? trim(next_piece(&rest, '|')) : "");
    free(copy);
    return text_take(&change);
}

/* Returns 0 if there is a mistake, or too many. */
static size_t count_combinations(const Options *options, Text *error) {
    const Arguments *varies = &options->values[OPTION_VARY];
    size_t count = 1;
    for (size_t i = 0; i < varies->count && count <= MAX_COMPARED; i++) {
        if (!strchr(varies->items[i], '='))
            return refuse(error,
                          "--vary '%s' has no values. Write it as "
                          "'SECTION.KEY=A|B', in quotes.",
                          excerpt(varies->items[i]).chars);
        count *= count_values(varies->items[i]);
    }
    if (count * options->operands.count > MAX_COMPARED)
        return refuse(error,
                      "The lab compares up to %d rule sets at once. Give fewer "
                      "games, or fewer values to --vary.",
                      MAX_COMPARED);
    return count;
}

/* Loads combination `number`, in which the last --vary changes fastest. */
static Exit load_variant(const Options *options, size_t number,
                         Variant *variant, Text *error) {
    const Arguments *varies = &options->values[OPTION_VARY];
    char **changes = allocate(varies->count + 1, sizeof *changes);
    for (size_t i = varies->count; i-- > 0;) {
        const size_t values = count_values(varies->items[i]);
        changes[i] = pick_value(varies->items[i], number % values);
        number /= values;
    }
    const Exit status = setup_varied_record(
        options, variant->operand,
        (Overrides){(const char *const *)changes, varies->count},
        &variant->record, error);
    if (status == EXIT_DONE)
        text_add(&variant->name, game_title(&variant->record.game));
    for (size_t i = 0; i < varies->count; i++) {
        text_addf(&variant->name, "%s%s%s", i ? "; " : " (", changes[i],
                  i + 1 == varies->count ? ")" : "");
        free(changes[i]);
    }
    free(changes);
    return status;
}

/* Copies of one file often keep its name. */
static void tell_apart(Variants *variants) {
    bool has_twin[MAX_COMPARED] = {false};
    for (size_t i = 0; i < variants->count; i++)
        for (size_t j = 0; j < variants->count; j++)
            has_twin[i] |=
                i != j && !strcmp(text_string(&variants->items[i].name),
                                  text_string(&variants->items[j].name));
    for (size_t i = 0; i < variants->count; i++)
        if (has_twin[i])
            text_addf(&variants->items[i].name, " [%s]",
                      variants->items[i].operand);
}

/* Loads them all, so that a mistake shows before any long work. */
static Exit variants_load(const Options *options, Variants *variants,
                          Text *error) {
    const size_t combinations = count_combinations(options, error);
    if (combinations == 0)
        return EXIT_BAD_USAGE;
    for (size_t i = 0; i < options->operands.count * combinations; i++) {
        Variant *variant = &variants->items[variants->count++];
        variant->operand = options->operands.items[i / combinations];
        const Exit status =
            load_variant(options, i % combinations, variant, error);
        if (status != EXIT_DONE)
            return status;
    }
    tell_apart(variants);
    return EXIT_DONE;
}

static void variants_free(Variants *variants) {
    for (size_t i = 0; i < variants->count; i++) {
        record_free(&variants->items[i].record);
        text_free(&variants->items[i].name);
    }
}

static bool check_games(const Variants *variants, Text *error) {
    for (size_t i = 0; i < variants->count; i++) {
        const Game *game = &variants->items[i].record.game;
        if (game->kind != variants->items[0].record.game.kind)
            return refuse(error, "Pig cannot be ranked against a grid game. "
                                 "Run the lab once for each.");
        if (game->pig.goal > PIG_MOST_SOLVED_GOAL)
            return refuse(error,
                          "The lab solves Pig for goals up to %d. Lower "
                          "--goal, or use 'parlour match'.",
                          PIG_MOST_SOLVED_GOAL);
    }
    return true;
}

static void show_reading(void *context, const Reading *reading) {
    Text note = {0};
    text_addf(&note, "%s (%s games: Blue %.0f%%, Red %.0f%%)",
              reading->headline, count_figure(reading->games).chars,
              100 * reading->won[BLUE], 100 * reading->won[RED]);
    long_run_note(context, text_string(&note));
    text_free(&note);
}

/* Stops at Ctrl-C, with the check-ups that are done. */
static void run_checkups(const Variants *variants, CheckupPlan plan,
                         Comparison *comparison) {
    LongRun run = {.parts = variants->count};
    const atomic_bool *cancel = long_run_start(&run, true);
    plan.listener = (ReadingListener){show_reading, &run};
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
               "look, lower --effort.",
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
    if (!read_effort(options, &plan.effort, error))
        return EXIT_BAD_USAGE;
    if (path && !file_check_output(FILE_HTML, path, error))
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

const Subcommand LAB_COMMAND = {
    .name = "lab",
    .operands = "GAME...",
    .least_operands = 1,
    .most_operands = MAX_COMPARED,
    .options = LONG_RUN_OPTIONS | TAKES(OPTION_EFFORT) | TAKES(OPTION_VARY) |
               TAKES(OPTION_HTML),
    .summary = "Find out whether a set of rules makes a good game",
    .details =
        "Computer players look for stalls, fortresses, mirror strategies,\n"
        "easy forced wins, an unfair side, draws, long or shallow play and\n"
        "unused rules, and grade the game: flawed, sound or undecided. Each\n"
        "rule set takes 10 to 30 seconds on two cores; several are ranked.\n"
        "For Pig, the lab gives exact chances for holding at each total.\n",
    .examples = "  parlour lab basic --html basic.html\n"
                "  parlour lab flank leapfrog --effort 0.2\n"
                "  parlour lab breakthrough --vary 'turn.moves=1|1,2'\n",
    .run = run_lab};
