/* parlour rules: a game's rules in English, or as one complete file. */
#include "app/output.h"
#include "app/subcommand.h"
#include "grid/file/write.h"

static void print_in_english(const Game *game) {
    Text text = {0};
    text_addf(&text, "# %s\n", game_title(game));
    game_describe(game, &text);
    print_paragraphs(text_string(&text), 0);
    text_free(&text);
}

static Exit print_as_file(const Game *game, Text *error) {
    const RuleSpec *spec = game_spec(game, error);
    if (!spec)
        return EXIT_BAD_INPUT;
    Text text = {0};
    spec_write(spec, &text);
    print_text(stdout, text_string(&text));
    text_free(&text);
    return EXIT_DONE;
}

static Exit run_rules(const Options *options, const Record *record,
                      Text *error) {
    if (option_given(options, OPTION_FILE))
        return print_as_file(&record->game, error);
    print_in_english(&record->game);
    return EXIT_DONE;
}

const Subcommand RULES_COMMAND = {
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
    .run_on_game = run_rules};
