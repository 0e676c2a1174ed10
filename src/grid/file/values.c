#include "grid/file/values.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/directions.h"
#include "grid/file/goals.h"
#include "grid/file/spelling.h"

#include <stdlib.h>
#include <string.h>

static const Keyword *find_keyword(const Keyword *words, const char *typed) {
    char *folded = fold_keyword(copy_string(typed));
    const Keyword *found = keyword_find(words, folded);
    free(folded);
    return found;
}

static bool read_one(Field *field) {
    const Key *key = &KEYS[field->key];
    const Keyword *word = find_keyword(key->words, field->rest);
    uint64_t value = word ? word->value : 0;
    if (!word && (key->form != FORM_NUMBER ||
                  !parse_number(field->rest, key->least, key->most, &value)))
        return field_refuse(field, field->rest, key->words);
    key_set(&field->draft->spec, field->move, field->key, (unsigned)value);
    return true;
}

static bool read_list(Field *field) {
    const Keyword *words = KEYS[field->key].words;
    unsigned flags = 0;
    bool is_read = true, has_none = false;
    for (const char *item; (item = field_next(field));) {
        const Keyword *word = find_keyword(words, item);
        is_read &= word || field_refuse(field, item, words);
        flags |= word ? word->value : 0;
        has_none |= word && word->value == 0;
    }
    key_set(&field->draft->spec, field->move, field->key, flags);
    if (!has_none || !flags)
        return is_read;
    problem_at(&field->draft->problems, field->place,
               "'none' cannot go with other values of '%s'. Remove it or them.",
               KEYS[field->key].name);
    return false;
}

static bool read_range(const char *text, MoveSpec *move) {
    char *copy = copy_string(text), *rest = copy;
    const char *first = trim(next_piece(&rest, '-'));
    uint64_t nearest = 1, farthest = 1;
    const bool is_read = parse_number(first, 1, MAX_DISTANCE, &nearest) &&
                         parse_number(rest ? trim(rest) : first, nearest,
                                      MAX_DISTANCE, &farthest);
    free(copy);
    move->nearest = (uint8_t)nearest;
    move->farthest = (uint8_t)farthest;
    return is_read;
}

static bool read_distance(Field *field, MoveSpec *move) {
    static const Keyword WORDS[] = {{"any", DISTANCE_RANGE},
                                    {"die", DISTANCE_DIE},
                                    {"line", DISTANCE_LINE},
                                    {0}};
    const Keyword *word = find_keyword(WORDS, field->rest);
    move->distance = word ? (DistanceKind)word->value : DISTANCE_RANGE;
    move->nearest = 1;
    move->farthest = move->distance == DISTANCE_RANGE ? MAX_DISTANCE : 1;
    return word || read_range(field->rest, move) ||
           field_refuse(field, field->rest, WORDS);
}

static bool read_moves(Field *field, TurnSpec *turn) {
    static const Keyword WORDS[] = {{"die", true}, {0}};
    turn->moves_by_die = find_keyword(WORDS, field->rest) != NULL;
    turn->length_count = turn->moves_by_die;
    memset(turn->lengths, 0, sizeof turn->lengths);
    turn->lengths[0] = 1;
    for (const char *item; !turn->moves_by_die && (item = field_next(field));) {
        uint64_t length;
        if (!parse_number(item, 1, MAX_TURN_MOVES, &length))
            return field_refuse(field, item, NULL);
        if (turn->length_count == MAX_TURN_LENGTHS) {
            problem_at(&field->draft->problems, field->place,
                       "'moves' lists more than %d turns. Shorten the list: "
                       "its last number repeats.",
                       MAX_TURN_LENGTHS);
            return false;
        }
        turn->lengths[turn->length_count++] = (uint8_t)length;
    }
    return true;
}

static bool read_field(Field *field) {
    RuleSpec *spec = &field->draft->spec;
    uint64_t format;
    if (!field->rest[strspn(field->rest, ", ")])
        return field_refuse(field, "", NULL);
    switch (field->key) {
    case KEY_FORMAT:
        return parse_number(field->rest, 1, RULES_FORMAT, &format) ||
               field_refuse(field, field->rest, NULL);
    case KEY_DIRECTIONS:
        return directions_read(field, &spec->moves[field->move]);
    case KEY_DISTANCE:
        return read_distance(field, &spec->moves[field->move]);
    case KEY_MOVES:
        return read_moves(field, &spec->turn);
    case KEY_GOAL:
    case KEY_BLUE_GOAL:
    case KEY_RED_GOAL:
        return goal_read(field);
    default:
        return KEYS[field->key].form == FORM_LIST ? read_list(field)
                                                  : read_one(field);
    }
}

static void read_text(const Field *field, const char *value) {
    const Key *key = &KEYS[field->key];
    char *copy = copy_string(value);
    Text text = {0};
    text_add_tidy(&text, unquote(copy));
    char *member = (char *)&field->draft->spec + key->offset;
    if (text.length >= key->size)
        problem_at(&field->draft->problems, field->place,
                   "'%s' is too long. Shorten it to %zu bytes.", key->name,
                   key->size - 1);
    else if (text.length == 0 && field->key == KEY_NAME)
        field_refuse(field, "", NULL);
    else
        strncpy(member, text_string(&text), key->size);
    text_free(&text);
    free(copy);
}

char *value_bare(const char *value) {
    Text plain = {0};
    text_add_plain(&plain, value);
    char *whole = text_take(&plain);
    cut_comment(whole);
    for (char *quote = whole; (quote = strpbrk(quote, "\"'"));)
        *quote = ' ';
    size_t length = strlen(whole);
    while (length > 0 && strchr(" ,", whole[length - 1]))
        whole[--length] = '\0';
    char *bare = copy_string(trim(whole));
    free(whole);
    return bare;
}

void value_read(Draft *draft, size_t move, KeyId key, const char *value,
                Place place) {
    Field field = {draft, key, move, place, NULL};
    if (KEYS[key].form == FORM_TEXT) {
        read_text(&field, value);
    } else if (key != KEY_EXTENDS) {
        char *bare = field.rest = value_bare(value);
        const bool is_read = read_field(&field);
        *draft_origin(draft, move, key) = (Origin){place, !is_read};
        free(bare);
    }
}

void spec_rename(RuleSpec *spec, const char *name) {
    Text whole = {0}, cut = {0};
    text_add_tidy(&whole, name);
    if (whole.length >= sizeof spec->name)
        text_truncate(&whole, utf8_previous(whole.chars, sizeof spec->name));
    text_add_tidy(&cut, text_string(&whole));
    strncpy(spec->name, cut.length ? cut.chars : "Untitled",
            sizeof spec->name - 1);
    text_free(&whole);
    text_free(&cut);
}
