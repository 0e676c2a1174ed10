/* parlour new: a starter file for a designer. */
#include "app/output.h"
#include "app/setup.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"
#include "grid/file/write.h"
#include "referee/plugin.h"
#include "referee/save/save.h"

#include <stdlib.h>
#include <string.h>

static bool write_starter(const RuleSpec *spec, const char *path, Text *error) {
    char *name = path_stem(path);
    Text starter = {0};
    spec_write_starter(spec, name, &starter);
    const bool is_written = file_write_new(FILE_RULES, path, &starter, error);
    text_free(&starter);
    free(name);
    return is_written;
}

static void print_next_steps(const char *path, const Game *model) {
    /* A bare name could be taken for a shipped game or a command. */
    Text typed = {0}, text = {0};
    const char *quote = strpbrk(path, " '&;()") ? "\"" : "";
    text_addf(&typed, "%s%s%s%s", quote, strpbrk(path, "./") ? "" : "./", path,
              quote);
    text_addf(&text,
              "Wrote %s, which plays like %s. Edit it, then try:\n"
              "  parlour check %s\n"
              "  parlour %s\n",
              path, game_title(model), text_string(&typed),
              text_string(&typed));
    if (!has_suffix(path, ".rules"))
        text_add(&text, "Only a file whose name ends in .rules is listed or "
                        "can be extended.\n");
    print_text(stdout, text_string(&text));
    text_free(&typed);
    text_free(&text);
}

static Exit run_new(const Options *options, Text *error) {
    const char *path = options->operands.items[0];
    const char *model = option_text(options, OPTION_FROM);
    if (has_suffix(path, SAVE_EXTENSION) || is_plugin_path(path)) {
        refuse(error,
               "%s: that ending is not for rules. Give a name that ends in "
               ".rules.",
               path);
        return EXIT_BAD_USAGE;
    }
    Record record;
    const Exit status =
        setup_record(options, model ? model : "basic", &record, error);
    if (status != EXIT_DONE)
        return status;
    const RuleSpec *spec = game_spec(&record.game, error);
    const bool is_written = spec && write_starter(spec, path, error);
    if (is_written)
        print_next_steps(path, &record.game);
    record_free(&record);
    return is_written ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Subcommand NEW_COMMAND = {
    .name = "new",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = TAKES(OPTION_FROM) | TAKES(OPTION_SET) | TAKES(OPTION_SALVAGE),
    .summary = "Write a commented rules file to start a variant from",
    .details = "The file plays like basic, or like the game given with --from, "
               "and explains\nevery key. An existing file is never "
               "overwritten.",
    .examples = "  parlour new mine.rules\n"
                "  parlour new faster.rules --from breakthrough "
                "--set turn.moves=2\n",
    .run = run_new};
