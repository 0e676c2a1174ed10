/* parlour rules: a game's rules in English, as a rulebook, or as one file. */
#include "app/output.h"
#include "app/subcommand.h"
#include "base/files.h"
#include "grid/file/write.h"
#include "ui/rulebook/rulebook.h"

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

static bool save_rulebook(const Game *game, const char *path, Text *error) {
    Text page = {0};
    game_rulebook(game, &page);
    const bool saved = file_write(FILE_HTML, path, &page, error);
    text_free(&page);
    return saved;
}

static Exit run_rules(const Options *options, const Record *record,
                      Text *error) {
    const char *page = option_text(options, OPTION_HTML);
    if (page && !save_rulebook(&record->game, page, error))
        return EXIT_BAD_INPUT;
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
    .options = GAME_OPTIONS | TAKES(OPTION_FILE) | TAKES(OPTION_HTML),
    .summary = "Explain a game's rules in plain English",
    .details = "The words are made from the rules as they were loaded, with "
               "every parent\nand --set applied. With --html they are also "
               "written as a rulebook, "
               "with\ndiagrams and a board to print.",
    .examples = "  parlour rules breakthrough\n"
                "  parlour rules basic --set move.captures=flanked\n"
                "  parlour rules checkers --html checkers.html\n"
                "  parlour rules ataxx --file\n",
    .run_on_game = run_rules};
