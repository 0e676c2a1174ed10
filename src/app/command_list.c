/* parlour list: the games that can be asked for by name. */
#include "app/output.h"
#include "app/subcommand.h"
#include "base/unicode.h"
#include "referee/catalogue.h"

static Exit run_list(const Options *options, Text *error) {
    enum { NAME_WIDTH = 16 };
    (void)options, (void)error;
    Catalogue catalogue = catalogue_read();
    Text lines = {0};
    for (size_t i = 0; i < catalogue.count; i++) {
        const CatalogueEntry *entry = &catalogue.entries[i];
        const size_t length = utf8_length(entry->name);
        text_add_one_line(&lines, entry->name);
        text_addf(&lines, "%*s %s",
                  length < NAME_WIDTH ? NAME_WIDTH - (int)length : 0, "",
                  entry->is_users ? "(yours) " : "");
        text_add_one_line(&lines, *entry->about ? entry->about : entry->title);
        text_add(&lines, "\n");
    }
    print_text(stdout, text_string(&lines));
    text_free(&lines);
    catalogue_free(&catalogue);
    return EXIT_DONE;
}

const Subcommand LIST_COMMAND = {
    .name = "list",
    .operands = "",
    .summary = "List the shipped games and your own",
    .details =
        "Your own are the .rules files in ~/.local/share/parlour/rules.\n"
        "Where one has taken a shipped game's name, that game is shipped:NAME.",
    .examples = "  parlour list\n",
    .run = run_list};
