#include "grid/file/forms.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/spelling.h"

#include <stdlib.h>
#include <string.h>

const Keyword *keyword_find(const Keyword *words, const char *typed) {
    char *folded = fold_keyword(copy_string(typed));
    while (words && words->word && !is_spelling_of(folded, words->word))
        words++;
    free(folded);
    return words && words->word ? words : NULL;
}

const char *keyword_for(const Keyword *words, unsigned value) {
    for (; words && words->word; words++)
        if (words->value == value)
            return words->word;
    return NULL;
}

void describe_allowed(const AllowedValues *allowed, Text *out) {
    if (allowed->summary)
        text_add(out, allowed->summary);
    else if (allowed->form->summary)
        text_add(out, allowed->form->summary);
    else
        allowed->form->describe(allowed, out);
}

bool reader_read(ValueReader *reader, const char *value) {
    const ValueForm *form = reader->allowed->form;
    char *copy = form->is_free_text ? copy_string(value) : bare_value(value);
    reader->rest = copy;
    const bool is_read = form->is_free_text || copy[strspn(copy, ", ")]
                             ? form->read(reader)
                             : reader_refuse(reader, "", NULL);
    free(copy);
    return is_read;
}

char *reader_next_item(ValueReader *reader) {
    char *item = reader->rest + strspn(reader->rest, ", "), *end = item;
    if (!*item || problems_overflow(reader->problems))
        return NULL;
    for (bool in_brackets = false; *end && (in_brackets || *end != ','); end++)
        in_brackets = *end == '(' || (in_brackets && *end != ')');
    reader->rest = *end ? end + 1 : end;
    *end = '\0';
    return trim(item);
}

static void suggest(const char *item, const Keyword *words, Text *message) {
    char *folded = fold_keyword(copy_string(item));
    Guess guess = {.typed = folded};
    for (; words && words->word; words++)
        guess_consider(&guess, words->word);
    guess_suggest(&guess, message);
    free(folded);
}

bool reader_refuse(const ValueReader *reader, const char *item,
                   const Keyword *words) {
    Text *message = *item ? problem_at(reader->problems, reader->place,
                                       "'%s' is not a value of '%s'.",
                                       excerpt(item).chars, reader->key)
                          : problem_at(reader->problems, reader->place,
                                       "'%s' has no value.", reader->key);
    suggest(item, words, message);
    text_add(message, " Write ");
    describe_allowed(reader->allowed, message);
    text_add(message, ".");
    if (strpbrk(item, "#;"))
        text_add(message, " A comment needs a space before it.");
    else if (reader->allowed->form->is_list && strchr(item, ' '))
        text_add(message, " Put commas between the items of a list.");
    return false;
}

static bool read_text(ValueReader *reader) {
    Text text = {0};
    text_add_tidy(&text, unquote(reader->rest));
    const bool fits =
        text.length >= reader->allowed->least && text.length < reader->size;
    if (fits)
        strncpy(reader->member, text_string(&text), reader->size);
    else if (text.length < reader->size)
        reader_refuse(reader, text_string(&text), NULL);
    else
        problem_at(reader->problems, reader->place,
                   "'%s' is too long. Shorten it to %zu bytes.", reader->key,
                   reader->size - 1);
    text_free(&text);
    return fits;
}

/* Reading removes a pair of quotes, so text that starts with one gets more. */
static void write_text(const StoredValue *value, Text *out) {
    Text tidy = {0};
    text_add_tidy(&tidy, value->member);
    char quote;
    if (starts_with_quote(text_string(&tidy), &quote))
        text_addf(out, "%c%s%c", quote, text_string(&tidy), quote);
    else
        text_add(out, text_string(&tidy));
    text_free(&tidy);
}

const ValueForm FORM_TEXT = {read_text, write_text, .summary = "a line of text",
                             .is_free_text = true};

static void store_number(const ValueReader *reader, unsigned number) {
    if (reader->size == sizeof number)
        memcpy(reader->member, &number, sizeof number);
    else if (reader->size == 1)
        *(uint8_t *)reader->member = (uint8_t)number;
}

static unsigned stored_number(const StoredValue *value) {
    unsigned number = *(const uint8_t *)value->member;
    if (value->size == sizeof number)
        memcpy(&number, value->member, sizeof number);
    return number;
}

/* Returns NULL after refusing an item that is none of the key's words. */
static const Keyword *read_word(const ValueReader *reader, const char *item) {
    const Keyword *word = keyword_find(reader->allowed->words, item);
    if (!word)
        reader_refuse(reader, item, reader->allowed->words);
    return word;
}

static bool read_choice(ValueReader *reader) {
    const Keyword *word = read_word(reader, reader->rest);
    if (word)
        store_number(reader, word->value);
    return word != NULL;
}

static void write_word_or_number(const StoredValue *value, Text *out) {
    const char *word = keyword_for(value->allowed->words, stored_number(value));
    if (word)
        text_add(out, word);
    else
        text_addf(out, "%u", stored_number(value));
}

static void describe_words(const AllowedValues *allowed, Text *out) {
    size_t count = 0;
    while (allowed->words[count].word)
        count++;
    text_add(out, allowed->form->is_list ? "a list of " : "");
    for (size_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, "or");
        text_add(out, allowed->words[i].word);
    }
}

const ValueForm FORM_CHOICE = {read_choice, write_word_or_number,
                               .describe = describe_words};

static bool read_list(ValueReader *reader) {
    unsigned flags = 0;
    bool is_read = true, has_none = false;
    for (const char *item; (item = reader_next_item(reader));) {
        const Keyword *word = read_word(reader, item);
        is_read &= word != NULL;
        flags |= word ? word->value : 0;
        has_none |= word && word->value == 0;
    }
    store_number(reader, flags);
    if (!has_none || !flags)
        return is_read;
    problem_at(reader->problems, reader->place,
               "'none' cannot go with other values of '%s'. Remove it or them.",
               reader->key);
    return false;
}

