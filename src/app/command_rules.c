#include "app/output.h"
#include "app/setup.h"
#include "app/writable.h"
#include "grid/file/write.h"

static void print_in_english(const Game *game) {
    Text text = {0};
    text_addf(&text, "# %s\n", game_title(game));
    game_describe(game, &text);
    print_paragraphs(text_string(&text), 0);
    text_free(&text);
}

static Exit print_as_file(const Game *game, Text *error) {
    const RuleSpec *spec = writable_spec(game, error);
    if (!spec)
        return EXIT_BAD_INPUT;
    Text text = {0};
    spec_write(spec, &text);
    print_text(stdout, text_string(&text));
    text_free(&text);
    return EXIT_DONE;
}

static Exit run_rules(const Options *options, Text *error) {
    Record record;
    Exit status =
        setup_record(options, options->operands.items[0], &record, error);
    if (status != EXIT_DONE)
        return status;
    if (option_given(options, OPTION_FILE))
        status = print_as_file(&record.game, error);
    else
        print_in_english(&record.game);
    record_free(&record);
    return status;
}

const Command RULES_COMMAND = {
    .name = "rules",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = GAME_OPTIONS | TAKES(OPTION_FILE),
    .summary = "Explain a game's rules in plain English",
    .details = "The words are made from the rules as they were loaded, with "
               "every parent\nand --set applied.",
    .examples = "  parlour rules breakthrough\n"
                "  parlour rules basic --set move.captures=flanked\n"
                "  parlour rules ataxx --file\n",
    .run = run_rules};
