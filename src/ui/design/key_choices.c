#include "ui/design/key_choices.h"

#include "base/memory.h"
#include "base/words.h"
#include "grid/file/references.h"
#include "grid/file/setting.h"
#include "grid/file/zones.h"
#include "grid/traits.h"
#include "ui/design/key_words.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const RuleSpec *spec;
    const RuleKey *key;
    size_t index;
    const char *value;
    KeyChoices choices;
    bool starts_group;
} Offer;

/* Offers `value` under the plain words for `item`. */
static KeyChoice *offer_as(Offer *offer, const char *item, const char *value) {
    KeyChoices *choices = &offer->choices;
    Text label = {0};
    add_plain_value(offer->key, item, &label);
    choices->items = reserve(choices->items, &choices->capacity,
                             choices->count + 1, sizeof(KeyChoice));
    choices->items[choices->count] = (KeyChoice){
        text_take(&label), copy_string(value), !strcmp(value, offer->value),
        offer->starts_group && choices->count > 0};
    offer->starts_group = false;
    return &choices->items[choices->count++];
}

static PRINTF_LIKE(2) KeyChoice *offerf(Offer *offer, const char *format, ...) {
    Text value = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&value, format, arguments);
    va_end(arguments);
    KeyChoice *choice =
        offer_as(offer, text_string(&value), text_string(&value));
    text_free(&value);
    return choice;
}

static void relabel(KeyChoice *choice, const char *label) {
    free(choice->label);
    choice->label = copy_string(label);
}

/* A second word for one value is only another spelling. */
static void offer_words(Offer *offer, const Keyword *words) {
    for (const Keyword *word = words; word && word->word; word++)
        if (keyword_for(words, word->value) == word->word)
            offerf(offer, "%s", word->word);
}

static void offer_numbers(Offer *offer) {
    static const unsigned ROUND[] = {15, 20, 30, 40, 50, 60, 80, 100, 200, 500};
    const AllowedValues *allowed = &offer->key->allowed;
    offer->choices.is_whole = allowed->most <= SQUARE_COUNT;
    const unsigned last = offer->choices.is_whole ? allowed->most : 10;
    for (unsigned number = allowed->least; number <= last; number++)
        if (allowed->form != &FORM_NUMBER ||
            !keyword_for(allowed->words, number))
            offerf(offer, "%u", number);
    if (offer->choices.is_whole)
        return;
    for (size_t i = 0; i < COUNT_OF(ROUND) && ROUND[i] <= allowed->most; i++)
        offerf(offer, "%u", ROUND[i]);
    const unsigned long now = strtoul(offer->value, NULL, 10);
    offer->starts_group = true;
    if (now >= last && now < allowed->most)
        relabel(offerf(offer, "%lu", now + 1), "one more");
    if (now > last)
        relabel(offerf(offer, "%lu", now - 1), "one fewer");
}

static void offer_distances(Offer *offer) {
    const AllowedValues *allowed = &offer->key->allowed;
    for (unsigned number = allowed->least; number <= allowed->most; number++)
        offerf(offer, "%u", number);
    offer->starts_group = true;
    offer_words(offer, allowed->words);
    offer->starts_group = true;
    for (unsigned low = allowed->least; low < allowed->most; low++)
        for (unsigned high = low + 1; high <= allowed->most; high++)
            if (high - low < allowed->most - allowed->least)
                offerf(offer, "%u-%u", low, high);
}

/* Any list can be built a turn at a time. */
static void offer_lengths(Offer *offer) {
    const AllowedValues *allowed = &offer->key->allowed;
    offer_numbers(offer);
    offer_words(offer, allowed->words);
    offer->choices.is_whole = false;
    offer->starts_group = true;
    for (unsigned number = allowed->least;
         !keyword_find(allowed->words, offer->value) && number <= allowed->most;
         number++) {
        Text label = {0};
        text_addf(&label, "and after that, %u a turn", number);
        relabel(offerf(offer, "%s, %u", offer->value, number),
                text_string(&label));
        text_free(&label);
    }
}

/* Offers to add or take out each of the `items`. `chosen` has a bit for each.
 */
