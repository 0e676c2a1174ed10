#include "app/variants.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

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
    const Words *varies = &options->values[OPTION_VARY];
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
    const Words *varies = &options->values[OPTION_VARY];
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

Exit variants_load(const Options *options, Variants *variants, Text *error) {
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

void variants_free(Variants *variants) {
    for (size_t i = 0; i < variants->count; i++) {
        record_free(&variants->items[i].record);
        text_free(&variants->items[i].name);
    }
}
