#include "grid/file/change.h"

#include "base/unicode.h"
#include "grid/file/load.h"
#include "grid/file/references.h"
#include "grid/file/rewrite.h"
#include "grid/file/setting.h"
#include "grid/file/spelling.h"
#include "grid/file/write.h"
#include "grid/file/zones.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *member_of(RuleSpec *spec, size_t index, const RuleKey *key) {
    return (char *)spec + section_offset(key->section, index) + key->offset;
}

/* A value that is refused may be left half read. */
static bool read_one(RuleSpec *spec, size_t index, const RuleKey *key,
                     const char *value, Text *why) {
    Problems problems = {0};
    Text tidy = {0};
    text_add_tidy(&tidy, value);
    ValueReader reader = setting_reader(spec, index, key);
    reader.whole = spec;
    reader.problems = &problems;
    reader.place = (Place){NO_FILE, 1, 0};
    const bool is_read = reader_read(&reader, text_string(&tidy));
    problems_report(&problems, why);
    refuse(why, "%s", text_string(&reader.misfit));
    text_free(&reader.misfit);
    text_free(&tidy);
    return is_read;
}

static bool read_value(RuleSpec *spec, size_t index, const RuleKey *key,
                       const char *value, Text *why) {
    if (key->sides != FOR_BOTH)
        return read_one(spec, index, key, value, why);
    return read_one(spec, index, key_of_side(key, BLUE), value, why) &&
           read_one(spec, index, key_of_side(key, RED), value, why);
}

static void meet_limits(RuleSpec *spec, size_t index, const RuleKey *key) {
    for (const KeyLimit *no = key->takes_no; no && no->key; no++) {
        const RuleKey *other = key_named(no->key);
        if (no->when && setting_has(spec, index, key, no->when) &&
            setting_match(spec, index, other, no->words))
            read_value(spec, index, other, other->usual, NULL);
    }
    for (const KeyLimit *need = key->needs; need && need->key; need++) {
        const RuleKey *other = key_named(need->key);
        if (!need->words || setting_is_default(spec, index, key) ||
            setting_match(spec, index, other, need->words))
            continue;
        char *old = setting_value(spec, index, other, RULES_FORMAT);
        Text value = {0};
        text_addf(&value, "%s, %s", need->words[0],
                  other->allowed.form->is_list ? old : "");
        read_value(spec, index, other, text_string(&value), NULL);
        text_free(&value);
        free(old);
    }
}

bool spec_set(RuleSpec *spec, size_t index, const RuleKey *key,
              const char *value, Text *why) {
    RuleSpec changed = *spec;
    if (!read_value(&changed, index, key, value, why))
        return false;
    meet_limits(&changed, index, key);
    *spec = changed;
    return true;
}

bool spec_set_board(RuleSpec *spec, const BoardSpec *board, Text *why) {
    Text before = {0}, after = {0};
    spec_write(spec, &before);
    const bool is_set =
        spec_redraw(text_string(&before), NO_FILE, board, &after, why) &&
        spec_parse(text_string(&after), NO_FILE, 1, (Overrides){0}, spec, why);
    text_free(&before);
    text_free(&after);
    return is_set;
}

/* Returns where in a spec the squares of a zone are. */
static size_t zone_offset(size_t index, const RuleKey *key, Side side) {
    return section_offset(key->section, index) + key_of_both(key)->offset +
           (key->allowed.form == &FORM_START ? offsetof(MoveSpec, from) : 0) +
           side * sizeof(Bitboard);
}

Bitboard spec_zone(const RuleSpec *spec, size_t index, const RuleKey *key,
                   Side side) {
    Bitboard squares;
    memcpy(&squares, (const char *)spec + zone_offset(index, key, side),
           sizeof squares);
    return squares;
}

void spec_paint(RuleSpec *spec, size_t index, const RuleKey *key,
                Bitboard squares, bool is_in) {
    if (key->allowed.form == &FORM_START)
        spec->moves[index].from_hand = false;
    for (Side side = BLUE; side <= RED; side++) {
        if (key->sides > FOR_BOTH && side != side_of_key(key))
            continue;
        const Bitboard old = spec_zone(spec, index, key, side);
        const Bitboard zone = (is_in ? old | squares : old & ~squares) &
                              open_squares(&spec->board);
        memcpy((char *)spec + zone_offset(index, key, side), &zone,
               sizeof zone);
    }
}

static void set_count(RuleSpec *spec, Section section, size_t count) {
    memcpy((char *)spec + SECTIONS[section].count_offset, &count, sizeof count);
}

