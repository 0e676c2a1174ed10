#include "grid/file/draft.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "grid/file/setting.h"
#include "grid/file/spelling.h"
#include "grid/traits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_section(Draft *draft, Section section, size_t index,
                        const char *name) {
    char *spec = (char *)&draft->spec;
    const size_t count = index + 1;
    snprintf(spec + section_offset(section, index), SECTION_NAME_SIZE, "%s",
             name);
    memcpy(spec + SECTIONS[section].count_offset, &count, sizeof count);
}

Draft *draft_start(void) {
    Draft *draft = allocate(1, sizeof *draft);
    draft->spec.board = (BoardSpec){GRID_SIZE, GRID_SIZE,
                                    .pieces = {0xffff, (Bitboard)0xffff << 48}};
    draft->spec.kind_count = 1;
    draft->spec.kinds[MAN] = (PieceSpec){"man", .becomes = NO_KIND};
    for (size_t i = 0; i < MAX_MOVE_SECTIONS; i++)
        for (Side side = BLUE; side <= RED; side++)
            draft->spec.moves[i].from[side] = draft->spec.moves[i].to[side] =
                UINT64_MAX;
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (SECTIONS[section].most)
            add_section(draft, section, 0, SECTIONS[section].first_name);
    return draft;
}

Origin *draft_origin(Draft *draft, size_t index, const RuleKey *key) {
    const size_t row = SECTIONS[key->section].most ? index : 0;
    return &draft->origins[row][key - RULE_KEYS];
}

void draft_lose_parent(Draft *draft) {
    draft->board_origin.is_unknown = true;
    for (size_t i = 0; i < MAX_NAMED_SECTIONS; i++)
        for (size_t j = 0; j < MAX_RULE_KEYS; j++)
            draft->origins[i][j].is_unknown = true;
}

bool draft_find_section(Draft *draft, Section section, const char *name,
                        Place place, size_t *index) {
    const char *word = SECTIONS[section].word;
    const size_t count = section_count(&draft->spec, section);
    for (*index = 0; *index < count; ++*index)
        if (!*name ||
            !strcmp(section_name(&draft->spec, section, *index), name))
            return true;
    if (strlen(name) >= SECTION_NAME_SIZE || strpbrk(name, "[]#;")) {
        problem_at(&draft->problems, place,
                   "'%s' cannot name a %s. Use at most %d bytes, without "
                   "[, ], # or ;.",
                   excerpt(name).chars, word, SECTION_NAME_SIZE - 1);
        return false;
    }
    if (count == SECTIONS[section].most) {
        problem_at(&draft->problems, place,
                   "[%s %s] is one too many: a game has at most %zu %s "
                   "sections, with [%s] and its parents'. Merge some.",
                   word, name, count, word, word);
        return false;
    }
    add_section(draft, section, count, name);
    return true;
}

static ValueReader reader_for(Draft *draft, size_t index, const RuleKey *key,
                              Place place) {
    const size_t offset = section_offset(key->section, index) + key->offset;
    return (ValueReader){.key = key->name,
                         .allowed = &key->allowed,
                         .member = (char *)&draft->spec + offset,
                         .size = key->size,
                         .side = side_of_key(key),
                         .problems = &draft->problems,
                         .place = place};
}

static bool read_value(ValueReader *reader, const char *value) {
    const ValueForm *form = reader->allowed->form;
    char *copy = form->is_free_text ? copy_string(value) : bare_value(value);
    reader->rest = copy;
    const bool is_read = form->is_free_text || copy[strspn(copy, ", ")]
                             ? form->read(reader)
                             : reader_refuse(reader, "", NULL);
    free(copy);
    return is_read;
}

static void keep(Origin *origin, Place place, const char *value, bool is_read) {
    free(origin->value);
    *origin = (Origin){place, copy_string(value), !is_read};
}

void draft_set(Draft *draft, size_t index, const RuleKey *key,
               const char *value, Place place) {
    if (!key->allowed.form)
        return;
    ValueReader reader = reader_for(draft, index, key, place);
    const bool is_read = read_value(&reader, value);
    keep(draft_origin(draft, index, key), place, value, is_read);
    for (Side side = BLUE; key->sides == FOR_BOTH && side <= RED; side++) {
        Origin *own = draft_origin(draft, index, key_of_side(key, side));
        if (own->place.layer != place.layer)
            keep(own, place, value, is_read);
    }
}

/* Of two settings that cannot both stand, the one in the later layer made the
 * trouble. Within a layer, `first` is blamed. */
