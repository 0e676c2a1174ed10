#include "grid/english/nouns.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/english/phrases.h"
#include "grid/english/step_prose.h"
#include "grid/traits.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* How a word ends, and how its plural does. The first that fits is used, and a
 * space stands for the start of a word. */
static const char *const PLURALS[][2] = {{"human", "humans"},
                                         {"shaman", "shamans"},
                                         {" roman", " romans"},
                                         {"man", "men"},
                                         {"child", "children"},
                                         {"person", "people"},
                                         {" ox", " oxen"},
                                         {" goose", " geese"},
                                         {"mouse", "mice"},
                                         {" die", " dice"},
                                         {"foot", "feet"},
                                         {"sheep", "sheep"},
                                         {"deer", "deer"},
                                         {"fish", "fish"},
                                         {"samurai", "samurai"},
                                         {"hero", "heroes"},
                                         {"thief", "thieves"},
                                         {"dwarf", "dwarves"},
                                         {"lf", "lves"},
                                         {"ife", "ives"},
                                         {"eaf", "eaves"},
                                         {"narch", "narchs"},
                                         {"riarch", "riarchs"},
                                         {"ay", "ays"},
                                         {"ey", "eys"},
                                         {"oy", "oys"},
                                         {"uy", "uys"},
                                         {" y", " ys"},
                                         {"y", "ies"},
                                         {"s", "ses"},
                                         {"x", "xes"},
                                         {"z", "zes"},
                                         {"ch", "ches"},
                                         {"sh", "shes"},
                                         {"", "s"}};

/* Leaves `text` empty. */
static Noun noun_from(Text *text) {
    Noun noun;
    snprintf(noun.chars, sizeof noun.chars, "%s",
             text->length ? trim(text->chars) : "");
    text_free(text);
    return noun;
}

static Noun spoken(const char *name) {
    Text words = {0};
    text_add_one_line(&words, name);
    for (size_t i = 0; i < words.length; i++)
        if (words.chars[i] == '-')
            words.chars[i] = ' ';
    return noun_from(&words);
}

/* In "man at arms" and "king of clubs" it is the first word that counts. */
static size_t head_length(const char *name) {
    const char *tail = strstr(name, " of ");
    tail = tail ? tail : strstr(name, " at ");
    return tail ? (size_t)(tail - name) : strlen(name);
}

static Noun plural_of(const char *name) {
    const size_t length = head_length(name);
    Text words = {0};
    text_addf(&words, " %.*s", (int)length, name);
    size_t rule = 0;
    while (rule < COUNT_OF(PLURALS) - 1 &&
           !has_suffix(words.chars, PLURALS[rule][0]))
        rule++;
    text_truncate(&words, words.length - strlen(PLURALS[rule][0]));
    text_addf(&words, "%s%s", PLURALS[rule][1], name + length);
    return noun_from(&words);
}

Noun kind_noun(const RuleSpec *spec, unsigned kind, size_t count) {
    const Noun name =
        spoken(spec && spec->kind_count > 1 ? spec->kinds[kind].name : "piece");
    return count == 1 ? name : plural_of(name.chars);
}

Noun counted_kind(const RuleSpec *spec, unsigned kind, unsigned count) {
    Text words = {0};
    add_number(count, &words);
    text_addf(&words, " %s", kind_noun(spec, kind, count).chars);
    return noun_from(&words);
}

static const char *article_for(const char *noun) {
    const bool has_vowel_sound =
        *noun && strchr("aeiou", tolower((unsigned char)*noun)) &&
        !after_prefix(noun, "uni") && !after_prefix(noun, "eu");
    return has_vowel_sound ? "an" : "a";
}

Noun a_kind(const RuleSpec *spec, unsigned kind) {
    const Noun name = kind_noun(spec, kind, 1);
    Text words = {0};
    text_addf(&words, "%s %s", article_for(name.chars), name.chars);
    return noun_from(&words);
}

Noun move_noun(const MoveSpec *move) {
    return spoken(move->name);
}

static const char *move_verb(const MoveSpec *move) {
    if (move->puts_wall)
        return "wall";
    if (move->from_hand)
        return move->needs & NEEDS_SUPPORT ? "drop" : "place";
    if (move->copy)
        return "copy";
    if (!move_passes_squares(move))
        return move_has_leaps(move) ? "leap" : "step";
    if (!(move->over & HOLDS_EMPTY))
        return "jump";
    return move->over == HOLDS_EMPTY ? "slide" : "move";
}

Noun move_title(const MoveSpec *move) {
    Text words = {0};
    text_add(&words, move->name[0] ? move_noun(move).chars : move_verb(move));
    capitalise_at(&words, 0);
    return noun_from(&words);
}

const char *action_noun(const RuleSpec *spec) {
    return spec_only_places(spec) ? "placement" : "move";
}

bool is_some_kinds(const RuleSpec *spec, unsigned kinds) {
    return kinds != ANY_KIND && kinds != (1U << spec->kind_count) - 1;
}

void add_kinds(const RuleSpec *spec, unsigned kinds, size_t count, Text *out) {
    Phrases names = {0};
    if (!is_some_kinds(spec, kinds))
        phrases_add(&names, "piece%s", plural(count));
    for (unsigned kind = 0; kind < spec->kind_count; kind++)
        if (is_some_kinds(spec, kinds) && kinds >> kind & 1)
            phrases_add(&names, "%s", kind_noun(spec, kind, count).chars);
    phrases_join(&names, count == 1 ? "or" : "and", out);
}

void add_one_of_kinds(const RuleSpec *spec, unsigned kinds, const char *colour,
                      Text *out) {
    Text names = {0};
    if (colour)
        text_addf(&names, "%s ", colour);
    add_kinds(spec, kinds, 1, &names);
    text_addf(out, "%s %s", article_for(names.chars), names.chars);
    text_free(&names);
}