static void set_name(RuleSpec *spec, Section section, size_t index,
                     const char *name) {
    char *place = (char *)spec + section_offset(section, index);
    memset(place, 0, SECTION_NAME_SIZE);
    snprintf(place, SECTION_NAME_SIZE, "%s", name);
}

/* Returns the first of `letters` that a kind may have and none has, or 0. */
static char free_letter(const RuleSpec *spec, const char *letters) {
    for (; *letters; letters++) {
        const char letter = (char)toupper((unsigned char)*letters);
        bool is_free = is_kind_letter(letter);
        for (size_t kind = 0; kind < spec->kind_count; kind++)
            is_free &= spec->kinds[kind].letter != letter;
        if (is_free)
            return letter;
    }
    return '\0';
}

bool spec_add_section(RuleSpec *spec, Section section, const char *name,
                      Text *why) {
    const size_t index = section_count(spec, section);
    if (index == SECTIONS[section].most)
        return refuse(why, "A game has at most %zu %ss. Remove one first.",
                      index,
                      section == SECTION_PIECE ? "kinds of piece" : "move");
    char fresh[SECTION_NAME_SIZE];
    snprintf(fresh, sizeof fresh, "%s", name);
    for (unsigned i = 2; section_find(spec, section, fresh) < index; i++)
        snprintf(fresh, sizeof fresh, "%.48s-%u", name, i);
    memset((char *)spec + section_offset(section, index), 0,
           SECTIONS[section].item_size);
    set_name(spec, section, index, fresh);
    set_count(spec, section, index + 1);
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        if (key->section == section && key->usual)
            read_value(spec, index, key, key->usual, NULL);
    if (section == SECTION_PIECE)
        spec->kinds[index].letter =
            free_letter(spec, free_letter(spec, name) ? name : "ACDEFGHIJKLMN");
    return true;
}

bool spec_rename_section(RuleSpec *spec, Section section, size_t index,
                         const char *name, Text *why) {
    Text tidy = {0}, plain = {0};
    text_add_tidy(&tidy, name);
    text_add_plain(&plain, text_string(&tidy));
    char *whole = text_take(&plain);
    const char *folded = fold_section_name(whole);
    const size_t other = section_find(spec, section, folded);
    bool is_named = *folded ? section_may_be_called(section, folded, why)
                            : refuse(why, "A name cannot be empty. Type one.");
    if (is_named && other != index && other < section_count(spec, section))
        is_named = refuse(why, "Another %s has that name. Choose a new one.",
                          SECTIONS[section].word);
    if (is_named)
        set_name(spec, section, index, folded);
    text_free(&tidy);
    free(whole);
    return is_named;
}

/* Renumbers what a key names, for the loss of section `gone`. False if that
 * was all of a list, which would then mean every kind. */
static bool renumber(void *member, const RuleKey *key, size_t gone) {
    if (!key->allowed.form->is_list) {
        uint8_t *index = member;
        if (*index == gone)
            *index = (uint8_t)key->allowed.words->value;
        else if (*index > gone && *index != key->allowed.words->value)
            --*index;
        return true;
    }
    unsigned *set = member;
    const unsigned old = *set, below = (1U << gone) - 1;
    *set = (old & below) | (old >> 1 & ~below);
    return old != 1U << gone;
}

static void renumber_board(BoardSpec *board, size_t gone) {
    Position position = full_board(board);
    for (int i = 0; i < SQUARE_COUNT; i++) {
        const unsigned kind = position_kind(&position, (Square)i);
        position_set_kind(&position, (Square)i,
                          kind == gone ? MAN : kind - (kind > gone));
    }
    memcpy(board->kinds, position.kinds, sizeof board->kinds);
}

bool spec_remove_section(RuleSpec *spec, Section section, size_t index,
                         Text *why) {
    RuleSpec changed = *spec;
    for (const RuleKey *key = RULE_KEYS; key->name; key++)
        for (size_t i = 0; key_names_section(key) == section &&
                           i < section_count(spec, key->section);
             i++)
            if (!renumber(member_of(&changed, i, key), key, index)) {
                Text user = {0};
                heading_write(spec, key->section, i, &user);
                refuse(why,
                       "'%s' in %s names only this kind. Change that first.",
                       key->name, text_string(&user));
                text_free(&user);
                return false;
            }
    const size_t count = section_count(spec, section) - 1;
    const size_t size = SECTIONS[section].item_size;
    char *item = (char *)&changed + section_offset(section, index);
    memmove(item, item + size, (count - index) * size);
    memset(item + (count - index) * size, 0, size);
    set_count(&changed, section, count);
    if (section == SECTION_PIECE)
        renumber_board(&changed.board, index);
    *spec = changed;
    return true;
}