static void report_clash(Draft *draft, const Origin *first,
                         const Origin *second, const Text *message) {
    if (first->is_unknown || second->is_unknown)
        return;
    const bool is_second_later = first->place.layer < second->place.layer;
    const Place blamed = is_second_later ? second->place : first->place;
    const Place other = is_second_later ? first->place : second->place;
    Text *text =
        problem_at(&draft->problems, blamed, "%s", text_string(message));
    if (other.source) {
        text_add(text, " See also ");
        place_write(other, text);
        text_add(text, ".");
    }
}

/* Reads a key's last value, or its default, against the finished whole. */
static void settle(Draft *draft, size_t index, const RuleKey *key) {
    const Origin *origin = draft_origin(draft, index, key);
    if (!key->usual || key->sides == FOR_BOTH || origin->is_unknown)
        return;
    const char *value = origin->value ? origin->value : key->usual;
    const char *blues = key->sides == FOR_RED
                            ? draft_origin(draft, index, key - 1)->value
                            : NULL;
    ValueReader reader = reader_for(draft, index, key, origin->place);
    reader.whole = &draft->spec;
    read_value(&reader, value);
    /* A value that the sides share is reported once. */
    if (reader.misfit.length > 0 && !(blues && !strcmp(blues, value)))
        report_clash(draft, origin, &draft->board_origin, &reader.misfit);
    text_free(&reader.misfit);
}

static void quote_key(const char *key, const char *item, Text *message) {
    text_addf(message, item && *item ? "'%s = %s'" : "'%s'", key, item);
}

/* `item` is what the other key must not have, or NULL if it lacks something. */
static void explain_limit(const RuleKey *key, const KeyLimit *limit,
                          const char *item, Text *message) {
    const SectionKind *section = &SECTIONS[key->section];
    quote_key(key->name, limit->when, message);
    text_add(message, item ? " cannot go with " : " needs ");
    if (!item && limit->words)
        text_addf(message, "'%s' in ", limit->words[0]);
    quote_key(limit->key, item, message);
    if (limit->cure || !section->most)
        text_addf(message, ". %s", limit->cure ? limit->cure : "Change one.");
    else
        text_addf(message,
                  ". Turn one off, or give it a [%s NAME] section of its own.",
                  section->word);
}

/* Checks what a key needs, or else what it takes no. Marks the other key of
 * each limit that is broken. */
static void check_limits(Draft *draft, size_t index, const RuleKey *key,
                         bool needs, bool is_marked[MAX_RULE_KEYS]) {
    const RuleSpec *spec = &draft->spec;
    const KeyLimit *limit = needs ? key->needs : key->takes_no;
    for (; limit && limit->key; limit++) {
        const RuleKey *other = key_named(limit->key);
        const bool applies = limit->when
                                 ? setting_has(spec, index, key, limit->when)
                                 : !setting_is_default(spec, index, key);
        const char *item = setting_match(spec, index, other, limit->words);
        if (!applies || needs == (item != NULL))
            continue;
        is_marked[other - RULE_KEYS] = true;
        Text message = {0};
        explain_limit(key, limit, item, &message);
        report_clash(draft, draft_origin(draft, index, key),
                     draft_origin(draft, index, other), &message);
        text_free(&message);
    }
}

/* What a key needs is beside the point while it may not be there at all. */
static void finish_section(Draft *draft, Section section, size_t index) {
    bool is_barred[MAX_RULE_KEYS] = {false};
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == section)
            settle(draft, index, key);
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == section)
            check_limits(draft, index, key, false, is_barred);
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == section && !is_barred[key - RULE_KEYS])
            check_limits(draft, index, key, true, is_barred);
}

static bool asks_for_ending(Draft *draft, size_t index, const RuleKey *key) {
    if (key->is_implied)
        return draft_origin(draft, index, key)->value != NULL;
    return key->ending && !setting_is_default(&draft->spec, index, key);
}

static unsigned explicit_endings(Draft *draft) {
    unsigned endings = 0;
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; i < section_count(&draft->spec, key->section); i++)
            endings |= (unsigned)asks_for_ending(draft, i, key) << key->ending;
    if (!spec_has_goal(&draft->spec))
        endings &= ~(1U << ENDING_GOAL);
    if (draft->spec.end.stuck == STUCK_PASS)
        endings ^= 1U << ENDING_STUCK | 1U << ENDING_MOST_PIECES;
    return endings;
}

bool draft_finish(Draft *draft, RuleSpec *spec, Text *error) {
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (size_t i = 0; i < section_count(&draft->spec, section); i++)
            finish_section(draft, section, i);
    const bool is_sound = problems_report(&draft->problems, error);
    if (is_sound) {
        draft->spec.end.explicit_endings = explicit_endings(draft);
        *spec = draft->spec;
    }
    for (size_t i = 0; i < MAX_NAMED_SECTIONS; i++)
        for (size_t j = 0; j < MAX_RULE_KEYS; j++)
            free(draft->origins[i][j].value);
    free(draft);
    return is_sound;
}
