#include "grid/file/field.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "base/words.h"
#include "grid/file/spelling.h"

#include <stdlib.h>
#include <string.h>

char *field_next(Field *field) {
    char *item = field->rest + strspn(field->rest, ", "), *end = item;
    if (!*item || problems_overflow(&field->draft->problems))
        return NULL;
    for (bool in_brackets = false; *end && (in_brackets || *end != ','); end++)
        in_brackets = *end == '(' || (in_brackets && *end != ')');
    field->rest = *end ? end + 1 : end;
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

bool field_refuse(const Field *field, const char *item, const Keyword *words) {
    const Key *key = &KEYS[field->key];
    Problems *problems = &field->draft->problems;
    Text *message = *item ? problem_at(problems, field->place,
                                       "'%s' is not a value of '%s'.",
                                       excerpt(item).chars, key->name)
                          : problem_at(problems, field->place,
                                       "'%s' has no value.", key->name);
    suggest(item, words, message);
    text_add(message, " Write ");
    key_write_values(field->key, message);
    text_add(message, ".");
    const bool is_list = key->form == FORM_LIST || is_goal(field->key) ||
                         field->key == KEY_DIRECTIONS ||
                         field->key == KEY_MOVES;
    if (strpbrk(item, "#;"))
        text_add(message, " A comment needs a space before it.");
    else if (is_list && strchr(item, ' '))
        text_add(message, " Put commas between the items of a list.");
    return false;
}