static void write_list(const StoredValue *value, Text *out) {
    const Keyword *words = value->allowed->words;
    unsigned flags = stored_number(value);
    if (keyword_for(words, flags)) {
        text_add(out, keyword_for(words, flags));
        return;
    }
    for (; words->word; words++)
        if (words->value && (flags & words->value) == words->value) {
            flags &= ~words->value;
            text_addf(out, "%s%s", words->word, flags ? ", " : "");
        }
}

const ValueForm FORM_LIST = {read_list, write_list, .describe = describe_words,
                             .is_list = true};

static bool read_number(ValueReader *reader) {
    uint64_t number;
    if (!parse_number(reader->rest, reader->allowed->least,
                      reader->allowed->most, &number))
        return read_choice(reader);
    store_number(reader, (unsigned)number);
    return true;
}

static void describe_number(const AllowedValues *allowed, Text *out) {
    text_addf(out, "a number from %u to %u", allowed->least, allowed->most);
    if (allowed->words)
        text_addf(out, ", or %s%s", allowed->words->word,
                  strcmp(allowed->words->word, "0") ? "" : " for off");
}

const ValueForm FORM_NUMBER = {read_number, write_word_or_number,
                               .describe = describe_number};

static bool read_sides(ValueReader *reader) {
    const Keyword *word = read_word(reader, reader->rest);
    bool *sides = reader->member;
    for (Side side = BLUE; word && side <= RED; side++)
        sides[side] = word->value >> side & 1;
    return word != NULL;
}

static void write_sides(const StoredValue *value, Text *out) {
    const bool *sides = value->member;
    const unsigned flags = (unsigned)sides[BLUE] << BLUE | (unsigned)sides[RED]
                                                               << RED;
    text_add(out, keyword_for(value->allowed->words, flags));
}

const ValueForm FORM_SIDES = {read_sides, write_sides,
                              .describe = describe_words};

static bool read_range(const ValueReader *reader, MoveSpec *move) {
    const unsigned least = reader->allowed->least, most = reader->allowed->most;
    char *copy = copy_string(reader->rest), *rest = copy;
    const char *first = trim(next_piece(&rest, '-'));
    uint64_t nearest = 1, farthest = 1;
    const bool is_read =
        parse_number(first, least, most, &nearest) &&
        parse_number(rest ? trim(rest) : first, nearest, most, &farthest);
    free(copy);
    move->nearest = (uint8_t)nearest;
    move->farthest = (uint8_t)farthest;
    return is_read;
}

/* The word for DISTANCE_RANGE stands for the widest range. */
static bool read_distance(ValueReader *reader) {
    MoveSpec *move = reader->member;
    const Keyword *word = keyword_find(reader->allowed->words, reader->rest);
    move->distance = word ? (DistanceKind)word->value : DISTANCE_RANGE;
    move->nearest = 1;
    move->farthest = move->distance == DISTANCE_RANGE ? MAX_DISTANCE : 1;
    return word || read_range(reader, move) ||
           reader_refuse(reader, reader->rest, reader->allowed->words);
}

static void write_distance(const StoredValue *value, Text *out) {
    const MoveSpec *move = value->member;
    if (move->distance != DISTANCE_RANGE ||
        (move->nearest == 1 && move->farthest == MAX_DISTANCE))
        text_add(out, keyword_for(value->allowed->words, move->distance));
    else if (move->nearest == move->farthest)
        text_addf(out, "%d", move->nearest);
    else
        text_addf(out, "%d-%d", move->nearest, move->farthest);
}

static void describe_distance(const AllowedValues *allowed, Text *out) {
    text_addf(out, "a number from %u to %u, a range such as 1-3, ",
              allowed->least, allowed->most);
    describe_words(allowed, out);
}

const ValueForm FORM_DISTANCE = {read_distance, write_distance,
                                 .describe = describe_distance};

static bool read_lengths(ValueReader *reader) {
    const AllowedValues *allowed = reader->allowed;
    TurnSpec *turn = reader->member;
    turn->moves_by_die = keyword_find(allowed->words, reader->rest) != NULL;
    turn->length_count = turn->moves_by_die;
    memset(turn->lengths, 0, sizeof turn->lengths);
    turn->lengths[0] = 1;
    for (const char *item;
         !turn->moves_by_die && (item = reader_next_item(reader));) {
        uint64_t length;
        if (!parse_number(item, allowed->least, allowed->most, &length))
            return reader_refuse(reader, item, NULL);
        if (turn->length_count == MAX_TURN_LENGTHS) {
            problem_at(reader->problems, reader->place,
                       "'%s' lists more than %d turns. Shorten the list: its "
                       "last number repeats.",
                       reader->key, MAX_TURN_LENGTHS);
            return false;
        }
        turn->lengths[turn->length_count++] = (uint8_t)length;
    }
    return true;
}

static void write_lengths(const StoredValue *value, Text *out) {
    const TurnSpec *turn = value->member;
    if (turn->moves_by_die)
        text_add(out, value->allowed->words->word);
    for (size_t i = 0; !turn->moves_by_die && i < turn->length_count; i++)
        text_addf(out, "%s%d", i > 0 ? ", " : "", turn->lengths[i]);
}

static void describe_lengths(const AllowedValues *allowed, Text *out) {
    text_addf(out, "a number from %u to %u, a list such as 1, 2, or %s",
              allowed->least, allowed->most, allowed->words->word);
}

const ValueForm FORM_LENGTHS = {read_lengths, write_lengths,
                                .describe = describe_lengths, .is_list = true};