static void offer_items(Offer *offer, const char *const *items, size_t count,
                        unsigned chosen) {
    const char *empty = keyword_for(offer->key->allowed.words, 0);
    for (size_t i = 0; i < count; i++) {
        Text value = {0};
        for (size_t j = 0; j < count; j++)
            if ((chosen ^ 1U << i) >> j & 1)
                text_addf(&value, "%s%s", value.length ? ", " : "", items[j]);
        if (value.length == 0)
            text_add(&value, empty ? empty : items[i]);
        offer_as(offer, items[i], text_string(&value))->is_in_force =
            chosen >> i & 1;
        text_free(&value);
    }
    offer->starts_group = true;
}

static bool is_one_flag(unsigned flags) {
    return flags && !(flags & (flags - 1));
}

static void offer_flags(Offer *offer) {
    const Keyword *words = offer->key->allowed.words;
    const Keyword *whole = keyword_find(words, offer->value);
    const char *items[8 * sizeof(unsigned)];
    size_t count = 0;
    unsigned chosen = 0;
    for (const Keyword *word = words; word->word; word++) {
        if (!is_one_flag(word->value))
            continue;
        if (setting_has(offer->spec, offer->index, offer->key, word->word) ||
            (whole && whole->value & word->value))
            chosen |= 1U << count;
        items[count++] = word->word;
    }
    offer_items(offer, items, count, chosen);
    for (const Keyword *word = words; word->word; word++)
        if (!is_one_flag(word->value))
            offerf(offer, "%s", word->word);
}

static void offer_sections(Offer *offer, Section section) {
    const bool is_list = offer->key->allowed.form->is_list;
    const char *names[MAX_NAMED_SECTIONS];
    const size_t count = section_count(offer->spec, section);
    unsigned chosen = 0;
    for (size_t i = 0; i < count; i++) {
        names[i] = section_name(offer->spec, section, i);
        chosen |= (unsigned)setting_has(offer->spec, offer->index, offer->key,
                                        names[i])
                  << i;
        chosen |= (unsigned)!strcmp(offer->value, names[i]) << i;
        if (!is_list && *names[i] &&
            !(section == offer->key->section && i == offer->index))
            offerf(offer, "%s", names[i]);
    }
    offer_items(offer, names, is_list ? count : 0, chosen);
    if (!is_list || offer->key->section != SECTION_MOVE ||
        !(move_sorts(&offer->spec->moves[offer->index]) & SORT_PLACE_PIECE))
        offer_words(offer, offer->key->allowed.words);
}

static void offer_zones(Offer *offer) {
    offer_words(offer, offer->key->allowed.form->words);
    if (offer->key->allowed.form == &FORM_START)
        offerf(offer, "hand");
    offer->starts_group = true;
    for (int row = 1; row < offer->spec->board.rows; row++)
        offerf(offer, "row %d", row);
    offer->choices.is_whole = false;
}

static void offer_letters(Offer *offer) {
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (is_kind_letter((char)letter))
            offerf(offer, "%c", letter);
}

static void offer_parents(Offer *offer) {
    offer->starts_group = true;
    for (const EmbeddedFile *game = SHIPPED_RULES; game->name; game++)
        offerf(offer, "%s", game->name);
    offer->choices.is_whole = false;
}

static void offer_by_form(Offer *offer, const ValueForm *form) {
    const Keyword *words = offer->key->allowed.words;
    if (!form) {
        offer_parents(offer);
    } else if (form->names_sections) {
        offer_sections(offer, key_names_section(offer->key));
    } else if (form->is_zone) {
        offer_zones(offer);
    } else if (form == &FORM_LIST) {
        offer_flags(offer);
    } else if (form == &FORM_DISTANCE) {
        offer_distances(offer);
    } else if (form == &FORM_LENGTHS) {
        offer_lengths(offer);
    } else if (form == &FORM_LETTER) {
        offer_letters(offer);
    } else if (form == &FORM_NUMBER) {
        offer_words(offer, words);
        offer_numbers(offer);
    } else {
        offer_words(offer, words ? words : form->words);
        offer->choices.is_whole = form == &FORM_CHOICE || form == &FORM_SIDES;
    }
}

KeyChoices key_choices(const RuleSpec *spec, Setting setting,
                       const char *value) {
    Offer offer = {spec, setting.key, setting.index, value,
                   .choices.is_whole = true};
    if (!setting.key->size)
        offerf(&offer, "%s", "");
    offer_by_form(&offer, setting.key->allowed.form);
    return offer.choices;
}

void key_choices_free(KeyChoices *choices) {
    for (size_t i = 0; i < choices->count; i++) {
        free(choices->items[i].label);
        free(choices->items[i].value);
    }
    free(choices->items);
    *choices = (KeyChoices){0};
}
